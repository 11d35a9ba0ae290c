//! Evaluates `{{ }}` values and applies their filters.

use super::flags::format_with_flag;
use super::formatted_value::FormattedValue;
use super::scope::Scope;
use crate::diagnostic::{Result, error};
use crate::expression::broadcast::apply_unary;
use crate::expression::{
    FilterOptions, Formula, JSON_DIGITS, Template, TemplateSegment, Value, parse_filters,
};
use crate::quantity::format::{self, NumberFormat};
use crate::quantity::{Quantity, Scale, Unit};
use crate::source::Span;
use serde_json::json;

pub(crate) fn evaluate_placeholder(scope: &Scope, formula: &Formula) -> Result<FormattedValue> {
    ValueFormatter::new(scope, formula)?.format_value(scope.evaluate_formula(formula)?)
}

/// `count` plain texts of `template`. `evaluate` returns that many values of each formula in it.
pub(crate) fn evaluate_templates(
    scope: &Scope,
    template: &Template,
    count: usize,
    evaluate: impl Fn(&Formula) -> Result<Vec<Value>>,
) -> Result<Vec<String>> {
    let mut texts = vec![String::new(); count];
    for segment in &template.segments {
        match segment {
            TemplateSegment::Text(literal) => texts.iter_mut().for_each(|text| *text += literal),
            TemplateSegment::Value(formula) => {
                let formatter = ValueFormatter::new(scope, formula)?;
                for (text, value) in texts.iter_mut().zip(evaluate(formula)?) {
                    *text += &format_with_flag(&formatter.format_value(value)?);
                }
            }
        }
    }
    Ok(texts)
}

/// Formats the results of one formula, as its filters specify.
pub(crate) struct ValueFormatter<'a, 'book> {
    scope: &'a Scope<'book>,
    options: FilterOptions,
    description: String,
    span: Span,
}

impl<'a, 'book> ValueFormatter<'a, 'book> {
    pub(crate) fn new(scope: &'a Scope<'book>, formula: &Formula) -> Result<Self> {
        Ok(ValueFormatter {
            scope,
            options: parse_filters(formula)?,
            description: describe_formula(scope, formula),
            span: formula.get_expr_span(&formula.root),
        })
    }

    /// Also records in the scope that `value` is displayed.
    pub(crate) fn format_value(&self, value: Value) -> Result<FormattedValue> {
        let value = self.scope.record_displayed(value, &self.span);
        let FilterOptions { number_format, is_json } = &self.options;
        let result = if *is_json {
            convert_to_json(&value, number_format).map(|json| FormattedValue::Json(json.to_string()))
        } else {
            FormattedValue::from_value(&value, number_format, &self.description)
        };
        if let Value::List(_) | Value::Series(_) = value {
            for item in value.to_items()? {
                self.scope.record_displayed(item, &self.span);
            }
        }
        result.map_err(|diagnostic| diagnostic.with_span(&self.span))
    }
}

/// The formula's text without filters, followed by its definition if it is the name of a model value.
fn describe_formula(scope: &Scope, formula: &Formula) -> String {
    let text = formula.get_expr_text(&formula.root);
    match scope.find_formula_text(text) {
        Some(definition) => format!("{text} = {definition}"),
        None => text.to_owned(),
    }
}

fn convert_to_json(value: &Value, number_format: &NumberFormat) -> Result<serde_json::Value> {
    if matches!(value, Value::Block(_)) {
        return Err(value.create_type_error("a value"));
    }
    let value = match &number_format.scale {
        Some(scale) => &apply_unary(value, |quantity| divide_by_scale(quantity, scale))?,
        None => value,
    };
    let Some(quantity) = value.as_quantity() else { return Ok(value.to_json()) };
    if number_format.interval {
        let (low, high) = quantity.get_interval();
        let round = |number| format::round_to_digits(number, number_format.digits.unwrap_or(JSON_DIGITS));
        return Ok(json!({"value": round(quantity.value), "low": round(low), "high": round(high)}));
    }
    Ok(match number_format.digits {
        Some(digits) => format::round_to_digits(quantity.value, digits).into(),
        None => value.to_json(),
    })
}

fn divide_by_scale(quantity: &Quantity, scale: &Scale) -> Result<Quantity> {
    let number = quantity.divide(&Quantity::exact(scale.factor, scale.unit));
    if number.unit != Unit::NONE {
        return Err(error(format!("{} cannot be converted to {}", quantity.unit.describe(), scale.name)));
    }
    Ok(number)
}
