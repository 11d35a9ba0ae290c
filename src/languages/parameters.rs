//! Sweep parameters as typed arrays, for languages whose generated source contains their values.

use serde_json::{Map, Value};

/// The narrowest type that holds every value of a parameter.
#[derive(Clone, Copy)]
pub(super) enum ParameterType {
    Unsigned,
    Signed,
    Float,
    Boolean,
    String,
}

/// One sweep parameter.
pub(super) struct Parameter<'a> {
    pub name: &'a str,
    pub value_type: ParameterType,
    /// Its value at each point: a string without quotes or escapes, or else JSON.
    pub values: Vec<String>,
}

/// Transposes `points` into one array for each parameter.
pub(super) fn list_parameters(points: &[Map<String, Value>]) -> Vec<Parameter<'_>> {
    let mut parameters = Vec::new();
    for name in points.first().into_iter().flat_map(Map::keys) {
        let values: Vec<&Value> = points.iter().map(|point| &point[name]).collect();
        let value_type = infer_type(&values);
        parameters.push(Parameter {
            name,
            value_type,
            values: values.into_iter().map(format_value).collect(),
        });
    }
    parameters
}

fn infer_type(values: &[&Value]) -> ParameterType {
    let are_all = |predicate: fn(&Value) -> bool| values.iter().copied().all(predicate);
    if are_all(Value::is_u64) {
        ParameterType::Unsigned
    } else if are_all(Value::is_i64) {
        ParameterType::Signed
    } else if are_all(Value::is_number) {
        ParameterType::Float
    } else if are_all(Value::is_boolean) {
        ParameterType::Boolean
    } else {
        ParameterType::String
    }
}

fn format_value(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
