//! Evaluates the `data` option of a `plot` directive.

use super::formatted_value::FormattedValue;
use super::scope::Scope;
use super::table::{Table, TableCell, TableRow};
use crate::book::PlotSpec;
use crate::caveat::Caveat;
use crate::diagnostic::Result;
use crate::expression::{Formula, ParameterValue, Value, format_entry_key};
use crate::files;
use crate::quantity::format::NumberFormat;
use crate::source::Span;
use crate::store::StoredFigure;
use indexmap::{IndexMap, IndexSet};
use serde_json::json;

/// A plot's data on one machine, and the figure that has been drawn from it.
pub(crate) struct Plot {
    pub name: String,
    /// The opening fence.
    pub span: Span,
    /// `None` if one of the plot's variables has no value on this machine.
    pub input: Option<PlotInput>,
    /// `None` if it has not been drawn. Evaluation does not set this, because it reads no files.
    pub figure: Option<StoredFigure>,
    /// A row for each number in the data.
    pub numbers: Table,
    /// Sentences about missing data and caveats, which are displayed with the plot.
    pub notices: Vec<String>,
}

pub(crate) struct PlotInput {
    /// The variables of the code, as a JSON object.
    pub data: String,
    /// The digest of the code and the data, under which the figure is stored.
    pub key: String,
}

/// The field of a variable that a number is converted to.
#[derive(Clone, Copy)]
enum Statistic {
    Value,
    Low,
    High,
}

pub(crate) fn build_plot(scope: &Scope, spec: &PlotSpec) -> Result<Plot> {
    let mut numbers = Table {
        key_headings: vec!["name".into(), "point".into()],
        value_headings: vec!["value".into()],
        ..Table::default()
    };
    let mut variables = serde_json::Map::new();
    let mut notices = IndexSet::new();
    let mut names_by_caveat: IndexMap<Caveat, IndexSet<&str>> = IndexMap::new();
    let mut is_drawable = true;
    for item in &spec.data {
        let name = item.get_name();
        let value = scope.evaluate_formula(&item.formula)?;
        let converted =
            convert_variable(&value).map_err(|diagnostic| diagnostic.with_span(&item.formula.get_span()));
        variables.insert(name.to_owned(), converted?);

        let scalars = list_scalars(&value, "");
        is_drawable &= scalars.is_empty() || scalars.iter().any(|(_, scalar)| !scalar.is_missing());
        for (point, scalar) in scalars {
            let scalar = scope.record_displayed(scalar, &item.formula.get_span());
            if let Value::Missing(missing) = &scalar {
                notices.insert(format!("{name} is not shown in full: {}.", missing.reason));
            }
            for caveat in scalar.as_quantity().into_iter().flat_map(|quantity| quantity.collect_caveats()) {
                names_by_caveat.entry(caveat).or_default().insert(name);
            }
            numbers.rows.push(create_row(name, point, scalar, &item.formula)?);
        }
    }
    for (caveat, names) in names_by_caveat {
        notices.insert(format!("{}: {}.", Vec::from_iter(names).join("; "), caveat.get_description()));
    }
    let input = is_drawable.then(|| {
        let data = serde_json::Value::from(variables).to_string();
        let needs: Vec<&String> = spec.options.needs.iter().map(|path| &path.text).collect();
        PlotInput {
            key: files::compute_digest(json!([spec.code.text.trim(), needs, data]).to_string()),
            data,
        }
    });
    let notices = notices.into_iter().collect();
    Ok(Plot { name: spec.name.clone(), span: spec.span.clone(), input, figure: None, numbers, notices })
}

/// The attributes of the Python object for `value`.
fn convert_variable(value: &Value) -> Result<serde_json::Value> {
    let mut attributes = serde_json::Map::new();
    match value {
        Value::Fields(fields) => {
            return fields.iter().map(|(name, field)| Ok((name.clone(), convert_variable(field)?))).collect();
        }
        Value::Range(range) => return convert_variable(&range.to_fields()),
        Value::Block(_) | Value::Version(_) => {
            return Err(value.create_type_error("a number, list or series"));
        }
        Value::Series(series) => {
            let columns: serde_json::Map<_, _> = (series.list_parameters().into_iter().enumerate())
                .map(|(index, name)| {
                    (name.to_owned(), series.rows.iter().map(|row| row.point[index].1.to_json()).collect())
                })
                .collect();
            let x_values = series.rows.iter().map(|row| match &row.point[..] {
                [(_, parameter)] => parameter.to_json(),
                parameters => parameters.iter().map(|(_, parameter)| parameter.to_json()).collect(),
            });
            attributes.insert("x".into(), x_values.collect());
            attributes.insert("params".into(), columns.into());
        }
        Value::List(items) => _ = attributes.insert("x".into(), (0..items.len()).collect()),
        Value::Number(_) | Value::Text(_) | Value::Condition(_) | Value::Claim(_) | Value::Missing(_) => {}
    }
    for (name, statistic) in [("value", Statistic::Value), ("low", Statistic::Low), ("high", Statistic::High)]
    {
        attributes.insert(name.into(), select_statistic(value, statistic));
    }
    Ok(attributes.into())
}

/// Converts `value` to JSON, with each number replaced by its `statistic`, and each series by a list.
fn select_statistic(value: &Value, statistic: Statistic) -> serde_json::Value {
    if let Value::List(_) | Value::Series(_) = value {
        return value
            .to_items()
            .unwrap_or_default()
            .iter()
            .map(|item| select_statistic(item, statistic))
            .collect();
    }
    let Some(mut quantity) = value.as_quantity().cloned() else { return value.to_json() };
    quantity.value = match statistic {
        Statistic::Value => quantity.value,
        Statistic::Low => quantity.get_interval().0,
        Statistic::High => quantity.get_interval().1,
    };
    Value::Number(quantity).to_json()
}

/// The values in `value` that have no parts, each with its position after the words of `prefix`.
fn list_scalars(value: &Value, prefix: &str) -> Vec<(String, Value)> {
    let list_part =
        |position: &str, part: &Value| list_scalars(part, format!("{prefix} {position}").trim_start());
    match value {
        Value::Series(series) => series
            .rows
            .iter()
            .flat_map(|row| list_part(&format_entry_key("", &row.point), &row.value))
            .collect(),
        Value::List(items) => items
            .iter()
            .enumerate()
            .flat_map(|(index, item)| list_part(&format!("[{index}]"), item))
            .collect(),
        Value::Fields(fields) => fields.iter().flat_map(|(name, field)| list_part(name, field)).collect(),
        Value::Range(range) => list_scalars(&range.to_fields(), prefix),
        _ => vec![(prefix.to_owned(), value.clone())],
    }
}

fn create_row(name: &str, point: String, value: Value, formula: &Formula) -> Result<TableRow> {
    let format = NumberFormat { interval: true, ..NumberFormat::default() };
    let formatted = FormattedValue::from_value(&value, &format, formula.as_str())?;
    let keys = vec![ParameterValue::Text(name.to_owned()), ParameterValue::Text(point)];
    Ok(TableRow { keys, cells: vec![TableCell { value, formatted }] })
}
