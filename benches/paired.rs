//! How often `diff --measure` is right about code that does 0, 1 or 2 % more work, and how long it takes.
//!
//! It runs for `DURATION` seconds (150). `TRACE_DIRECTORY` keeps the readings of every comparison, for replay.

mod common;

use common::{Book, format_percent, get_median, get_setting};
use serde_json::Value;
use std::time::Instant;

/// The size of each workload before the change.
const SIZE: usize = 5000;
/// Unchanged code comes twice, since its errors are the rarest.
const PERCENTAGES: [usize; 4] = [0, 2, 0, 1];
/// The name, language, preparation and timed code of CPU-bound workloads whose time is proportional to `n`.
const WORKLOADS: [[&str; 4]; 6] = [
    ["loop", "python", "xs = [i / 7 for i in range(n)]", "total = 0.0\nfor x in xs:\n    total += x * x"],
    ["crc", "python", "import zlib\ndata = bytes(50 * n)", "zlib.crc32(data)"],
    ["format", "python", "xs = list(range(10**5, 10**5 + n))", "[f'{x:x}'.upper() for x in xs]"],
    ["c", "c", "unsigned long x = 1;", "for (long i = 0; i < n; i++) { x = x * 31 + (x >> 7); keep(x); }"],
    ["fsum", "python", "import math\nxs = [1.5] * n", "math.fsum(xs)"],
    ["calls", "python", "def step(x):\n    return x & 7", "for i in range(n):\n    step(i)"],
];

/// One run of `diff --measure` on one timing.
struct Trial {
    percentage: usize,
    verdict: String,
    wall_time: f64,
}

/// `comment` makes the source differ even if `size` does not.
fn write_chapter([_, language, preparation, code]: [&str; 4], size: usize, comment: &str) -> String {
    let (prefix, declaration) =
        if language == "c" { ("//", format!("long n = {size};")) } else { ("#", format!("n = {size}")) };
    format!(
        "```{language} bench b\n{declaration} {prefix} {comment}\n{preparation}\n{prefix}| timed\n{code}\n```\n"
    )
}

fn run_trial(workload: [&str; 4], percentage: usize, index: usize) -> Trial {
    let book = Book::with_chapter(&write_chapter(workload, SIZE, "old"));
    book.commit();
    book.write_file("chapters/a.md", &write_chapter(workload, SIZE + SIZE * percentage / 100, "edited"));
    let mut command = book.make_benchbook_command("diff --measure --format json");
    if let Ok(directory) = std::env::var("TRACE_DIRECTORY") {
        command.arg("--trace").arg(format!("{directory}/{}-{percentage}-{index}.jsonl", workload[0]));
    }
    let output = common::run_command(&mut command);
    let timing = &serde_json::from_str::<Value>(&output.stdout).unwrap()["timings"][0];
    let verdict = timing["verdict"].as_str().unwrap().to_owned();
    let [ratio, low, high] = ["ratio", "ratio_low", "ratio_high"].map(|key| timing[key].as_f64().unwrap());
    let (name, wall_time) = (workload[0], output.wall_time);
    eprintln!("{name} +{percentage} %: {ratio:.4} ({low:.4} to {high:.4}), {verdict}, {wall_time:.1} s");
    Trial { percentage, verdict, wall_time }
}

fn main() {
    let (start, duration) = (Instant::now(), get_setting("DURATION", 150) as f64);
    let plan = WORKLOADS.iter().flat_map(|&workload| PERCENTAGES.map(|percentage| (workload, percentage)));
    let trials: Vec<Trial> = plan
        .cycle()
        .enumerate()
        .take_while(|_| start.elapsed().as_secs_f64() < duration)
        .map(|(index, (workload, percentage))| run_trial(workload, percentage, index))
        .collect();

    println!("| more work | timings | slower | faster | unsure | median wall time | longest |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for percentage in 0..=2 {
        let selected: Vec<&Trial> = trials.iter().filter(|trial| trial.percentage == percentage).collect();
        let wall_times = selected.iter().map(|trial| trial.wall_time);
        let Some(longest) = wall_times.clone().reduce(f64::max) else { continue };
        let [slower, faster, unsure] = ["slower", "faster", "unsure"].map(|verdict| {
            let count = selected.iter().filter(|trial| trial.verdict == verdict).count();
            format!("{count} ({})", format_percent(count as f64 / selected.len() as f64))
        });
        let (count, median) = (selected.len(), get_median(wall_times));
        println!(
            "| {percentage} % | {count} | {slower} | {faster} | {unsure} | {median:.1} s | {longest:.1} s |"
        );
    }
}
