//! Evaluates the `of` field of a chart or a table to labelled series.

use crate::book::LabelledFormula;
use crate::diagnostic::Result;
use crate::evaluate::placeholder::evaluate_templates;
use crate::evaluate::scope::Scope;
use crate::expression::{
    BlockValue, Environment, Expr, ExprKind, Interpreter, ParameterValue, Row, Series, TimedCase, Value,
};
use crate::quantity::Unit;
use crate::source::Span;
use std::collections::HashMap;
use std::sync::Arc;

/// The implicit parameter that holds the 0-based index of a list's items.
pub(crate) const INDEX_PARAMETER: &str = "index";

/// One series that a chart or a table displays.
pub(crate) struct DataSource {
    pub label: String,
    /// `None` if the series is the result of a computation.
    pub field: Option<BlockField>,
    /// The location of the formula that selected the series.
    pub span: Span,
    pub series: Series,
}

/// A case or a recorded value.
#[derive(Clone)]
pub(crate) struct BlockField {
    pub block: Arc<dyn BlockValue>,
    pub name: String,
}

impl BlockField {
    /// The label if the field is a case, and otherwise the name.
    fn get_label(&self) -> String {
        let cases = self.block.list_timed_cases().unwrap_or_default();
        cases.iter().find(|case| case.name == self.name).map_or(&*self.name, |case| case.label).to_owned()
    }
}

impl DataSource {
    pub(crate) fn get_field_name(&self) -> Option<&str> {
        self.field.as_ref().map(|field| field.name.as_str())
    }

    /// Whether `name` is its label or the name of its field.
    pub(crate) fn has_name(&self, name: &str) -> bool {
        self.label == name || self.get_field_name() == Some(name)
    }

    /// Whether at least one value is not missing.
    pub(crate) fn has_data(&self) -> bool {
        self.series.iter_values().any(|value| !value.is_missing())
    }
}

/// Evaluates each of `formulas`, and gives the resulting sources distinct labels.
pub(super) fn list_sources(scope: &Scope, formulas: &[LabelledFormula]) -> Result<Vec<DataSource>> {
    let mut sources = Vec::new();
    for item in formulas {
        let result = evaluate_sources(scope, item);
        sources.extend(result.map_err(|diagnostic| diagnostic.with_span(&item.formula.get_span()))?);
    }
    disambiguate_labels(&mut sources);
    Ok(sources)
}

/// Evaluates one item of `of`. A `bench` block gives one source for each case.
fn evaluate_sources(scope: &Scope, item: &LabelledFormula) -> Result<Vec<DataSource>> {
    let formula = &item.formula;
    let value = Interpreter::new(scope, formula, &[]).evaluate_keeping_block(&formula.root)?;
    let evaluate_label =
        |label| evaluate_templates(scope, label, 1, |formula| Ok(vec![scope.evaluate_formula(formula)?]));
    let label = item.label.as_ref().map(evaluate_label).transpose()?.map(|texts| texts.concat());
    if let Value::Block(block) = &value
        && let Some(cases) = block.list_timed_cases()
    {
        let create_source = |case: &TimedCase| DataSource {
            label: match &label {
                Some(label) if cases.len() == 1 => label.clone(),
                Some(label) => format!("{label}: {}", case.label),
                None => case.label.to_owned(),
            },
            field: Some(BlockField { block: block.clone(), name: case.name.to_owned() }),
            span: formula.get_span(),
            series: case.times.clone(),
        };
        return Ok(cases.iter().map(create_source).collect());
    }
    let series = match value {
        Value::Series(series) => Series::clone(&series),
        Value::Number(_) | Value::List(_) | Value::Missing(_) => Series::from_value(value),
        _ => return Err(value.create_type_error("a number, list, series or `bench` block")),
    };
    let field = find_block_field(scope, &formula.root);
    let label =
        label.or_else(|| field.as_ref().map(BlockField::get_label)).unwrap_or(formula.as_str().to_owned());
    Ok(vec![DataSource { label, field, span: formula.get_span(), series }])
}

/// The field that `expr` selects, if it has the form `block.field` or `block.field(n=10)`.
fn find_block_field(scope: &Scope, expr: &Expr) -> Option<BlockField> {
    if let ExprKind::Call(callee, _) = &expr.kind {
        return find_block_field(scope, callee);
    }
    let ExprKind::Field(owner, name) = &expr.kind else { return None };
    let ExprKind::Name(block_name) = &owner.kind else { return None };
    let Ok(Some(Value::Block(block))) = scope.resolve_name(block_name) else { return None };
    Some(BlockField { block, name: name.clone() })
}

/// Adds the formula's text to each label that several sources have.
fn disambiguate_labels(sources: &mut [DataSource]) {
    let mut label_counts: HashMap<String, usize> = HashMap::new();
    for source in sources.iter() {
        *label_counts.entry(source.label.clone()).or_default() += 1;
    }
    for source in sources.iter_mut().filter(|source| label_counts[&source.label] > 1) {
        let formula_text = source.span.get_text();
        let names_case = formula_text.contains('.');
        source.label =
            if names_case { formula_text.to_owned() } else { format!("{formula_text}: {}", source.label) };
    }
}

/// Replaces each row whose value is a list by one row for each item, with the additional parameter `index`.
pub(crate) fn flatten_lists(series: &Series) -> Series {
    let mut rows = Vec::new();
    for row in &series.rows {
        let Value::List(items) = &row.value else {
            rows.push(row.clone());
            continue;
        };
        for (index, item) in items.iter().enumerate() {
            let mut point = row.point.clone();
            point.push((INDEX_PARAMETER.to_owned(), ParameterValue::Number(index as f64, Unit::NONE)));
            rows.push(Row { point, value: item.clone() });
        }
    }
    Series { rows }
}
