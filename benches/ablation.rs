//! What each mechanism of the sampler gains: real traces, replayed with one mechanism changed at a time.
//!
//! Records `RERUNS` traces of each suite into the directory `TRACES`, with more readings than a build would
//! take, then replays every trace there. `RERUNS=0` only replays. `HELD_OUT=0` selects the tuning suites.
//! With `LOAD=1`, every third trace is recorded beside threads that take 30 % of each core.

mod common;

use benchbook::TraceEvent;
use benchbook::analysis::{Batch, SamplingConfig, TimingEstimate, Workload, filter, statistics};
use benchbook::units::{Cycles, Seconds};
use benchbook::{BuildOptions, Project, RemeasurePolicy, build_book};
use common::suites::{SUITES, Suite};
use common::{Book, count_covering, format_percent, get_median, get_pairwise_differences, get_setting};
use std::collections::BTreeMap;
use std::path::Path;

const DEFAULT: SamplingConfig = SamplingConfig::PUBLISH;
/// Never stops early, so that a replay can.
const RECORDING: SamplingConfig = SamplingConfig {
    process_duration: Seconds(16e-3),
    target_margin: 0.0,
    time_budget: Seconds(3.0),
    ..DEFAULT
};
/// What a process costs besides its batches, for the stopping rule's budget.
const PROCESS_OVERHEAD: Seconds = Seconds(0.04);

/// One timing in one trace.
struct TracedTiming {
    workload: Workload,
    baseline: Option<Cycles>,
    processes: Vec<Vec<Batch>>,
}

struct Variant {
    name: &'static str,
    config: SamplingConfig,
    compares_cycles: bool,
    summarise: fn(&[f64]) -> f64,
}

struct Replay {
    value: f64,
    margin: f64,
    process_count: usize,
    is_busy: bool,
}

fn record_trace(suite: &Suite, path: &Path) {
    let book = Book::with_chapter(&suite.write_chapter());
    let executor = Project::open(book.directory.path()).unwrap().create_executor();
    let trace_path = Some(path.to_owned());
    let selection = BuildOptions {
        remeasure: RemeasurePolicy::Force,
        max_wait: Seconds(10.0),
        sampling: RECORDING,
        trace_path,
        ..BuildOptions::default()
    };
    let diagnostics =
        build_book(book.directory.path(), None, &selection.with_default_cache(), &executor, &|_| ());
    assert!(!diagnostics.unwrap().has_errors());
}

/// Adds each timing of the trace at `path` to the reruns of that timing.
fn read_trace(path: &Path, reruns: &mut BTreeMap<String, Vec<TracedTiming>>) {
    let mut current = String::new();
    for line in std::fs::read_to_string(path).unwrap().lines() {
        match serde_json::from_str(line).unwrap() {
            TraceEvent::Probe { .. } => {}
            TraceEvent::Timing { bench, name, workload, baseline, .. } => {
                current = format!("{bench}.{name}");
                let timing = TracedTiming { workload, baseline, processes: Vec::new() };
                reruns.entry(current.clone()).or_default().push(timing);
            }
            TraceEvent::Batch { process, batch } => {
                let processes = &mut reruns.get_mut(&current).unwrap().last_mut().unwrap().processes;
                processes.resize(process + 1, Vec::new());
                processes[process].push(batch);
            }
        }
    }
}

/// Feeds a timing's processes to the estimator, each cut to what `variant` would have acquired, until it stops.
fn replay_timing(timing: &TracedTiming, variant: &Variant) -> Replay {
    let config = &variant.config;
    let mut processes: Vec<Vec<Batch>> = Vec::new();
    let mut time_spent = Seconds::ZERO;
    let estimate = loop {
        let mut accepted_duration = Seconds::ZERO;
        let batches = timing.processes[processes.len()].iter().copied().take_while(|batch| {
            let is_needed = accepted_duration < config.process_duration;
            if filter::is_undisturbed(batch, timing.baseline, config) {
                accepted_duration += batch.elapsed;
            }
            is_needed
        });
        processes.push(batches.collect());
        time_spent += PROCESS_OVERHEAD
            + processes[processes.len() - 1][0].elapsed.max(config.process_duration / 2.0) * 2.0;
        let estimate = TimingEstimate::from_batches(&processes, timing.workload, timing.baseline, config);
        if processes.len() == timing.processes.len()
            || !estimate.needs_more_processes(time_spent, true, config)
        {
            break estimate;
        }
    };
    let samples = estimate.samples.iter();
    let values =
        samples.map(
            |sample| if variant.compares_cycles { (sample.time * sample.frequency).0 } else { sample.time.0 },
        );
    Replay {
        value: (variant.summarise)(&values.collect::<Vec<_>>()),
        margin: estimate.margin,
        process_count: processes.len(),
        is_busy: estimate.busy_margin.is_some(),
    }
}

fn list_variants() -> Vec<Variant> {
    let with_config = |name, config| Variant {
        name,
        config,
        compares_cycles: true,
        summarise: statistics::get_trimmed_mean,
    };
    vec![
        with_config("the sampler", DEFAULT),
        Variant { compares_cycles: false, ..with_config("seconds in place of cycles", DEFAULT) },
        Variant { summarise: statistics::get_mean, ..with_config("no trimming", DEFAULT) },
        with_config("no probe filter", SamplingConfig { probe_tolerance: f64::INFINITY, ..DEFAULT }),
        with_config(
            "no pre-emption filter",
            SamplingConfig { preemption_tolerance: f64::INFINITY, ..DEFAULT },
        ),
        with_config("always 6 processes", SamplingConfig { max_processes: 6, ..DEFAULT }),
        with_config(
            "always 30 processes",
            SamplingConfig { target_margin: 0.0, time_budget: Seconds(60.0), ..DEFAULT },
        ),
        with_config(
            "half the time in each process",
            SamplingConfig { process_duration: DEFAULT.process_duration / 2.0, ..DEFAULT },
        ),
        with_config(
            "twice the time in each process",
            SamplingConfig { process_duration: DEFAULT.process_duration * 2.0, ..DEFAULT },
        ),
        with_config("no allowance for drift", SamplingConfig { drift: 0.0, ..DEFAULT }),
        with_config("half the allowance for drift", SamplingConfig { drift: DEFAULT.drift / 2.0, ..DEFAULT }),
    ]
}

fn print_variant(variant: &Variant, reruns: &BTreeMap<String, Vec<TracedTiming>>) {
    let mut all = Vec::new();
    let mut differences = Vec::new();
    let mut covering_count = 0;
    for timings in reruns.values() {
        let replays: Vec<Replay> = timings.iter().map(|timing| replay_timing(timing, variant)).collect();
        let (values, margins): (Vec<f64>, Vec<f64>) =
            replays.iter().map(|replay| (replay.value, replay.margin)).unzip();
        differences.extend(get_pairwise_differences(&values));
        covering_count += count_covering(&values, &margins);
        all.extend(replays);
    }
    println!(
        "| {} | {} | {} | {} | {:.1} | {} |",
        variant.name,
        format_percent(statistics::get_quantile(differences, 0.9)),
        format_percent(covering_count as f64 / all.len() as f64),
        format_percent(get_median(all.iter().map(|replay| replay.margin))),
        all.iter().map(|replay| replay.process_count).sum::<usize>() as f64 / all.len() as f64,
        all.iter().filter(|replay| replay.is_busy).count(),
    );
}

fn main() {
    let directory =
        std::env::var("TRACES").unwrap_or_else(|_| format!("{}/traces", env!("CARGO_TARGET_TMPDIR")));
    std::fs::create_dir_all(&directory).unwrap();
    let is_held_out = get_setting("HELD_OUT", 1) == 1;
    let suites: Vec<&Suite> = SUITES.iter().filter(|suite| suite.is_held_out == is_held_out).collect();
    let get_path =
        |suite: &Suite, index: usize| Path::new(&directory).join(format!("{}-{index}.jsonl", suite.name));
    let count_traces = |suite| (0..).take_while(|&index| get_path(suite, index).exists()).count();
    for turn in 0..get_setting("RERUNS", 12) {
        let record_all =
            || suites.iter().for_each(|suite| record_trace(suite, &get_path(suite, count_traces(suite))));
        if get_setting("LOAD", 0) == 1 && turn % 3 == 2 {
            common::run_with_load(0.3, record_all)
        } else {
            record_all()
        }
    }

    let mut reruns = BTreeMap::new();
    for suite in &suites {
        (0..count_traces(suite)).for_each(|index| read_trace(&get_path(suite, index), &mut reruns));
    }
    println!("{} reruns of {} timings\n", count_traces(suites[0]), reruns.len());
    println!(
        "| variant | rerun difference, 90th percentile | coverage | median half-width | processes | busy |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    list_variants().iter().for_each(|variant| print_variant(variant, &reruns));
}
