//! The `Quantity` type and its arithmetic.

use super::digits::{EXACT_DIGITS, round_to_digits};
use super::provenance::Provenance;
use super::scale::Scale;
use super::unit::Unit;
use crate::analysis::monte_carlo::{self, DRAW_COUNT};
use crate::caveat::Caveat;
use crate::diagnostic::{Result, error};
use crate::units::Hertz;
use std::collections::BTreeSet;
use std::sync::Arc;

/// A number with a unit, Monte Carlo draws that represent its uncertainty, and its provenance.
#[derive(Clone, Debug, Default)]
pub(crate) struct Quantity {
    /// The point estimate, in seconds and bytes.
    pub value: f64,
    pub unit: Unit,
    /// `DRAW_COUNT` plausible values, or `None` if the number is exact.
    pub draws: Option<Arc<[f64]>>,
    /// The clock frequency to which `value` applies, if it derives from timings and its unit includes time.
    pub frequency: Option<Hertz>,
    pub origins: Provenance,
    /// Whether the value and each draw are values of a sweep parameter, which must not be rounded.
    pub is_discrete: bool,
}

impl Quantity {
    /// A quantity without uncertainty.
    pub(crate) fn exact(value: f64, unit: Unit) -> Quantity {
        Quantity { value, unit, ..Quantity::default() }
    }

    /// A quantity without uncertainty or unit.
    pub(crate) fn dimensionless(value: f64) -> Quantity {
        Quantity::exact(value, Unit::NONE)
    }

    /// Parses a finite number with an optional unit: `1e6`, `1_000`, `4KiB`, `2.5 ms` or `3.1 GB/s`.
    pub(crate) fn parse(text: &str) -> Option<Quantity> {
        let digits = text.trim_end_matches(|character: char| character.is_alphabetic() || character == '/');
        let suffix = &text[digits.len()..];
        let scale = if suffix.is_empty() { Scale::PLAIN } else { Scale::from_name(suffix)? };
        let number: f64 = digits.trim().replace('_', "").parse().ok()?;
        let mut value = number * scale.factor;
        if scale.factor < 1.0 {
            // Without rounding, `20us` would be 1.9999999999999998e-5.
            value = round_to_digits(value, EXACT_DIGITS);
        }
        value.is_finite().then(|| Quantity::exact(value, scale.unit))
    }

    /// The draw at `index`. Every draw of an exact quantity equals its value.
    pub(crate) fn get_draw(&self, index: usize) -> f64 {
        self.draws.as_ref().map_or(self.value, |draws| draws[index])
    }

    /// The lower and upper bounds of the 95 % interval.
    pub(crate) fn get_interval(&self) -> (f64, f64) {
        self.draws.as_deref().map_or((self.value, self.value), monte_carlo::get_interval)
    }

    /// Whether only the leading digits of the value are significant.
    pub(crate) fn is_approximate(&self) -> bool {
        self.draws.is_some() && !self.is_discrete
    }

    /// The caveats of all timings on which this quantity depends.
    pub(crate) fn collect_caveats(&self) -> BTreeSet<Caveat> {
        self.origins.iter().flat_map(|origin| origin.caveats.iter().copied()).collect()
    }

    /// Applies `formula` to the values of `inputs`, and again to each draw of them.
    ///
    /// If the inputs were measured at different frequencies, half of the draws are converted to a common
    /// one, so that the interval covers the result both as it was read and as it would be at one frequency.
    pub(crate) fn derive(inputs: &[&Quantity], unit: Unit, formula: impl Fn(&[f64]) -> f64) -> Quantity {
        let mut numbers: Vec<f64> = inputs.iter().map(|input| input.value).collect();
        let value = formula(&numbers);
        let frequency = get_mean_frequency(inputs);
        let draws = inputs.iter().any(|input| input.draws.is_some()).then(|| {
            let factors: Vec<f64> =
                inputs.iter().map(|input| input.get_frequency_factor(frequency)).collect();
            let evaluate_draw = |index| {
                for ((number, input), factor) in numbers.iter_mut().zip(inputs).zip(&factors) {
                    *number = input.get_draw(index) * if index < DRAW_COUNT / 2 { 1.0 } else { *factor };
                }
                formula(&numbers)
            };
            (0..DRAW_COUNT).map(evaluate_draw).collect()
        });
        let origins = inputs.iter().flat_map(|input| input.origins.iter().cloned()).collect();
        let frequency = frequency.filter(|_| unit.seconds != 0);
        Quantity { value, unit, draws, frequency, origins, is_discrete: false }
    }

    /// The factor by which the value would change at `frequency`, if times are inversely proportional to it.
    pub(crate) fn get_frequency_factor(&self, frequency: Option<Hertz>) -> f64 {
        self.frequency.zip(frequency).map_or(1.0, |(own, other)| (own / other).powi(self.unit.seconds.into()))
    }

    /// Applies `formula` to the value and to each draw, and keeps the unit.
    pub(crate) fn map(&self, formula: impl Fn(f64) -> f64) -> Quantity {
        Quantity::derive(&[self], self.unit, |inputs| formula(inputs[0]))
    }

    /// The unit that all `quantities` have. An exact dimensionless zero is compatible with every unit.
    ///
    /// `operation` is the verb of the error message, as in "cannot add a time and a size".
    pub(crate) fn get_common_unit(quantities: &[&Quantity], operation: &str) -> Result<Unit> {
        let mut units =
            quantities.iter().filter(|quantity| !quantity.is_zero()).map(|quantity| quantity.unit);
        let first = units.next().unwrap_or_default();
        let Some(other) = units.find(|&unit| unit != first) else { return Ok(first) };
        Err(error(format!("cannot {operation} {} and {}", first.describe(), other.describe()))
            .with_hint("give both the same kind of unit, as in `5 ns` or `4 KiB`"))
    }

    /// The sum, or an error if the units differ.
    pub(crate) fn checked_add(&self, addend: &Quantity) -> Result<Quantity> {
        let unit = Quantity::get_common_unit(&[self, addend], "add")?;
        Ok(Quantity::derive(&[self, addend], unit, |inputs| inputs[0] + inputs[1]))
    }

    /// The difference, or an error if the units differ.
    pub(crate) fn checked_sub(&self, subtrahend: &Quantity) -> Result<Quantity> {
        let unit = Quantity::get_common_unit(&[self, subtrahend], "subtract")?;
        Ok(Quantity::derive(&[self, subtrahend], unit, |inputs| inputs[0] - inputs[1]))
    }

    pub(crate) fn multiply(&self, factor: &Quantity) -> Quantity {
        Quantity::derive(&[self, factor], self.unit.multiply(factor.unit), |inputs| inputs[0] * inputs[1])
    }

    pub(crate) fn divide(&self, divisor: &Quantity) -> Quantity {
        Quantity::derive(&[self, divisor], self.unit.divide(divisor.unit), |inputs| inputs[0] / inputs[1])
    }

    /// The power, or `None` if `exponent` has a unit or the result's unit would have a fractional power.
    pub(crate) fn checked_pow(&self, exponent: &Quantity) -> Option<Quantity> {
        let unit = self.unit.checked_pow(exponent.value).filter(|_| exponent.unit == Unit::NONE)?;
        Some(Quantity::derive(&[self, exponent], unit, |inputs| inputs[0].powf(inputs[1])))
    }

    /// Whether this is the exact, dimensionless number 0.
    fn is_zero(&self) -> bool {
        self.value == 0.0 && self.draws.is_none() && self.unit == Unit::NONE
    }
}

fn get_mean_frequency(quantities: &[&Quantity]) -> Option<Hertz> {
    let frequencies = quantities.iter().filter_map(|quantity| quantity.frequency);
    let count = frequencies.clone().count();
    (count > 0).then(|| frequencies.sum::<Hertz>() / count as f64)
}
