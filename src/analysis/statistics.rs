//! Location and interval estimators. No function here accepts an empty input.

use statrs::distribution::{ContinuousCDF, Normal, StudentsT};

/// The relative half-width assumed for fewer than three values. First calls vary by about this much.
const UNKNOWN_MARGIN: f64 = 0.3;

/// Collects `values` in ascending order.
pub fn sort(values: impl IntoIterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_unstable_by(f64::total_cmp);
    values
}

/// The quantile at `probability`, with linear interpolation between order statistics.
pub fn get_quantile(values: impl IntoIterator<Item = f64>, probability: f64) -> f64 {
    let values = sort(values);
    let rank = probability * (values.len() - 1) as f64;
    let lower = values[rank.floor() as usize];
    lower + (values[rank.ceil() as usize] - lower) * rank.fract()
}

/// The quantile at one half.
pub fn get_median(values: impl IntoIterator<Item = f64>) -> f64 {
    get_quantile(values, 0.5)
}

/// The arithmetic mean.
pub fn get_mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// How many values are trimmed at each end: a fifth, but at most the square root of `count`, since
/// heavy trimming exaggerates the chance mix of a bimodal timing.
fn get_trim_count(count: usize) -> usize {
    (count / 5).min(count.isqrt())
}

/// The mean without the highest and lowest values.
pub fn get_trimmed_mean(values: &[f64]) -> f64 {
    let trim_count = get_trim_count(values.len());
    get_mean(&sort(values.iter().copied())[trim_count..values.len() - trim_count])
}

/// Deviations of the logarithms of the winsorised `values` from their mean, in the original order.
pub(super) fn get_residuals(values: &[f64]) -> Vec<f64> {
    let sorted = sort(values.iter().copied());
    let trim_count = get_trim_count(values.len());
    let range = &sorted[trim_count..values.len() - trim_count];
    let logarithms: Vec<f64> =
        values.iter().map(|value| value.clamp(range[0], range[range.len() - 1]).ln()).collect();
    let mean = get_mean(&logarithms);
    logarithms.iter().map(|logarithm| logarithm - mean).collect()
}

/// The relative 95 % half-width of the trimmed mean of `values` (Yuen's interval, on logarithms).
pub fn get_relative_margin(values: &[f64]) -> f64 {
    let sum_of_squares: f64 = get_residuals(values).iter().map(|residual| residual * residual).sum();
    if values.len() < 3 {
        return sum_of_squares.sqrt().max(UNKNOWN_MARGIN);
    }
    let kept_count = (values.len() - 2 * get_trim_count(values.len())) as f64;
    let distribution = StudentsT::new(0.0, 1.0, kept_count - 1.0).expect("at least three values are kept");
    distribution.inverse_cdf(0.975) * (sum_of_squares / (kept_count * (kept_count - 1.0))).sqrt()
}

/// The factor by which to widen 95 % intervals so that `comparison_count` of them together have a 5 %
/// false positive rate (the Bonferroni correction).
pub fn get_bonferroni_factor(comparison_count: usize) -> f64 {
    let get_critical_value = |count: usize| Normal::standard().inverse_cdf(1.0 - 0.025 / count as f64);
    get_critical_value(comparison_count.max(1)) / get_critical_value(1)
}
