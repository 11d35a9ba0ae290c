//! Times `build --frozen` on a long table, against a chart of the same data, at two sizes.
//!
//! `ROWS` is the larger size, and the smaller is a tenth of it. The records come from a simulated machine.
//! `RERUNS` is the number of runs of each build, of which the median is reported.

mod common;
#[allow(dead_code, reason = "only the quiet machine is used")]
#[path = "../tests/it/simulation.rs"]
mod simulation;

use benchbook::{BuildOptions, build_book};
use common::{Book, format_time, get_median, get_setting};
use simulation::Simulation;

/// The name and the directive of each variant. The first is the baseline.
const VARIANTS: [(&str, &str); 6] = [
    ("chart", "chart result\nof: walk\nper: n"),
    ("one number", "model\nlast: walk(n=1)"),
    ("table", "table result\nof: walk\ncolumns: {each: walk / n}"),
    ("table, default columns", "table result\nof: walk"),
    (
        "table, 3 columns with a fit, sorted",
        "table result\nof: walk\nsort: -error\ncolumns:\n  time: walk(n=n)\n  rate: 8 B * n / time\n  \
         error: time / (fit(walk).slope * n)",
    ),
    (
        "chart with a baseline and labels",
        "chart result\nof: walk\nrelative_to: fit(walk).slope * n + walk\nlabels: '{{ value * walk }}'",
    ),
];

fn format_chapter(row_count: usize, directive: &str) -> String {
    format!(
        "```sh bench walk\n#| sweep: {{n: 1..{row_count} +1}}\n#| chart: none\ncost 1e-6 1e-9\n```\n```yaml {directive}\n```\n"
    )
}

/// The median time of a build of each of `VARIANTS`, with `row_count` timings.
fn time_variants(row_count: usize) -> [f64; VARIANTS.len()] {
    let book = Book::with_chapter(&format_chapter(row_count, VARIANTS[0].1));
    build_book(book.directory.path(), None, &BuildOptions::default(), &Simulation::quiet(1), &|_| {})
        .unwrap();
    VARIANTS.map(|(_, directive)| {
        book.write_file("chapters/a.md", &format_chapter(row_count, directive));
        get_median((0..get_setting("RERUNS", 15)).map(|_| book.run_benchbook("build --frozen").wall_time))
    })
}

fn main() {
    let row_count = get_setting("ROWS", 2000);
    let small_times = time_variants(row_count / 10);
    let large_times = time_variants(row_count);
    println!("| | {} rows | {row_count} rows | growth | against the chart |", row_count / 10);
    println!("|---|--:|--:|--:|--:|");
    for (((name, _), small), large) in VARIANTS.iter().zip(small_times).zip(large_times) {
        let times = format!("{} | {}", format_time(small), format_time(large));
        println!("| {name} | {times} | {:.1}× | {:.2}× |", large / small, large / large_times[0]);
    }
}
