//! The list or range of values that one parameter takes.

use crate::diagnostic::{Result, error};
use crate::expression::ParameterValue;
use crate::limits;
use crate::machine::Machine;
use crate::quantity::format::{self, EXACT_DIGITS};
use crate::quantity::{Quantity, Scale, Unit};
use crate::yaml::{Node, NodeKind};
use std::collections::HashSet;

/// The values of a parameter as written, before machine properties are resolved.
#[derive(Clone, Debug)]
pub(crate) enum SweepValues {
    List(Vec<Term>),
    /// A range, which includes both bounds.
    Range {
        start: Term,
        end: Term,
        step: Step,
    },
}

/// A list item or a range bound.
#[derive(Clone, Debug)]
pub(crate) enum Term {
    Literal(ParameterValue),
    /// The name of a numeric machine property, such as `cores` for `machine.cores`.
    MachineProperty(String),
}

/// How a range advances.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    /// 1, 3, 10, 30 and so on.
    HalfDecade,
    Multiply(f64),
    Add(f64),
}

impl Term {
    fn parse(text: &str) -> Result<Term> {
        if let Some(property) = text.strip_prefix("machine.") {
            let known_properties = Machine::default().get_numeric_properties().map(|(name, _)| name);
            if !known_properties.contains(&property) {
                let diagnostic = error(format!("`machine` has no numeric property `{property}`"));
                return Err(diagnostic.with_suggestion(property, known_properties));
            }
            return Ok(Term::MachineProperty(property.to_owned()));
        }
        if let Some(quantity) = Quantity::parse(text) {
            return Ok(Term::Literal(ParameterValue::Number(quantity.value, quantity.unit)));
        }
        if resembles_number(text) {
            return Err(error(format!("`{text}` is not a number, and would reach the code as text"))
                .with_hint("write numbers as in 1000, 1e3 or 4KiB, and put text in quotes"));
        }
        Ok(Term::Literal(match text {
            "true" | "True" => ParameterValue::Boolean(true),
            "false" | "False" => ParameterValue::Boolean(false),
            _ => ParameterValue::Text(text.to_owned()),
        }))
    }

    /// The value on `machine`, or `None` for a property that is unknown there.
    fn resolve(&self, machine: &Machine) -> Option<ParameterValue> {
        match self {
            Term::Literal(value) => Some(value.clone()),
            Term::MachineProperty(property) => {
                let (_, quantity) =
                    machine.get_numeric_properties().into_iter().find(|(name, _)| name == property)?;
                quantity.map(|quantity| ParameterValue::Number(quantity.value, quantity.unit))
            }
        }
    }

    /// The number of a literal range bound, or `None` for a machine property.
    fn get_literal_bound(&self) -> Result<Option<f64>> {
        match self {
            Term::Literal(ParameterValue::Number(number, _)) => Ok(Some(*number)),
            Term::Literal(value) => Err(error(format!("range bound `{value}` is not a number"))),
            Term::MachineProperty(_) => Ok(None),
        }
    }

    fn format_cache_key(&self) -> String {
        match self {
            Term::Literal(value) => value.to_json().to_string(),
            Term::MachineProperty(property) => property.clone(),
        }
    }
}

impl SweepValues {
    /// Parses a range, a list, or a single value.
    pub(crate) fn parse(node: &Node) -> Result<SweepValues> {
        let text = &node.text.text;
        // A scalar with a slash is a path such as `../data`.
        if matches!(node.kind, NodeKind::Scalar)
            && !text.contains('/')
            && let Some((start, remainder)) = text.split_once("..")
        {
            return parse_range(start, remainder).map_err(|diagnostic| {
                diagnostic
                    .with_span(&node.get_span())
                    .with_hint("write a range as `1..1e6`, `4KiB..64MiB x2` or `0..10 +2`")
            });
        }
        parse_list(node)
    }

    /// The distinct values on `machine`, without properties that are unknown there.
    ///
    /// The result is truncated to one value more than `limits::MAX_TIMINGS_PER_BLOCK`, so the caller can detect an excess.
    pub(crate) fn resolve(&self, machine: &Machine) -> Vec<ParameterValue> {
        let values: Vec<ParameterValue> = match self {
            SweepValues::List(terms) => terms.iter().filter_map(|term| term.resolve(machine)).collect(),
            SweepValues::Range { start, end, step } => match (start.resolve(machine), end.resolve(machine)) {
                (
                    Some(ParameterValue::Number(start, start_unit)),
                    Some(ParameterValue::Number(end, end_unit)),
                ) => {
                    let unit = if start_unit == Unit::NONE { end_unit } else { start_unit };
                    let numbers = expand_range(start, end, *step);
                    numbers.into_iter().map(|number| ParameterValue::Number(number, unit)).collect()
                }
                (start, end) => start.into_iter().chain(end).collect(),
            },
        };
        let mut seen = HashSet::new();
        let values = values.iter().take(limits::MAX_TIMINGS_PER_BLOCK + 1);
        values.filter(|value| seen.insert(value.to_key())).cloned().collect()
    }

    /// This parameter's part of the sweep's cache key. Changing the format makes existing records stale.
    pub(super) fn format_cache_key(&self) -> String {
        match self {
            SweepValues::List(terms) => {
                terms.iter().map(Term::format_cache_key).collect::<Vec<_>>().join(",")
            }
            SweepValues::Range { start, end, step } => {
                let suffix = match step {
                    Step::HalfDecade => String::new(),
                    Step::Multiply(factor) => format!("x{factor}"),
                    Step::Add(increment) => format!("+{increment}"),
                };
                format!("{}..{}{suffix}", start.format_cache_key(), end.format_cache_key())
            }
        }
    }
}

fn parse_list(node: &Node) -> Result<SweepValues> {
    let texts = node.parse_strings()?;
    if texts.is_empty() {
        return Err(node.create_error("this parameter has no values"));
    }
    let is_version_list = is_version_list(&texts);
    let mut terms = Vec::new();
    let items = node.get_items();
    let has_spaced_comma = items[..items.len() - 1].iter().any(|item| {
        item.get_span()
            .get_following_text()
            .strip_prefix(',')
            .is_some_and(|following| following.starts_with([' ', '\n']))
    });
    for (item, text) in items.iter().zip(texts) {
        if is_version_list || item.is_quoted() {
            terms.push(Term::Literal(ParameterValue::Text(text)));
        } else if is_digit_group(item, has_spaced_comma) {
            return Err(item
                .create_error("a comma has split this number")
                .with_hint("write 1000 or 1_000, not 1,000"));
        } else {
            terms.push(Term::parse(&text).map_err(|diagnostic| diagnostic.with_span(&item.get_span()))?);
        }
    }
    Ok(SweepValues::List(terms))
}

/// Whether `item` is the part of a number after a thousands separator, at which YAML has split it.
///
/// `[100,200]` is ambiguous, and is a list. `[1,000]` is not, and neither is `[1,500, 2,500]`, which
/// `has_spaced_comma` between its items.
fn is_digit_group(item: &Node, has_spaced_comma: bool) -> bool {
    let span = item.get_span();
    let digit_count = item.text.text.bytes().take_while(u8::is_ascii_digit).count();
    let follows_number = matches!(span.source.text.as_bytes()[..span.range.start], [.., b'0'..=b'9', b',']);
    let has_leading_zero = matches!(item.text.text.as_bytes(), [b'0', b'0'..=b'9', b'0'..=b'9']);
    has_leading_zero || (digit_count == 3 && follows_number && has_spaced_comma)
}

/// Whether `text`, which is not a number, is arithmetic such as `10**3` or has a suffix such as `k` or `MIB`.
fn resembles_number(text: &str) -> bool {
    let digits = text.trim_end_matches(char::is_alphabetic);
    let suffix = text[digits.len()..].to_lowercase();
    let is_multiplier = ["k", "m", "g", "t"].contains(&suffix.trim_suffix('b').trim_suffix('i'));
    let has_operator =
        ["*", "^", "<<", "/", "+", ",", " ", ".."].iter().any(|operator| digits.contains(operator));
    let is_arithmetic =
        digits.chars().all(|character| character.is_ascii_digit() || "*^</+, ._e".contains(character));
    let has_valid_suffix =
        is_multiplier || Scale::from_name(&text[digits.len()..]).is_some() || suffix.is_empty();
    text.starts_with(|first: char| first.is_ascii_digit())
        && is_arithmetic
        && (is_multiplier || (has_operator && has_valid_suffix))
}

/// Parses a range from `start_text`, which precedes the `..`, and `remainder`, which follows it.
fn parse_range(start_text: &str, remainder: &str) -> Result<SweepValues> {
    let (end_text, step) = split_step(remainder)?;
    let start_text = start_text.trim();
    let end_text = end_text.trim();
    let start = Term::parse(start_text)?;
    let end = Term::parse(end_text)?;
    match (start.get_literal_bound()?, end.get_literal_bound()?, step) {
        (Some(start), Some(end), _) if start > end => {
            Err(error(format!("range start {start_text} is greater than end {end_text}")))
        }
        (Some(..0.0), _, Step::HalfDecade) | (Some(..=0.0), _, Step::Multiply(_)) => {
            Err(error(format!("range start {start_text} must be positive, unless the range has a `+` step")))
        }
        _ => Ok(SweepValues::Range { start, end, step }),
    }
}

/// Splits text such as `64MiB x2` or `10 +2` into the range's end and its step.
fn split_step(text: &str) -> Result<(&str, Step)> {
    let parse_above = |number: &str, minimum: f64| {
        let number = number.trim();
        let value = Quantity::parse(number).map(|quantity| quantity.value).filter(|&value| value > minimum);
        value.ok_or_else(|| error(format!("range step `{number}` must be a number greater than {minimum}")))
    };
    if let Some((end, factor)) = text.rsplit_once(" x").or_else(|| text.rsplit_once(" ×")) {
        return Ok((end, Step::Multiply(parse_above(factor, 1.0)?)));
    }
    if let Some((end, increment)) = text.rsplit_once(" +") {
        return Ok((end, Step::Add(parse_above(increment, 0.0)?)));
    }
    Ok((text, Step::HalfDecade))
}

/// Whether `texts` are versions: they increase as versions but not as numbers, and a minor version ends in 0.
///
/// `[3.9, 3.10]` is a list of versions, and `[0.05, 0.10]` is a list of numbers.
fn is_version_list(texts: &[String]) -> bool {
    let parse_version = |text: &String| -> Option<(u32, u32)> {
        let (major, minor) = text.split_once('.')?;
        Some((major.parse().ok().filter(|&major| major > 0)?, minor.parse().ok()?))
    };
    let Some(versions) = texts.iter().map(parse_version).collect::<Option<Vec<_>>>() else { return false };
    let Ok(numbers) = texts.iter().map(|text| text.parse()).collect::<Result<Vec<f64>, _>>() else {
        return false;
    };
    let has_trailing_zero = versions.iter().any(|&(_, minor)| minor > 0 && minor % 10 == 0);
    has_trailing_zero && versions.is_sorted() && !numbers.is_sorted_by(|left, right| left < right)
}

/// The numbers from `start` to `end`, including both.
fn expand_range(start: f64, end: f64, step: Step) -> Vec<f64> {
    let first_decade = if start > 0.0 { start.log10().floor() as i32 } else { 0 };
    let has_integer_bounds = start.fract() == 0.0 && end.fract() == 0.0;
    let get_term = |index: i32| match step {
        Step::HalfDecade => 10f64.powi(first_decade + index / 2) * if index % 2 == 0 { 1.0 } else { 3.0 },
        Step::Multiply(factor) if has_integer_bounds => (start * factor.powi(index)).round(),
        Step::Multiply(factor) => start * factor.powi(index),
        Step::Add(increment) => start + increment * f64::from(index),
    };
    let terms = (0..=limits::MAX_TIMINGS_PER_BLOCK as i32)
        .map(|index| format::round_to_digits(get_term(index), EXACT_DIGITS));
    let mut numbers = vec![start];
    numbers.extend(terms.skip_while(|&term| term <= start).take_while(|&term| term < end));
    if end > start {
        numbers.push(end);
    }
    numbers
}
