//! The estimator on excerpts of real traces: the same code in a quiet run and in a disturbed one.
//!
//! They are from a shared virtual machine. `loaded` ran beside threads that took 30 % of each core, and
//! `contended` while another tenant used the core's other hardware thread.

use benchbook::TraceEvent;
use benchbook::analysis::{Batch, SamplingConfig, TimingEstimate, statistics};

const UNFILTERED: SamplingConfig = SamplingConfig {
    probe_tolerance: f64::INFINITY,
    preemption_tolerance: f64::INFINITY,
    ..SamplingConfig::PUBLISH
};

fn replay_trace(name: &str, config: &SamplingConfig) -> TimingEstimate {
    let path = format!("{}/tests/fixtures/traces/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let mut events = text.lines().map(|line| serde_json::from_str(line).unwrap());
    let Some(TraceEvent::Timing { workload, baseline, .. }) = events.next() else {
        panic!("{name} has no timing")
    };
    let mut processes: Vec<Vec<Batch>> = Vec::new();
    for event in events {
        let TraceEvent::Batch { process, batch } = event else { panic!("{name} has {event:?}") };
        processes.resize(process + 1, Vec::new());
        processes[process].push(batch);
    }
    TimingEstimate::from_batches(&processes, workload, baseline, config)
}

fn get_cycles(estimate: &TimingEstimate) -> f64 {
    let cycles: Vec<f64> = estimate.samples.iter().map(|sample| (sample.time * sample.frequency).0).collect();
    statistics::get_trimmed_mean(&cycles)
}

#[test]
fn a_quiet_trace_loses_few_batches_and_gets_no_caveat() {
    for name in ["recursion-quiet", "collatz-quiet"] {
        let estimate = replay_trace(name, &SamplingConfig::PUBLISH);
        let rejections = estimate.rejections;
        assert!(10 * rejections.rejected_batches <= rejections.total_batches, "{name}: {rejections:?}");
        assert!(
            estimate.busy_margin.is_none() && estimate.margin < SamplingConfig::PUBLISH.unsteady_margin,
            "{name}: {estimate:?}"
        );
    }
}

#[test]
fn the_filter_recovers_the_quiet_result_from_a_disturbed_trace() {
    for (quiet, disturbed) in
        [("recursion-quiet", "recursion-loaded"), ("collatz-quiet", "collatz-contended")]
    {
        let expected = get_cycles(&replay_trace(quiet, &SamplingConfig::PUBLISH));
        let filtered = replay_trace(disturbed, &SamplingConfig::PUBLISH);
        let error = (get_cycles(&filtered) / expected).ln().abs();
        let unfiltered_error = (get_cycles(&replay_trace(disturbed, &UNFILTERED)) / expected).ln();
        assert!(error < 0.02 && error < filtered.margin, "{disturbed} is off by {error}");
        assert!(unfiltered_error > 2.0 * error, "{disturbed}: {unfiltered_error} against {error}");
    }
}
