//! The time and peak memory of `log`, over generated histories of the course. Needs GNU time.
//!
//! Each commit measures one chapter again and edits its prose. `COMMITS` (1000) is the longest history.

mod common;

use common::{BENCHBOOK, Book, format_time, get_median, get_setting, run_command};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs::File;

/// The path and text of each chapter and record of the course.
fn read_course() -> BTreeMap<String, String> {
    let entries = walkdir::WalkDir::new("chapters").into_iter().map(Result::unwrap);
    entries
        .map(|entry| entry.path().to_string_lossy().replace('\\', "/"))
        .filter(|path| path.ends_with(".md") || path.ends_with(".yaml"))
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
        .collect()
}

/// Multiplies the samples of each timing in `record` by `factor`.
fn scale_timings(record: &str, factor: f64) -> String {
    let scale_line = |line: &str| {
        let (summary, remainder) = line.split_once("% (").filter(|(summary, _)| summary.contains('±'))?;
        let (samples, fields) = remainder.split_once(')')?;
        let samples: Vec<String> = samples
            .split(' ')
            .map(|sample| format!("{:.5}", sample.parse::<f64>().unwrap() * factor))
            .collect();
        Some(format!("{summary}% ({}){fields}", samples.join(" ")))
    };
    record.lines().map(|line| scale_line(line).unwrap_or_else(|| line.to_owned()) + "\n").collect()
}

fn create_history(course: &BTreeMap<String, String>, commit_count: usize) -> Book {
    let chapter_stems: Vec<&str> = course
        .keys()
        .filter_map(|path| path.strip_circumfix("chapters/", ".md"))
        .filter(|stem| course.keys().any(|path| path.contains(&format!("/{stem}/"))))
        .collect();
    let mut random = fastrand::Rng::with_seed(1);
    let mut stream = String::new();
    for index in 0..commit_count {
        let time = 1_700_000_000 + index * 3600;
        writeln!(
            stream,
            "commit refs/heads/main\ncommitter bench <bench@example.org> {time} +0000\ndata 4\nstep"
        )
        .unwrap();
        let stem = chapter_stems[index % chapter_stems.len()];
        let factor = (1.0 + 0.01 * random.f64()) * if index > commit_count / 2 { 1.2 } else { 1.0 };
        for (path, text) in course.iter().filter(|(path, _)| index == 0 || path.contains(stem)) {
            let text = if path.ends_with(".md") {
                format!("{text}\nEdit {index}.\n")
            } else {
                scale_timings(text, factor)
            };
            writeln!(stream, "M 100644 inline {path}\ndata {}\n{text}", text.len()).unwrap();
        }
    }
    let book = Book::empty();
    book.write_file("stream", &stream);
    book.run_git("init -q -b main");
    let input = File::open(book.directory.path().join("stream")).unwrap();
    run_command(book.make_command("git", "fast-import --quiet").stdin(input));
    book.run_git("reset -q --hard");
    book
}

fn main() {
    let course = read_course();
    let max_commit_count = get_setting("COMMITS", 1000);
    println!("| commits | format | entries | wall time | peak memory |\n|--:|---|--:|--:|--:|");
    for commit_count in [max_commit_count / 10, max_commit_count] {
        let book = create_history(&course, commit_count);
        let entry_count = book.run_benchbook("log --format json").stdout.matches("\"commit\"").count();
        for format in ["text", "json"] {
            let mut command = book.make_command("time", "-f %M -o peak");
            command.args([BENCHBOOK, "log", "--format", format]);
            let wall_time = format_time(get_median((0..3).map(|_| run_command(&mut command).wall_time)));
            let peak_megabytes = book.read_file("peak").trim().parse::<f64>().unwrap() / 1000.0;
            println!("| {commit_count} | {format} | {entry_count} | {wall_time} | {peak_megabytes:.0} MB |");
        }
    }
}
