//! Converts MathML to the linear text that a reader would type, such as `n* = c_call / (c_py − c_el)`.

use super::tokenizer::{Token, Tokenizer};
use std::borrow::Cow;

const SPACED_OPERATORS: [&str; 12] = ["=", "+", "−", "×", "·", "⋅", "≈", "<", ">", "≤", "≥", "→"];
/// Superscripts that need no `^` to be read as one.
const RAISED_SYMBOLS: [&str; 2] = ["*", "′"];

/// An open element, with the text of each child so far.
#[derive(Default)]
struct Element<'a> {
    name: Cow<'a, str>,
    children: Vec<Cow<'a, str>>,
}

/// `mathml` is the content of a `<math>` element.
pub(super) fn convert_mathml(mathml: &str) -> String {
    let mut ancestors = Vec::new();
    let mut current = Element::default();
    for token in Tokenizer::new(mathml) {
        match token {
            Token::Text(text) if !text.trim_ascii().is_empty() => current.children.push(text),
            Token::Start(tag) if tag.name == "mspace" && tag.is_self_closing() => {
                current.children.push(" ".into())
            }
            Token::Start(tag) if !tag.is_self_closing() => {
                ancestors
                    .push(std::mem::replace(&mut current, Element { name: tag.name, children: Vec::new() }));
            }
            Token::End(_) if let Some(parent) = ancestors.pop() => {
                let text = format_element(std::mem::replace(&mut current, parent));
                current.children.push(text);
            }
            Token::Text(_) | Token::Start(_) | Token::End(_) => {}
        }
    }
    let text =
        current.children.concat().replace(|character| matches!(character, '\u{2061}'..='\u{2064}'), "");
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

fn format_element(Element { name, mut children }: Element<'_>) -> Cow<'_, str> {
    Cow::Owned(match (&*name, &children[..]) {
        ("annotation", _) => String::new(),
        ("mo" | "mi", [symbol]) if symbol == "∗" => "*".into(),
        ("mspace", _) => " ".into(),
        ("mo", [operator]) if SPACED_OPERATORS.contains(&&**operator) => format!(" {operator} "),
        ("msub" | "munder", [base, lower]) => format!("{base}_{}", group_operand(lower)),
        ("msup", [base, upper]) if RAISED_SYMBOLS.contains(&&**upper) => format!("{base}{upper}"),
        ("msup", [base, upper]) => format!("{base}^{}", group_operand(upper)),
        ("msubsup" | "munderover", [base, lower, upper]) => {
            format!("{base}_{}^{} ", group_operand(lower), group_operand(upper))
        }
        ("mfrac", [numerator, denominator]) => {
            format!("{} / {}", group_operand(numerator), group_operand(denominator))
        }
        ("msqrt", _) => format!("√{}", group_operand(&children.concat())),
        ("mtable", _) => children.join("; "),
        (_, [_]) => return children.remove(0),
        _ => children.concat(),
    })
}

/// Puts `operand` in parentheses if it has several terms.
fn group_operand(operand: &str) -> Cow<'_, str> {
    let operand = operand.trim();
    if operand.contains(' ') { format!("({operand})").into() } else { operand.into() }
}
