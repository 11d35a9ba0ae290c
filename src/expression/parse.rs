//! The expression grammar, from lowest to highest precedence. The precedence is the same as in Python.

use super::separators::{check_separators, create_separator_error, is_digit_separator};
use super::syntax::{Argument, Expr, ExprKind, Operator, Relation, is_identifier_character};
use crate::diagnostic::{Diagnostic, Result, error};
use crate::quantity::{Quantity, Scale};
use crate::source::MappedText;
use winnow::ascii::digit1;
use winnow::combinator::{alt, cut_err, delimited, not, opt, preceded, repeat, separated, terminated};
use winnow::error::{ContextError, ErrMode};
use winnow::stream::Location;
use winnow::token::{any, none_of, one_of, take_while};
use winnow::{LocatingSlice, ModalResult, Parser};

type Input<'a> = LocatingSlice<&'a str>;
type ParseError = ErrMode<ContextError>;

/// The hint for errors that suggest that the author did not mean `{{` to start a value.
pub(crate) const BRACE_ESCAPE_HINT: &str = "to show `{{` as text, put it in backticks or write `\\{{`";

/// An expression and its trailing filters.
pub(crate) struct ParsedFormula {
    pub root: Expr,
    pub filters: Vec<Expr>,
}

/// Parses all of `text`.
pub(crate) fn parse_formula(text: &MappedText) -> Result<ParsedFormula> {
    // GitHub requires `|` to be escaped in a table cell.
    let separator = alt((match_token("|"), match_token("\\|")));
    let filters = repeat(0.., preceded(separator, cut_err(parse_postfix)));
    let formula = (parse_or, filters, skip_whitespace)
        .map(|(root, filters, _)| ParsedFormula { root, filters })
        .parse(Input::new(&text.text))
        .map_err(|cause| describe_syntax_error(text, cause.offset()))?;
    check_separators(text, &formula.root)?;
    Ok(formula)
}

fn describe_syntax_error(text: &MappedText, offset: usize) -> Diagnostic {
    if is_digit_separator(&text.text, offset) {
        return create_separator_error(text, offset);
    }
    let remainder = text.text[offset..].trim_start();
    let Some(unexpected) = remainder.chars().next() else {
        return error("unexpected end of expression")
            .with_span(&text.get_span())
            .with_hint("check its brackets and quotes");
    };
    let hint = match unexpected {
        '^' => "write a power as `**`",
        '=' => "compare with `==`",
        '“' | '”' | '‘' | '’' => "use straight quotes",
        '×' | '·' | '−' | '–' | '÷' => "the operators are + - * / ** // %",
        _ => BRACE_ESCAPE_HINT,
    };
    let start = text.text.len() - remainder.len();
    error(format!("unexpected `{unexpected}` in this expression"))
        .with_span(&text.get_range_span(start..start + unexpected.len_utf8()))
        .with_hint(hint)
}

fn skip_whitespace<'a>(input: &mut Input<'a>) -> ModalResult<&'a str> {
    take_while(0.., char::is_whitespace).parse_next(input)
}

fn match_token<'a>(text: &'static str) -> impl Parser<Input<'a>, &'a str, ParseError> {
    preceded(skip_whitespace, text)
}

fn parse_word<'a>(input: &mut Input<'a>) -> ModalResult<&'a str> {
    preceded(skip_whitespace, take_while(1.., is_identifier_character)).parse_next(input)
}

fn match_keyword<'a>(text: &'static str) -> impl Parser<Input<'a>, &'a str, ParseError> {
    parse_word.verify(move |found: &str| found == text)
}

/// Creates a node whose range is from `start` to the end of the last token.
fn create_expr(start: usize, input: &Input, kind: ExprKind) -> Expr {
    Expr { kind, range: start..input.previous_token_end() }
}

/// Skips whitespace, and returns the offset of the next token.
fn skip_to_token(input: &mut Input) -> ModalResult<usize> {
    skip_whitespace(input).map(|_| input.current_token_start())
}

/// Parses operands separated by `operator`, and combines them from left to right with `join`.
fn parse_left_associative<'a, O>(
    input: &mut Input<'a>,
    operand: fn(&mut Input) -> ModalResult<Expr>,
    operator: impl Parser<Input<'a>, O, ParseError>,
    join: fn(Box<Expr>, O, Box<Expr>) -> ExprKind,
) -> ModalResult<Expr> {
    let start = skip_to_token(input)?;
    let mut left = operand(input)?;
    let mut next = opt((operator, cut_err(operand)));
    while let Some((operator, right)) = next.parse_next(input)? {
        left = create_expr(start, input, join(left.into(), operator, right.into()));
    }
    Ok(left)
}

fn parse_or(input: &mut Input) -> ModalResult<Expr> {
    parse_left_associative(input, parse_and, match_keyword("or"), |left, _, right| ExprKind::Or(left, right))
}

fn parse_and(input: &mut Input) -> ModalResult<Expr> {
    parse_left_associative(input, parse_not, match_keyword("and"), |left, _, right| {
        ExprKind::And(left, right)
    })
}

fn parse_not(input: &mut Input) -> ModalResult<Expr> {
    let start = skip_to_token(input)?;
    match opt(preceded(match_keyword("not"), cut_err(parse_not))).parse_next(input)? {
        Some(operand) => Ok(create_expr(start, input, ExprKind::Not(operand.into()))),
        None => parse_comparison(input),
    }
}

fn parse_comparison(input: &mut Input) -> ModalResult<Expr> {
    let relation = alt((
        match_token("<=").value(Relation::LessOrEqual),
        match_token(">=").value(Relation::GreaterOrEqual),
        match_token("==").value(Relation::Equal),
        match_token("!=").value(Relation::NotEqual),
        match_token("<").value(Relation::Less),
        match_token(">").value(Relation::Greater),
    ));
    let start = skip_to_token(input)?;
    let first = parse_sum(input)?;
    let rest: Vec<_> = repeat(0.., (relation, cut_err(parse_sum))).parse_next(input)?;
    Ok(if rest.is_empty() { first } else { create_expr(start, input, ExprKind::Compare(first.into(), rest)) })
}

fn parse_sum(input: &mut Input) -> ModalResult<Expr> {
    let operator = alt((match_token("+").value(Operator::Add), match_token("-").value(Operator::Subtract)));
    parse_left_associative(input, parse_product, operator, ExprKind::Arithmetic)
}

fn parse_product(input: &mut Input) -> ModalResult<Expr> {
    let operator = alt((
        match_token("*").value(Operator::Multiply),
        match_token("//").value(Operator::FloorDivide),
        match_token("/").value(Operator::Divide),
        match_token("%").value(Operator::Remainder),
    ));
    parse_left_associative(input, parse_unary, operator, ExprKind::Arithmetic)
}

/// Parses a negation or a power. As in Python, `-2 ** 2` is `-(2 ** 2)`.
fn parse_unary(input: &mut Input) -> ModalResult<Expr> {
    let start = skip_to_token(input)?;
    if let Some(operand) = opt(preceded("-", cut_err(parse_unary))).parse_next(input)? {
        return Ok(create_expr(start, input, ExprKind::Negate(operand.into())));
    }
    let base = parse_postfix(input)?;
    Ok(match opt(preceded(match_token("**"), cut_err(parse_unary))).parse_next(input)? {
        Some(exponent) => {
            create_expr(start, input, ExprKind::Arithmetic(base.into(), Operator::Power, exponent.into()))
        }
        None => base,
    })
}

fn parse_postfix(input: &mut Input) -> ModalResult<Expr> {
    let start = skip_to_token(input)?;
    let mut expr = parse_atom(input)?;
    while let Some(delimiter) = opt(preceded(skip_whitespace, one_of(['.', '(', '[']))).parse_next(input)? {
        let kind = match delimiter {
            '.' => ExprKind::Field(expr.into(), cut_err(parse_word).parse_next(input)?.to_owned()),
            '(' => ExprKind::Call(expr.into(), parse_items(parse_argument, ")").parse_next(input)?),
            _ => ExprKind::Index(
                expr.into(),
                cut_err(terminated(parse_or, match_token("]"))).parse_next(input)?.into(),
            ),
        };
        expr = create_expr(start, input, kind);
    }
    Ok(expr)
}

/// Parses comma-separated items up to and including `terminator`.
fn parse_items<'a, T>(
    item: fn(&mut Input) -> ModalResult<T>,
    terminator: &'static str,
) -> impl Parser<Input<'a>, Vec<T>, ParseError> {
    cut_err(terminated(
        separated(0.., item, match_token(",")),
        (opt(match_token(",")), match_token(terminator)),
    ))
}

fn parse_argument(input: &mut Input) -> ModalResult<Argument> {
    let name = opt(terminated(parse_word, (match_token("="), not("=")))).parse_next(input)?;
    Ok(Argument { name: name.map(str::to_owned), value: parse_or(input)? })
}

fn parse_atom(input: &mut Input) -> ModalResult<Expr> {
    let start = skip_to_token(input)?;
    let kind = alt((
        delimited("(", cut_err(parse_or), cut_err(match_token(")"))).map(|operand| operand.kind),
        preceded("[", parse_items(parse_or, "]")).map(ExprKind::List),
        parse_version.map(|text| ExprKind::Text(text.to_owned())),
        parse_number.map(ExprKind::Number),
        parse_string('"').map(ExprKind::Text),
        parse_string('\'').map(ExprKind::Text),
        parse_word.map(|name| ExprKind::Name(name.to_owned())),
    ))
    .parse_next(input)?;
    Ok(create_expr(start, input, kind))
}

/// Parses a version with three components, such as `3.11.7`, which cannot be confused with a number.
fn parse_version<'a>(input: &mut Input<'a>) -> ModalResult<&'a str> {
    (digit1, '.', digit1, '.', digit1).take().parse_next(input)
}

fn parse_number(input: &mut Input) -> ModalResult<Quantity> {
    let digits = || (digit1, take_while(0.., ('0'..='9', '_')));
    let mantissa = alt(((digits(), opt(('.', digits()))).void(), ('.', digits()).void()));
    let exponent = opt((one_of(['e', 'E']), opt(one_of(['+', '-'])), digit1));
    let unit = opt(parse_word.verify(|name: &str| Scale::from_name(name).is_some()));
    (mantissa, exponent, unit).take().verify_map(Quantity::parse).parse_next(input)
}

fn parse_string<'a>(quote: char) -> impl Parser<Input<'a>, String, ParseError> {
    let character = alt((
        preceded('\\', any.verify(move |&escaped| escaped == quote || escaped == '\\')),
        none_of(quote),
    ));
    preceded(quote, cut_err(terminated(repeat(0.., character), quote)))
}
