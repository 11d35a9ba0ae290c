//! The statistics against reference values from SciPy and NumPy, and the rules of the filter.

use benchbook::analysis::comparison::{Change, Significance, Thresholds};
use benchbook::analysis::monte_carlo::{Uncertainty, generate_draws, get_interval};
use benchbook::analysis::{
    Batch, ProbeReading, SamplingConfig, TimingEstimate, Workload, filter, regression, statistics,
};
use benchbook::units::{Cycles, Hertz, Seconds};

const BASELINE: f64 = 65_000.0;
const SAMPLES: [f64; 6] = [1.0, 1.04, 0.97, 1.02, 0.99, 1.7];

#[track_caller]
fn assert_close(actual: f64, expected: f64) {
    assert!((actual / expected - 1.0).abs() < 1e-6, "expected {expected}, found {actual}");
}

/// `scipy.stats.trim_mean(x, 0.2)`, and half of the interval of `ttest_ind(log(x), zeros, trim=0.2, equal_var=False)`.
#[test]
fn the_trimmed_mean_and_its_interval_match_scipy() {
    let table: [(&[f64], f64, f64); 3] = [
        (&[1.0, 1.04, 0.97], 1.003_333_333, 0.086_775_017),
        (&SAMPLES, 1.0125, 0.047_319_027),
        (&[10.2, 9.8, 10.1, 10.4, 9.9, 10.0, 13.0, 9.7, 10.3, 8.0], 10.05, 0.030_450_177),
    ];
    for (values, mean, margin) in table {
        assert_close(statistics::get_trimmed_mean(values), mean);
        assert_close(statistics::get_relative_margin(values), margin);
    }
}

/// `norm.ppf(1 - 0.025 / count) / norm.ppf(0.975)`.
#[test]
fn the_bonferroni_factor_matches_scipy() {
    for (count, factor) in [(0, 1.0), (1, 1.0), (10, 1.432_186_403), (174, 1.850_258_135)] {
        assert_close(statistics::get_bonferroni_factor(count), factor);
    }
}

/// `numpy.polyfit(x, y, 1, w=1 / y)`.
#[test]
fn a_fitted_line_matches_numpy() {
    let line = regression::fit_line(&[(1.0, 13.0), (10.0, 31.0), (100.0, 207.0), (1e4, 20_500.0)]);
    assert_close(line.slope, 2.004_794_68);
    assert_close(line.intercept, 10.973_964_68);
}

#[test]
fn a_zero_crossing_is_interpolated() {
    assert_eq!(regression::find_zero_crossing(&[(1.0, -9.0), (30.0, 20.0)]), Some(10.0));
    assert_eq!(regression::find_zero_crossing(&[(1.0, 1.0), (30.0, 20.0)]), None);
}

#[test]
fn draws_reproduce_the_margin_and_shared_variation_cancels_in_a_ratio() {
    let uncertainty = Uncertainty { samples: &SAMPLES, margin: 0.052, drift: 0.02 };
    let draws = generate_draws(1.0, &uncertainty, 1, 20);
    assert_close(get_interval(&draws).1.ln(), 0.052);
    let [same_block, other_block] = [1, 99].map(|block_seed| {
        let others = generate_draws(1.0, &uncertainty, block_seed, 30);
        get_interval(&draws.iter().zip(others).map(|(a, b)| a / b).collect::<Vec<_>>()).1.ln()
    });
    assert!(same_block < 0.5 * other_block, "{same_block} and {other_block}");
}

#[test]
fn only_the_change_that_frequency_cannot_explain_is_significant() {
    let thresholds = Thresholds { min_change: 0.03, equivalence: 0.15, margin_factor: 1.0 };
    for (size, margin, frequency_effect, expected) in [
        (0.10, 0.02, 0.0, Significance::Increase),
        (0.10, 0.02, 0.1, Significance::Equivalent),
        (0.00, 0.02, 0.2, Significance::Equivalent),
        (0.20, 0.02, 0.1, Significance::Increase),
        (-0.05, 0.02, 0.1, Significance::Decrease),
        (0.10, 0.12, 0.0, Significance::Inconclusive),
    ] {
        assert_eq!(Change { size, margin, frequency_effect }.classify(thresholds), expected, "{size}");
    }
}

#[test]
fn the_baseline_is_the_lowest_tight_cluster() {
    let estimate = |quiet_count: usize| {
        let contended = (0..100).map(|index| 70_000.0 + 500.0 * f64::from(index));
        let readings = contended.chain([60_000.0; 5]).chain(std::iter::repeat_n(BASELINE, quiet_count));
        filter::estimate_baseline(&readings.map(Cycles).collect::<Vec<_>>())
    };
    assert_eq!([estimate(10), estimate(40)], [None, Some(Cycles(BASELINE))]);
}

/// One call, with the given probe after it.
fn make_batch(milliseconds: f64, probe_ratio: f64) -> Batch {
    let before = ProbeReading { cycles: Cycles(BASELINE), frequency: Hertz(3e9) };
    let after = ProbeReading { cycles: Cycles(BASELINE * probe_ratio), ..before };
    let time = Seconds(milliseconds * 1e-3);
    Batch { iterations: 1, time, elapsed: time, cpu_time: None, preempted_time: Seconds::ZERO, before, after }
}

fn estimate_from(batches: &[Batch]) -> TimingEstimate {
    let processes = vec![batches.to_vec(); 6];
    TimingEstimate::from_batches(
        &processes,
        Workload::CpuBound,
        Some(Cycles(BASELINE)),
        &SamplingConfig::PUBLISH,
    )
}

#[test]
fn the_filter_rejects_by_probe_and_preemption_and_keeps_slow_calls() {
    let preempted = Batch { preempted_time: Seconds(1e-3), ..make_batch(2.0, 1.0) };
    let batches =
        [make_batch(1.0, 1.0), make_batch(9.0, 1.0), make_batch(2.0, 1.5), make_batch(2.0, 0.8), preempted];
    let estimate = estimate_from(&batches);
    assert_close(estimate.samples[0].time.0, 5e-3);
    assert_eq!((estimate.rejections.rejected_batches, estimate.busy_margin.is_some()), (18, false));
}

#[test]
fn long_batches_are_busy_when_most_were_rejected() {
    let [quiet, contended] = [make_batch(100.0, 1.0), make_batch(170.0, 1.7)];
    assert!(estimate_from(&[contended, quiet]).busy_margin.is_none());
    assert!(estimate_from(&[contended, contended, quiet]).busy_margin.is_some());
}
