// Splits the `Debug` text of a value into numbers and other words, in a form that equal values share.

use std::cmp::Ordering;

const DELIMITERS: [char; 9] = ['(', ')', '[', ']', '{', '}', ',', ':', '"'];

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Number(&'a str),
    Text(&'a str),
}

pub(super) fn parse_tokens(mut text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    while !text.is_empty() {
        parse_items(&mut text, false, &mut tokens);
    }
    tokens
}

/// Consumes comma-separated items from `text`, and the bracket that closes them, and appends their tokens.
/// Every kind of bracket gives the same tokens. Items in braces are sorted, since the order of a hash table
/// is random.
fn parse_items<'a>(text: &mut &'a str, is_unordered: bool, tokens: &mut Vec<Token<'a>>) {
    tokens.push(Token::Text("["));
    let mut unordered_items = Vec::new();
    let mut is_closed = false;
    while !is_closed {
        let item_start = tokens.len();
        is_closed = parse_item(text, tokens);
        if tokens.len() > item_start {
            tokens.push(Token::Text(","));
        }
        if is_unordered {
            unordered_items.push(tokens.split_off(item_start));
        }
    }
    unordered_items.sort_by(|left, right| compare_items(left, right));
    tokens.extend(unordered_items.concat());
    tokens.push(Token::Text("]"));
}

/// Consumes one item and the delimiter after it. Returns whether that was the last item.
fn parse_item<'a>(text: &mut &'a str, tokens: &mut Vec<Token<'a>>) -> bool {
    loop {
        match take_word(text) {
            "" | ")" | "]" | "}" => return true,
            "," => return false,
            bracket @ ("(" | "[" | "{") => parse_items(text, bracket == "{", tokens),
            word if word.parse::<f64>().is_ok() => tokens.push(Token::Number(word)),
            word => tokens.push(Token::Text(word)),
        }
    }
}

/// Consumes a delimiter, a string or character literal, or a run of other characters.
fn take_word<'a>(text: &mut &'a str) -> &'a str {
    let trimmed = text.trim_start();
    let length = match trimmed.chars().next() {
        Some(quote @ ('"' | '\'')) => {
            let mut is_escaped = false;
            let is_closing = |character: char| {
                let was_escaped = is_escaped;
                is_escaped = !was_escaped && character == '\\';
                character == quote && !was_escaped
            };
            trimmed[1..].find(is_closing).map(|index| index + 2)
        }
        Some(character) if DELIMITERS.contains(&character) => Some(1),
        _ => trimmed.find(|character: char| character.is_whitespace() || DELIMITERS.contains(&character)),
    };
    let (word, rest) = trimmed.split_at(length.unwrap_or(trimmed.len()));
    *text = rest;
    word
}

fn compare_items(left: &[Token], right: &[Token]) -> Ordering {
    let parse_number = |text: &str| text.parse().unwrap_or(f64::NAN);
    let mut orderings = left.iter().zip(right).map(|pair| match pair {
        // Different 64-bit integers can convert to the same float.
        (Token::Number(left), Token::Number(right)) => {
            parse_number(left).total_cmp(&parse_number(right)).then(left.cmp(right))
        }
        (Token::Text(left), Token::Text(right)) => left.cmp(right),
        (Token::Number(_), Token::Text(_)) => Ordering::Less,
        (Token::Text(_), Token::Number(_)) => Ordering::Greater,
    });
    orderings.find(|ordering| ordering.is_ne()).unwrap_or(left.len().cmp(&right.len()))
}
