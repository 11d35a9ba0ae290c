//! The cost of observing dependencies: to `status`, and to measuring the course.
//!
//! `cargo bench --bench dependencies`. `OTHER_BENCHBOOK` names an executable to compare `status` with.
//! `COURSE=1` also measures the course twice, with and without tracing, which takes ten minutes.

mod common;

use common::{Book, format_time, get_median, get_setting, run_command};
use std::io::Write;
use std::path::Path;

const STATUS_RUN_COUNT: usize = 21;
const BLOCK_COUNT: usize = 50;
const DATA_MEBIBYTES: usize = 1024;

fn main() {
    let executables: Vec<String> =
        std::iter::once(common::BENCHBOOK.into()).chain(std::env::var("OTHER_BENCHBOOK")).collect();
    let python_blocks: String = (0..BLOCK_COUNT)
        .map(|index| format!("```python run r{index}\nimport numpy\nprint({index})\n```\n"))
        .collect();
    compare_status(&executables, &format!("{BLOCK_COUNT} blocks that import NumPy"), || {
        Book::with_chapter(&python_blocks)
    });
    compare_status(&executables, "one block that reads 1 GiB", create_data_book);
    if get_setting("COURSE", 0) == 1 {
        compare_course();
    }
}

fn create_data_book() -> Book {
    let book = Book::with_chapter("```python run r\nprint(len(open('data.bin', 'rb').read(9)))\n```\n");
    let mut file = std::fs::File::create(book.directory.path().join("chapters/data.bin")).unwrap();
    let chunk: Vec<u8> = std::iter::repeat_with(|| fastrand::u8(..)).take(1 << 20).collect();
    (0..DATA_MEBIBYTES).for_each(|_| file.write_all(&chunk).unwrap());
    book
}

/// Each executable builds a book of its own, and their runs of `status` alternate.
fn compare_status(executables: &[String], title: &str, create_book: impl Fn() -> Book) {
    let books: Vec<Book> = executables
        .iter()
        .map(|executable| Book { executable: executable.clone(), ..create_book() })
        .collect();
    books.iter().for_each(|book| _ = book.run_benchbook("build"));
    let mut times = vec![Vec::new(); books.len()];
    for _ in 0..STATUS_RUN_COUNT {
        for (book, times) in books.iter().zip(&mut times) {
            let output = book.run_benchbook("status");
            assert!(
                !output.stdout.contains("stale") && !output.stdout.contains("unverified"),
                "{}",
                output.stdout
            );
            times.push(output.wall_time);
        }
    }
    let medians: Vec<String> = times.into_iter().map(|times| format_time(get_median(times))).collect();
    println!("status, {title}: {}", medians.join(", against "));
}

/// Alternates chapter by chapter, so that both sides meet the same noise.
fn compare_course() {
    let course = Path::new(env!("CARGO_MANIFEST_DIR")).join("chapters");
    let sides = ["1", "0"].map(|observes| {
        let book = Book::empty();
        run_command(book.make_command("cp", "-R").arg(&course).arg("."));
        book.commit();
        // This installs the requirements, and has no blocks.
        book.run_benchbook("build index");
        (book, observes)
    });
    let mut names: Vec<_> = course.read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.retain(|name| name.to_string_lossy().ends_with(".md"));
    names.sort();
    let mut total_times = [0.0; 2];
    for (chapter_index, name) in names.iter().enumerate() {
        for side_index in [chapter_index % 2, 1 - chapter_index % 2] {
            let (book, observes) = &sides[side_index];
            let mut command = book.make_benchbook_command("build --force");
            total_times[side_index] +=
                run_command(command.arg(name).env("BENCHBOOK_OBSERVE", observes)).wall_time;
        }
    }
    let [traced_time, untraced_time] = total_times;
    println!(
        "course: {traced_time:.0} s with tracing, {untraced_time:.0} s without, a ratio of {:.2}",
        traced_time / untraced_time
    );
    for (book, observes) in &sides {
        for arguments in ["check", "diff --fail-on slower"] {
            let output = book.make_benchbook_command(arguments).output().unwrap();
            let text = String::from_utf8_lossy_owned([output.stdout, output.stderr].concat());
            println!("`{arguments}` with BENCHBOOK_OBSERVE={observes}: {}\n{text}", output.status);
        }
    }
}
