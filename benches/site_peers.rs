//! Compares benchbook with mdBook and Quarto on generated books, then times each command on books with records.
//!
//! Needs `mdbook`, `quarto` and GNU `time` on PATH. `SIZES` lists the numbers of chapters.
//! `OTHER_BENCHBOOK` names a second benchbook executable to include.

mod common;

use common::chapters::generate_chapter;
use common::{BENCHBOOK, Book, format_time, get_median, run_command};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;

/// Runs of each build, of which the median is reported.
const BUILD_REPETITIONS: usize = 5;
/// Runs of each command on a book with records, of which the median is reported.
const COMMAND_REPETITIONS: usize = 7;

/// A site generator to time.
struct Tool {
    name: &'static str,
    program: &'static str,
    arguments: &'static str,
    output_directory: &'static str,
    /// The number of builds for a book with the given number of chapters. Slow builds run once or not at all.
    get_build_count: fn(usize) -> usize,
}

const BENCHBOOK_TOOL: Tool = Tool {
    name: "benchbook",
    program: BENCHBOOK,
    arguments: "build",
    output_directory: "site",
    get_build_count: |_| BUILD_REPETITIONS,
};
const TOOLS: [Tool; 3] = [
    BENCHBOOK_TOOL,
    Tool {
        name: "mdBook",
        program: "mdbook",
        arguments: "build md",
        output_directory: "md/book",
        get_build_count: |chapter_count| if chapter_count <= 200 { BUILD_REPETITIONS } else { 1 },
    },
    Tool {
        name: "Quarto",
        program: "quarto",
        arguments: "render quarto",
        output_directory: "quarto/_book",
        get_build_count: |chapter_count| if chapter_count <= 20 { 1 } else { 0 },
    },
];

/// The resources that one build used.
struct BuildCost {
    seconds: f64,
    peak_megabytes: f64,
}

/// Generates one directory with the same chapters in the layout of each tool.
fn generate_book(chapter_count: usize) -> Book {
    let book = Book::empty();
    let mut mdbook_summary = String::new();
    let mut quarto_config =
        "project: {type: book}\nbook:\n  title: Generated\n  chapters:\n    - index.md\n".to_owned();
    for number in 1..=chapter_count {
        let chapter = generate_chapter(number);
        for directory in ["chapters", "md/src", "quarto"] {
            book.write_file(&format!("{directory}/{number}.md"), &chapter);
        }
        mdbook_summary += &format!("- [Chapter {number}]({number}.md)\n");
        quarto_config += &format!("    - {number}.md\n");
    }
    book.write_file("md/book.toml", "[book]\ntitle = \"Generated\"\n[output.html]\nmathjax-support = true\n");
    book.write_file("md/src/SUMMARY.md", &mdbook_summary);
    book.write_file("quarto/_quarto.yml", &quarto_config);
    book.write_file("quarto/index.md", "# Preface\n");
    book
}

/// The contents of every file below `directory`, keyed by relative path.
fn read_directory(book: &Book, directory: &str) -> BTreeMap<PathBuf, Vec<u8>> {
    let root = book.directory.path().join(directory);
    walkdir::WalkDir::new(&root)
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| {
            (entry.path().strip_prefix(&root).unwrap().to_owned(), std::fs::read(entry.path()).unwrap())
        })
        .collect()
}

fn run_clean_build(book: &Book, tool: &Tool) -> BuildCost {
    for directory in [tool.output_directory, ".benchbook"] {
        std::fs::remove_dir_all(book.directory.path().join(directory)).ok();
    }
    let mut command = book.make_command("time", "-f %M -o peak");
    command.arg(tool.program).args(tool.arguments.split(' '));
    let seconds = run_command(&mut command).wall_time;
    let peak_kilobytes: f64 = book.read_file("peak").trim().parse().unwrap();
    BuildCost { seconds, peak_megabytes: peak_kilobytes / 1000.0 }
}

/// The median seconds for benchbook to rebuild after one edit. Asserts that the site equals a clean build.
fn measure_rebuild(book: &Book) -> f64 {
    book.run_benchbook("build");
    let seconds = get_median((0..BUILD_REPETITIONS).map(|index| {
        book.write_file("chapters/7.md", &format!("{}Edit {index}.\n", generate_chapter(7)));
        book.run_benchbook("build").wall_time
    }));
    let rebuilt_site = read_directory(book, "site");
    run_clean_build(book, &BENCHBOOK_TOOL);
    assert!(rebuilt_site == read_directory(book, "site"), "a rebuild differs from a clean build");
    seconds
}

/// Builds a generated book with each tool in rotation, and prints a table row for each tool.
fn compare_tools(chapter_count: usize) {
    let book = generate_book(chapter_count);
    let other_benchbook = std::env::var("OTHER_BENCHBOOK").ok().map(|path| Tool {
        name: "other benchbook",
        program: path.leak(),
        arguments: "build --out other",
        output_directory: "other",
        ..BENCHBOOK_TOOL
    });
    let tools: Vec<Tool> = TOOLS.into_iter().chain(other_benchbook).collect();
    let mut costs_by_tool: Vec<Vec<BuildCost>> = tools.iter().map(|_| Vec::new()).collect();
    for repetition in 0..BUILD_REPETITIONS {
        for (tool, costs) in tools.iter().zip(&mut costs_by_tool) {
            if repetition < (tool.get_build_count)(chapter_count) {
                costs.push(run_clean_build(&book, tool));
            }
        }
    }
    let rebuild_seconds = measure_rebuild(&book);
    for (tool, costs) in tools.iter().zip(&costs_by_tool).filter(|(_, costs)| !costs.is_empty()) {
        let build_time = format_time(get_median(costs.iter().map(|cost| cost.seconds)));
        let peak_megabytes = get_median(costs.iter().map(|cost| cost.peak_megabytes));
        let site_bytes: usize = read_directory(&book, tool.output_directory).values().map(Vec::len).sum();
        let rebuild_time =
            if tool.program == BENCHBOOK { format_time(rebuild_seconds) } else { String::new() };
        println!(
            "| {chapter_count} | {} | {build_time} | {peak_megabytes:.0} MB | {:.1} MB | {rebuild_time} |",
            tool.name,
            site_bytes as f64 / 1e6
        );
    }
}

/// A block of ten timings, and a sentence that uses two of them.
fn generate_block(name: &str) -> String {
    format!(
        "```sh bench {name}\n#| sweep: {{n: 1..100}}\n#| case: a\n: $((n + 1))\n#| case: b\ntest $n -gt 0\n```\n\n\
         {{{{ {name}.a(n=1) / {name}.b(n=1) }}}}\n\n"
    )
}

/// Generates 200 blocks with records on five machines. Each machine's records are copies of one measurement.
fn generate_book_with_records() -> Book {
    const MACHINE_COUNT: usize = 5;
    const CHAPTER_COUNT: usize = 20;
    const BLOCKS_PER_CHAPTER: usize = 10;

    let book = Book::with_chapter(&generate_block("b0"));
    for index in 0..MACHINE_COUNT {
        book.run_benchbook(&format!("build --label m{index}"));
    }
    for (path, record) in read_directory(&book, "chapters/_measurements") {
        if !path.ends_with("b0.yaml") {
            continue;
        }
        let machine_name = path.iter().next().unwrap().display();
        let record = String::from_utf8(record).unwrap();
        for chapter in 0..CHAPTER_COUNT {
            for block in 0..BLOCKS_PER_CHAPTER {
                book.write_file(
                    &format!("chapters/_measurements/{machine_name}/{chapter}/b{block}.yaml"),
                    &record,
                );
            }
        }
    }
    let chapter_text: String =
        (0..BLOCKS_PER_CHAPTER).map(|block| generate_block(&format!("b{block}"))).collect();
    for chapter in 0..CHAPTER_COUNT {
        book.write_file(&format!("chapters/{chapter}.md"), &chapter_text);
    }
    book.write_file("chapters/book.yaml", "machine: m0");
    book.commit();
    book
}

/// The median wall time of `command`, in seconds.
fn measure_command(command: &mut Command) -> f64 {
    get_median((0..COMMAND_REPETITIONS).map(|_| run_command(command).wall_time))
}

fn print_command_times() {
    let large_book = generate_book_with_records();
    println!("\n| command | the course | 1,000 records on 5 machines |\n|---|--:|--:|");
    for arguments in ["build", "build --frozen", "check", "diff", "status", "export"] {
        let mut course_command = large_book.make_benchbook_command(arguments);
        course_command.current_dir(env!("CARGO_MANIFEST_DIR")).env_remove("BENCHBOOK_PYTHON");
        let mut large_book_command = large_book.make_benchbook_command(&format!("{arguments} --label m0"));
        let course_time = format_time(measure_command(&mut course_command));
        let large_book_time = format_time(measure_command(&mut large_book_command));
        println!("| `{arguments}` | {course_time} | {large_book_time} |");
    }
}

fn main() {
    println!("| chapters | tool | clean build | peak memory | site | rebuild after one edit |");
    println!("|--:|---|--:|--:|--:|--:|");
    for chapter_count in std::env::var("SIZES").unwrap_or("20 200 2000".into()).split(' ') {
        compare_tools(chapter_count.parse().unwrap());
    }
    print_command_times();
}
