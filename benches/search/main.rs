//! Times the site's search in a browser, on generated books that it opens from the disk.
//!
//! Needs what the browser tests need. `SIZES` lists the numbers of chapters.

#[path = "../common/mod.rs"]
mod common;

use common::chapters::generate_chapter;
use common::{Book, format_time, get_median, run_command};
use serde::Deserialize;
use std::process::Command;

const TYPING_SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/search/type-queries.mjs");

/// The output of `TYPING_SCRIPT`.
#[derive(Deserialize)]
struct SearchTimes {
    load_seconds: f64,
    /// Each prefix of each query, with the seconds until its results were laid out.
    keystrokes: Vec<(String, f64)>,
}

fn measure_search(chapter_count: usize) {
    let book = Book::empty();
    for number in 1..=chapter_count {
        // Real text has characters outside Latin-1, for which JavaScript engines use wider strings.
        let chapter = generate_chapter(number).replace("with *stress*", "— with Schrödinger’s α *stress*");
        book.write_file(&format!("chapters/{number}.md"), &chapter);
    }
    book.run_benchbook("build");

    let last_chapter = generate_chapter(chapter_count);
    let phrase = last_chapter.split(' ').skip(20).take(4).collect::<Vec<_>>().join(" ");
    let queries = [
        &phrase,
        "schrodinger",
        "adds up squares",
        "section 3",
        "enumerate(values)",
        "eternally absent",
        "e t a o",
    ];
    let mut command = Command::new("node");
    command.arg(TYPING_SCRIPT).arg(book.directory.path().join("site/index.html")).args(queries);
    let times: SearchTimes = serde_json::from_str(&run_command(&mut command).stdout).unwrap();

    let (slowest_query, slowest_seconds) =
        times.keystrokes.iter().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
    println!(
        "| {chapter_count} | {:.1} MB | {} | {} | {} (`{slowest_query}`) |",
        book.read_file("site/_book/search.js").len() as f64 / 1e6,
        format_time(times.load_seconds),
        format_time(get_median(times.keystrokes.iter().map(|(_, seconds)| *seconds))),
        format_time(*slowest_seconds),
    );
}

fn main() {
    println!("| chapters | index | loading it | median keystroke | slowest keystroke |");
    println!("|--:|--:|--:|--:|--:|");
    for chapter_count in std::env::var("SIZES").unwrap_or("20 200 2000".into()).split(' ') {
        measure_search(chapter_count.parse().unwrap());
    }
}
