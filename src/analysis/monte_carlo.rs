//! Seeded random draws of a timing, on which formulas are evaluated to find their intervals.

use super::statistics;

/// Number of draws of each measured quantity.
pub const DRAW_COUNT: usize = 256;
/// Number of draws outside each end of a 95 % interval.
pub const TAIL_COUNT: usize = DRAW_COUNT / 40;

/// The uncertainty of one timing.
pub struct Uncertainty<'a> {
    /// The result of each process, in any unit.
    pub samples: &'a [f64],
    /// Relative 95 % half-width in total.
    pub margin: f64,
    /// The part of `margin` that allows for drift between runs.
    pub drift: f64,
}

/// Draws around `value`, of which 95 % lie within the margin.
///
/// Timings with the same `block_seed` share a random weight for each process and half of the drift's
/// variance, so what moved them together cancels in their ratio.
pub fn generate_draws(value: f64, uncertainty: &Uncertainty, block_seed: u64, timing_seed: u64) -> Vec<f64> {
    let Uncertainty { samples, margin, drift } = *uncertainty;
    let residuals = statistics::get_residuals(samples);
    let norm = residuals.iter().map(|residual| residual * residual).sum::<f64>().sqrt();
    let has_spread = samples.len() >= 3 && norm > 0.0;
    let observed = if has_spread { statistics::get_relative_margin(samples).min(margin) } else { 0.0 };
    let shared = (drift / 2f64.sqrt()).min((margin * margin - observed * observed).sqrt());
    let independent = (margin * margin - observed * observed - shared * shared).max(0.0).sqrt();

    let mut errors = [0.0; DRAW_COUNT / 2];
    let mut add_component = |seed: u64, weight: f64| {
        let mut random = fastrand::Rng::with_seed(seed);
        errors.iter_mut().for_each(|error| *error += weight * sample_irwin_hall(&mut random));
    };
    add_component(block_seed, shared);
    add_component(block_seed ^ timing_seed, independent);
    for (index, residual) in residuals.iter().enumerate().filter(|_| has_spread) {
        add_component(block_seed.wrapping_add(1 + index as u64), observed * residual / norm);
    }
    // Mirroring and scaling make the draws reproduce the stored interval exactly.
    let scale = (-get_lower_bound(errors.iter().map(|error| -error.abs()))).max(f64::MIN_POSITIVE);
    let factors = errors.iter().map(|error| (error / scale * margin).exp());
    factors.flat_map(|factor| [value * factor, value / factor]).collect()
}

/// The central 95 % of `draws`.
pub fn get_interval(draws: &[f64]) -> (f64, f64) {
    (get_lower_bound(draws.iter().copied()), -get_lower_bound(draws.iter().map(|draw| -draw)))
}

/// The lowest value after the `TAIL_COUNT` lowest. Every number on a page needs it, so it avoids a sort.
fn get_lower_bound(values: impl Iterator<Item = f64>) -> f64 {
    let mut lowest = [f64::INFINITY; TAIL_COUNT + 1];
    for mut value in values {
        if value < lowest[TAIL_COUNT] {
            lowest.iter_mut().for_each(|low| (*low, value) = (low.min(value), low.max(value)));
        }
    }
    lowest[TAIL_COUNT]
}

/// The sum of four uniform variates: nearly normal, and free of library functions that differ by host.
fn sample_irwin_hall(random: &mut fastrand::Rng) -> f64 {
    let bits = random.u64(..);
    (0..4).map(|index| f64::from((bits >> (16 * index)) as u16)).sum::<f64>() / 65535.0 - 2.0
}
