//! The functions that find the smallest and largest of several values: `argmin`, `argmax` and `across`.

use super::broadcast::filter_map_rows;
use super::parameter::ParameterValue;
use super::value::{Series, Value, ValueRange, propagate_missing};
use crate::diagnostic::{Result, error};
use crate::quantity::{Quantity, Unit};
use std::cmp::Ordering;

/// The parameter of a series, or the index of a list, whose value compares as `ordering` with the others.
pub(crate) fn locate_extreme(value: &Value, ordering: Ordering) -> Result<Value> {
    let items = value.to_items().map_err(|_| value.create_type_error("a series or a list"))?;
    let parameters = match value {
        Value::Series(series) => list_only_parameter(series)?,
        _ => (0..items.len()).map(|index| ParameterValue::Number(index as f64, Unit::NONE)).collect(),
    };
    propagate_missing!(&items);
    if items.is_empty() {
        return Ok(Value::missing("the list is empty"));
    }
    let quantities = items.iter().map(Value::require_quantity).collect::<Result<Vec<_>>>()?;
    Quantity::get_common_unit(&quantities, "compare")?;
    let select_parameter = |numbers: &[f64]| {
        let is_more_extreme =
            |index: usize, best: usize| numbers[index].total_cmp(&numbers[best]) == ordering;
        &parameters[(0..numbers.len())
            .fold(0, |best, index| if is_more_extreme(index, best) { index } else { best })]
    };
    let estimates: Vec<f64> = quantities.iter().map(|quantity| quantity.value).collect();
    let parameter = select_parameter(&estimates);
    let &ParameterValue::Number(number, unit) = parameter else { return Ok(parameter.into()) };
    let result = Quantity::derive(&quantities, unit, |numbers| {
        select_parameter(numbers).as_number().unwrap_or(number)
    });
    Ok(Value::Number(Quantity { is_discrete: true, frequency: None, ..result }))
}

/// The value of the parameter in each row. It is an error if `series` has several parameters.
fn list_only_parameter(series: &Series) -> Result<Vec<ParameterValue>> {
    let names = series.list_parameters();
    if names.len() > 1 {
        return Err(error(format!(
            "expected a series with one open parameter, but this has {}",
            names.join(", ")
        ))
        .with_hint("select values for the other parameters, as in `(m=10)`"));
    }
    Ok(series.rows.iter().map(|row| row.point[0].1.clone()).collect())
}

/// The range of `values`, of which there is one for each machine. Series give a range at each point.
pub(crate) fn find_range(values: &[Value]) -> Result<Value> {
    let series: Vec<&Series> = values
        .iter()
        .filter_map(|value| if let Value::Series(series) = value { Some(&**series) } else { None })
        .collect();
    if let Some(first) = series.first() {
        let indices: Vec<_> = series.iter().map(|series| series.build_index()).collect();
        return filter_map_rows(first, |row| {
            let values = indices.iter().filter_map(|index| index.find_value(&row.point));
            Some(find_range(&values.cloned().collect::<Vec<_>>()))
        });
    }
    let present_values = values.iter().filter(|value| !value.is_missing());
    let mut quantities = present_values.map(Value::require_quantity).collect::<Result<Vec<_>>>()?;
    Quantity::get_common_unit(&quantities, "compare")?;
    quantities.sort_by(|left, right| left.value.total_cmp(&right.value));
    let (Some(&min), Some(&max)) = (quantities.first(), quantities.last()) else {
        propagate_missing!(values);
        return Ok(Value::expected_missing("no machine has measured the whole book"));
    };
    Ok(Value::Range(ValueRange { min: min.clone(), max: max.clone() }.into()))
}
