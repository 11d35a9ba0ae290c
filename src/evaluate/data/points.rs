//! Evaluates formulas at sweep points, with the points' parameters as variables.

use super::sources::{DataSource, INDEX_PARAMETER};
use crate::diagnostic::Result;
use crate::evaluate::placeholder::evaluate_templates;
use crate::evaluate::scope::Scope;
use crate::expression::broadcast::summarize_provenance;
use crate::expression::{
    Formula, Interpreter, Metric, ParameterValue, Row, Series, SweepPoint, Template, Value, Variable,
    find_parameter,
};

/// One machine's part of the data of a chart or a table.
pub(crate) struct MachineData<'a, 'book> {
    pub scope: &'a Scope<'book>,
    pub sources: Vec<DataSource>,
    /// The parameters that have one value throughout. They have been removed from `sources`.
    pub fixed_parameters: SweepPoint,
}

impl MachineData<'_, '_> {
    /// `point` with the fixed parameters.
    pub(crate) fn complete_point(&self, point: &SweepPoint) -> SweepPoint {
        point.iter().chain(&self.fixed_parameters).cloned().collect()
    }

    /// The value of `formula` at each of `points`, which have the same parameters.
    ///
    /// The formula is evaluated once, with each parameter as a series, which takes linear time. One that
    /// requires single numbers, such as `xs[index]` or a comparison, is evaluated at each point instead.
    pub(crate) fn evaluate_at_points(
        &self,
        formula: &Formula,
        points: &[&SweepPoint],
        variables: &[Variable],
    ) -> Result<Vec<Value>> {
        let Some(first_point) = points.first() else { return Ok(Vec::new()) };
        let complete_points: Vec<SweepPoint> =
            points.iter().map(|point| self.complete_point(point)).collect();
        let get_parameter = |name: &str| {
            if find_parameter(first_point, name).is_none() {
                return find_parameter(&self.fixed_parameters, name).map(Value::from);
            }
            let rows = complete_points.iter().filter_map(|point| {
                Some(Row { point: point.clone(), value: find_parameter(point, name)?.into() })
            });
            Some(Series { rows: rows.collect() }.into())
        };
        if let Ok(value) = self.evaluate_formula(formula, variables, get_parameter) {
            return Ok(select_at_points(&value, &complete_points, formula.as_str()));
        }
        let names = formula.root.list_names();
        let mut variables_by_point: Vec<Vec<Variable>> = points.iter().map(|_| Vec::new()).collect();
        for variable in variables.iter().filter(|variable| names.contains(&variable.name)) {
            let times = if let Value::Block(block) = &variable.value {
                block.get_unnamed_case(Metric::Time)?
            } else {
                None
            };
            let values =
                select_at_points(times.as_ref().unwrap_or(&variable.value), &complete_points, variable.name);
            for (point_variables, value) in variables_by_point.iter_mut().zip(values) {
                point_variables.push(Variable { value, ..*variable });
            }
        }
        points
            .iter()
            .zip(&variables_by_point)
            .map(|(point, variables)| self.evaluate_at_point(formula, point, variables))
            .collect()
    }

    /// The value of `formula` at `point`.
    pub(crate) fn evaluate_at_point(
        &self,
        formula: &Formula,
        point: &SweepPoint,
        variables: &[Variable],
    ) -> Result<Value> {
        let point = self.complete_point(point);
        let value =
            self.evaluate_formula(formula, variables, |name| find_parameter(&point, name).map(Value::from))?;
        Ok(select_at_points(&value, &[point], formula.as_str()).remove(0))
    }

    /// The text of a label that applies to no particular point. It can use the fixed parameters.
    pub(crate) fn evaluate_label(&self, label: &Template) -> Result<String> {
        Ok(self.evaluate_labels(label, &[&SweepPoint::new()], &[])?.remove(0))
    }

    /// The text of `template` at each of `points`.
    pub(crate) fn evaluate_labels(
        &self,
        template: &Template,
        points: &[&SweepPoint],
        variables: &[Variable],
    ) -> Result<Vec<String>> {
        evaluate_templates(self.scope, template, points.len(), |formula| {
            self.evaluate_at_points(formula, points, variables)
        })
    }

    /// A name is a parameter, or one of `variables`, or the scope's, or else a case among the sources.
    fn evaluate_formula(
        &self,
        formula: &Formula,
        variables: &[Variable],
        get_parameter: impl Fn(&str) -> Option<Value>,
    ) -> Result<Value> {
        let bind_name = |name| {
            if let Some(value) = get_parameter(name) {
                return Some(Variable { name, value, is_measured: false });
            }
            let value = match variables.iter().find(|variable| variable.name == name) {
                Some(variable) => variable.value.clone(),
                None => self.find_case(name)?,
            };
            Some(Variable { name, value, is_measured: true })
        };
        let variables: Vec<Variable> = formula.root.list_names().into_iter().filter_map(bind_name).collect();
        Interpreter::new(self.scope, formula, &variables).evaluate_formula()
    }

    /// The case that a bare `name` refers to, as in `relative_to: numpy`.
    fn find_case(&self, name: &str) -> Option<Value> {
        let source = self.sources.iter().find(|source| source.get_field_name() == Some(name))?;
        self.scope.is_undefined(name).then(|| source.series.clone().into())
    }
}

/// The element of `value` at each of `points`, if it is a series or a list, and otherwise `value` itself.
/// `description` names it in the reason for a missing element.
pub(crate) fn select_at_points(value: &Value, points: &[SweepPoint], description: &str) -> Vec<Value> {
    let missing = Value::expected_missing(format!("`{description}` has no value there"));
    let select_item = |value: &Value, point: &SweepPoint| {
        if let Value::List(items) = value
            && let Some(index) = find_parameter(point, INDEX_PARAMETER).and_then(ParameterValue::as_number)
        {
            return items.get(index as usize).unwrap_or(&missing).clone();
        }
        value.clone()
    };
    let Value::Series(series) = value else {
        let value = summarize_provenance(value);
        return points.iter().map(|point| select_item(&value, point)).collect();
    };
    let is_open = |name: &&str| points.first().is_some_and(|point| find_parameter(point, name).is_none());
    if let Some(name) = series.list_parameters().into_iter().find(is_open) {
        let reason = format!("`{description}` needs a value of `{name}`; select one, as in `({name}=…)`");
        return vec![Value::missing(reason); points.len()];
    }
    let index = series.build_index();
    points.iter().map(|point| select_item(index.find_value(point).unwrap_or(&missing), point)).collect()
}
