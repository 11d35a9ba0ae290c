//! Computes the coordinates of a chart's points.

use crate::book::{ChartSpec, LabelledFormula};
use crate::diagnostic::Result;
use crate::evaluate::data::{MachineData, SelectedData};
use crate::evaluate::scope::Scope;
use crate::expression::broadcast::apply_binary;
use crate::expression::{Environment, ParameterValue, Row, SweepPoint, Value, find_parameter};
use crate::quantity::Quantity;
use std::ops::RangeInclusive;

/// A chart directive with its selected data.
pub(crate) struct ChartContext<'a, 'book> {
    pub scope: &'a Scope<'book>,
    pub spec: &'a ChartSpec,
    pub data: SelectedData<'a, 'book>,
    /// The values of `x.range` on this machine.
    pub x_range: Option<Vec<ParameterValue>>,
    /// The lowest and highest number of `x_range`.
    x_bounds: Option<RangeInclusive<f64>>,
}

/// The values of a point on both axes.
pub(crate) struct Coordinates {
    /// `None` if the point lacks the x parameter.
    pub x: Option<Value>,
    pub y: Value,
}

impl<'a, 'book> ChartContext<'a, 'book> {
    pub(crate) fn new(scope: &'a Scope<'book>, spec: &'a ChartSpec) -> Result<Self> {
        let has_curves = !spec.curves.is_empty();
        // A parameter with one value does not become an axis, unless the chart's fields require an axis.
        let fixes_constants = spec.kind.is_none() && !has_curves && spec.x.of.is_empty();
        let data =
            SelectedData::new(scope, &spec.data, spec.get_data_formulas(), has_curves, fixes_constants)?;
        let x_range = spec.x.range.as_ref().map(|range| range.resolve(scope.get_machine()));
        let x_bounds = x_range.as_ref().map(|values| {
            let numbers = values.iter().filter_map(ParameterValue::as_number);
            numbers.clone().fold(f64::INFINITY, f64::min)..=numbers.fold(f64::NEG_INFINITY, f64::max)
        });
        Ok(ChartContext { scope, spec, data, x_range, x_bounds })
    }

    /// Whether the chart has data to plot, as opposed to only curves.
    pub(crate) fn has_sources(&self) -> bool {
        !self.data.get_own_data().sources.is_empty()
    }

    /// The formula that maps a point to its x coordinate. In a chart without data, `x.of` is the domain of
    /// the curves instead.
    pub(crate) fn get_x_formula(&self) -> Option<&LabelledFormula> {
        self.spec.x.of.first().filter(|_| self.has_sources())
    }

    /// Whether `x.range` allows `value`. It allows every value that is not a number.
    pub(crate) fn is_in_x_range(&self, value: &ParameterValue) -> bool {
        let (Some(bounds), Some(number)) = (&self.x_bounds, value.as_number()) else { return true };
        bounds.contains(&number)
    }

    /// The coordinates of each of `rows`, after applying `x.of`, `relative_to`, `per` and `rate`.
    pub(crate) fn compute_coordinates(
        &self,
        data: &MachineData,
        rows: &[&Row<Value>],
        x_parameter: &str,
    ) -> Result<Vec<Coordinates>> {
        let spec = self.spec;
        let points: Vec<&SweepPoint> = rows.iter().map(|row| &row.point).collect();
        let mut x_values: Vec<Option<Value>> =
            points.iter().map(|point| find_parameter(point, x_parameter).map(Value::from)).collect();
        if let Some(x) = self.get_x_formula()
            && x_values.iter().all(Option::is_some)
        {
            x_values = data.evaluate_at_points(&x.formula, &points, &[])?.into_iter().map(Some).collect();
        }
        // `per` and `rate` cancel in a ratio to the baseline, but `rate` still inverts that ratio.
        let operands = match spec.relative_to.as_ref().or(spec.per.as_ref()).or(spec.rate.as_ref()) {
            Some(formula) => data.evaluate_at_points(formula, &points, &[])?,
            // Dividing by one checks that each value is a number.
            None => vec![Value::Number(Quantity::dimensionless(1.0)); rows.len()],
        };
        let divide = |dividend: &Quantity, divisor: &Quantity| Ok(dividend.divide(divisor));
        let mut coordinates = Vec::new();
        for ((row, operand), x) in rows.iter().zip(&operands).zip(x_values) {
            let (dividend, divisor) =
                if spec.rate.is_some() { (operand, &row.value) } else { (&row.value, operand) };
            coordinates.push(Coordinates { x, y: apply_binary(dividend, divisor, &divide)? });
        }
        Ok(coordinates)
    }
}
