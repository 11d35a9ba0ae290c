//! benchbook, timeit and pyperf in turns on the same timings: wall time, and how far reruns differ.
//!
//! `RERUNS` sets the number of turns, and `PYPERF_RERUNS` the number in which pyperf takes part.
//! `OTHER_BENCHBOOK` names a second benchbook executable to include. `HELD_OUT=0` selects the tuning suites.

mod common;

use benchbook::analysis::statistics::{get_mean, get_quantile};
use common::suites::{SUITES, Suite};
use common::{
    Book, Timing, count_covering, format_percent, get_median, get_pairwise_differences, get_python,
    get_setting, run_command,
};
use indexmap::IndexMap;
use std::process::Command;

const TIMEIT: &str = "import sys, timeit
for statement in sys.argv[2:]:
    timer = timeit.Timer(statement, sys.argv[1])
    calls = timer.autorange()[0]
    print(min(timer.repeat(5, calls)) / calls)";

/// One tool's results on one suite.
#[derive(Default)]
struct Results {
    wall_times: Vec<f64>,
    /// For each rerun, the value of each case.
    reruns: Vec<Vec<f64>>,
}

impl Results {
    fn add_rerun(&mut self, wall_time: f64, values: impl IntoIterator<Item = f64>) {
        self.wall_times.push(wall_time);
        self.reruns.push(values.into_iter().collect());
    }

    fn list_differences(&self) -> Vec<f64> {
        let get_column = |index: usize| self.reruns.iter().map(|values| values[index]).collect::<Vec<_>>();
        (0..self.reruns[0].len()).flat_map(|index| get_pairwise_differences(&get_column(index))).collect()
    }
}

fn run_timeit(suite: &Suite, results: &mut Results) {
    let output = run_command(Command::new(get_python()).args(["-c", TIMEIT, suite.setup]).args(suite.cases));
    results.add_rerun(output.wall_time, output.stdout.lines().map(|line| line.parse().unwrap()));
}

fn run_pyperf(suite: &Suite, results: &mut Results) {
    let mut wall_time = 0.0;
    let mut means = Vec::new();
    for statement in suite.cases {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("result.json");
        let arguments = ["-m", "pyperf", "timeit", "-q", "-s", suite.setup, statement, "-o"];
        wall_time += run_command(Command::new(get_python()).args(arguments).arg(&path)).wall_time;
        let result: serde_json::Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        let runs = result["benchmarks"][0]["runs"].as_array().unwrap();
        let values = runs.iter().filter_map(|run| run["values"].as_array()).flatten();
        means.push(get_mean(&values.map(|value| value.as_f64().unwrap()).collect::<Vec<_>>()));
    }
    results.add_rerun(wall_time, means);
}

fn print_intervals(reruns_by_suite: &[Vec<Vec<Timing>>]) {
    let mut covering_count = 0;
    for reruns in reruns_by_suite {
        for index in 0..reruns[0].len() {
            let timings = reruns.iter().map(|timings| &timings[index]);
            let (values, margins): (Vec<f64>, Vec<f64>) =
                timings.map(|timing| (timing.get_comparable_value(), timing.get_margin())).unzip();
            covering_count += count_covering(&values, &margins);
        }
    }
    let all: Vec<&Timing> = reruns_by_suite.iter().flatten().flatten().collect();
    println!(
        "\n{covering_count} of {} intervals cover the reruns' median; median half-width {}; {} busy",
        all.len(),
        format_percent(get_median(all.iter().map(|timing| timing.get_margin()))),
        all.iter().filter(|timing| timing.is_busy()).count(),
    );
}

fn main() {
    let rerun_count = get_setting("RERUNS", 10);
    let pyperf_count = get_setting("PYPERF_RERUNS", 3);
    let is_held_out = get_setting("HELD_OUT", 1) == 1;
    let suites: Vec<&Suite> = SUITES.iter().filter(|suite| suite.is_held_out == is_held_out).collect();
    let create_book = |suite: &Suite| Book::with_chapter(&suite.write_chapter());
    let books: Vec<Book> = suites.iter().map(|suite| create_book(suite)).collect();
    let other_executable = std::env::var("OTHER_BENCHBOOK").ok();
    let other_books: Vec<Option<Book>> = suites
        .iter()
        .map(|suite| other_executable.clone().map(|executable| Book { executable, ..create_book(suite) }))
        .collect();

    let mut results: IndexMap<&str, IndexMap<&str, Results>> = IndexMap::new();
    let mut intervals = vec![Vec::new(); suites.len()];
    for turn in 0..rerun_count {
        for (index, suite) in suites.iter().enumerate() {
            let mut add_results = |tool, add: &dyn Fn(&mut Results)| {
                add(results.entry(tool).or_default().entry(suite.name).or_default());
            };
            let rerun = books[index].rerun();
            let timings = rerun.timings.iter();
            add_results("benchbook, cycles", &|results| {
                results.add_rerun(rerun.wall_time, timings.clone().map(Timing::get_comparable_value))
            });
            add_results("benchbook, seconds", &|results| {
                results.add_rerun(rerun.wall_time, timings.clone().map(|timing| timing.value))
            });
            intervals[index].push(rerun.timings.clone());
            if let Some(rerun) = other_books[index].as_ref().map(Book::rerun) {
                add_results("other benchbook", &|results| {
                    results.add_rerun(rerun.wall_time, rerun.timings.iter().map(|timing| timing.value))
                });
            }
            add_results("timeit", &|results| run_timeit(suite, results));
            // Spread over the whole comparison, so that pyperf meets the same noise.
            if turn * pyperf_count % rerun_count < pyperf_count {
                add_results("pyperf", &|results| run_pyperf(suite, results));
            }
        }
    }

    println!(
        "| suite | tool | wall time | rerun difference, median | 90th percentile |\n|---|---|--:|--:|--:|"
    );
    for suite_name in suites.iter().map(|suite| Some(suite.name)).chain([None]) {
        for (tool, by_suite) in &results {
            let selected =
                || by_suite.iter().filter(|&(&name, _)| suite_name.is_none_or(|selected| selected == name));
            let wall_time: f64 = selected().map(|(_, results)| get_median(results.wall_times.clone())).sum();
            let differences: Vec<f64> =
                selected().flat_map(|(_, results)| results.list_differences()).collect();
            let [median, high] =
                [0.5, 0.9].map(|probability| format_percent(get_quantile(differences.clone(), probability)));
            println!("| {} | {tool} | {wall_time:.2} s | {median} | {high} |", suite_name.unwrap_or("all"));
        }
    }
    print_intervals(&intervals);
}
