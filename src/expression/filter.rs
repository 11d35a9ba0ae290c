//! The filters of a `{{ }}` value, such as `| digits(2)`.

use super::formula::Formula;
use super::syntax::{Expr, ExprKind};
use crate::diagnostic::{Result, error};
use crate::quantity::Scale;
use crate::quantity::format::{EXACT_DIGITS, NumberFormat};
use strum::VariantNames;

/// The largest argument of `digits`.
const MAX_DIGITS: usize = EXACT_DIGITS - 1;

#[derive(Clone, Copy, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
enum Filter {
    Digits,
    Unit,
    Percent,
    Interval,
    Json,
}

/// The combined effect of a formula's filters.
#[derive(Default)]
pub(crate) struct FilterOptions {
    pub number_format: NumberFormat,
    /// Whether the value is output as JSON instead of text.
    pub is_json: bool,
}

/// Interprets the filters of `formula`.
pub(crate) fn parse_filters(formula: &Formula) -> Result<FilterOptions> {
    let mut options = FilterOptions::default();
    for filter in &formula.filters {
        options
            .apply_filter(formula, filter)
            .map_err(|diagnostic| diagnostic.with_span(&formula.get_expr_span(filter)))?;
    }
    Ok(options)
}

impl FilterOptions {
    fn apply_filter(&mut self, formula: &Formula, expr: &Expr) -> Result<()> {
        // The argument is not evaluated, so the quotes in `unit("ms")` are optional.
        let (name, argument) = match &expr.kind {
            ExprKind::Call(callee, arguments) if arguments.len() == 1 => {
                let argument = formula.get_expr_text(&arguments[0].value);
                (formula.get_expr_text(callee), argument.trim_matches(['"', '\'']))
            }
            _ => (formula.get_expr_text(expr), ""),
        };
        let Ok(filter) = name.parse() else {
            let diagnostic = error(format!("unknown filter `{}`", formula.get_expr_text(expr)));
            return Err(diagnostic.with_suggestion(name, Filter::VARIANTS));
        };
        match filter {
            Filter::Digits => self.number_format.digits = Some(parse_digit_count(argument)?),
            Filter::Unit => self.number_format.scale = Some(parse_scale(argument)?),
            Filter::Percent | Filter::Interval | Filter::Json if !argument.is_empty() => {
                return Err(error(format!("the filter `{name}` takes no argument, but has `{argument}`")));
            }
            Filter::Percent => self.number_format.scale = Some(Scale::PERCENT),
            Filter::Interval => self.number_format.interval = true,
            Filter::Json => self.is_json = true,
        }
        Ok(())
    }
}

fn parse_digit_count(argument: &str) -> Result<usize> {
    let digit_count = argument.parse().ok().filter(|count| (1..=MAX_DIGITS).contains(count));
    digit_count
        .ok_or_else(|| error(format!("`digits` takes a number from 1 to {MAX_DIGITS}, as in `digits(2)`")))
}

fn parse_scale(argument: &str) -> Result<Scale> {
    Scale::from_name(&argument.replace(' ', "")).ok_or_else(|| {
        let names = Scale::iter_named().map(|scale| &scale.name);
        error(format!("unknown unit `{argument}`")).with_suggestion(argument, names)
    })
}
