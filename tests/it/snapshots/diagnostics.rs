//! Rendered errors and warnings, one snapshot per topic. Each case is headed by its input.

use super::{assert_snapshot, copy_showcase};
use crate::support::TestBook;

/// The files of a book, as pairs of a path below `chapters/` and its content.
type Files<'a> = &'a [(&'a str, &'a str)];

const CHECK_COMMAND: &str = "check --allow-stale";

/// Formats `heading`, then the exit status and output of `command`.
fn format_case(heading: &str, book: &TestBook, command: &str) -> String {
    let outcome = book.run_benchbook(command);
    let output = outcome.stdout + &outcome.stderr;
    assert!(matches!(outcome.exit_code, 0 | 1), "exit status {} for:\n{heading}{output}", outcome.exit_code);
    assert!(output.contains("error") || output.contains("warning"), "no diagnostic for:\n{heading}{output}");
    format!("{}\n{heading}--- exit status {}\n{}\n\n", "=".repeat(40), outcome.exit_code, output.trim_end())
}

fn check_book(files: Files) -> String {
    let book = TestBook::empty();
    let mut heading = String::new();
    for (path, content) in files {
        book.write_file(&format!("chapters/{path}"), content);
        heading += &format!("--- {path}\n{}\n", content.trim_end());
    }
    format_case(&heading, &book, CHECK_COMMAND)
}

/// Checks each of `chapters` as the only chapter of a book.
fn check_chapters(chapters: &[&str]) -> String {
    chapters.iter().map(|chapter| check_book(&[("a.md", chapter)])).collect()
}

/// Copies the showcase's timings chapter and records, without the claims, which emit diagnostics of their own.
fn copy_timings() -> TestBook {
    let showcase = copy_showcase();
    let chapter = showcase.read_file("chapters/timings.md");
    let book = TestBook::empty()
        .with_file("chapters/timings.md", chapter.split_once("```yaml model").unwrap().0)
        .with_file("chapters/constants.py", showcase.read_file("chapters/constants.py"));
    for (path, content) in showcase.read_records() {
        if path.contains("-primary/") && !path.contains("/reference/") {
            book.write_file(&path, content);
        }
    }
    book
}

/// Checks each of `suffixes` at the end of the timings chapter, where it can refer to measured blocks.
fn check_with_records(suffixes: &[&str]) -> String {
    let check_suffix = |suffix| {
        let book = copy_timings();
        book.write_file("chapters/timings.md", book.read_file("chapters/timings.md") + suffix);
        format_case(&format!("--- appended to timings.md\n{suffix}\n"), &book, CHECK_COMMAND)
    };
    suffixes.iter().copied().map(check_suffix).collect()
}

#[test]
fn reports_book_errors() {
    let chapters = check_chapters(&[
        "```python bnech x\n1\n```",
        "```python bench\n1\n```",
        "```ruby bench x\n1\n```",
        "```python bench 1x\n1\n```",
        "```sh run x\n:\n```\n```sh run x\n:\n```",
        "---\ntitle: x\n\ntext",
        "---\ntitel: x\n---",
        "---\nuses: [missing.md]\n---",
        "$$\na + \\nosuch\n$$",
    ]);
    let books: &[Files] = &[
        &[("a.md", "---\nuses: [b.md]\n---\n"), ("b.md", "---\nuses: [a.md]\n---\n")],
        &[("index.md", "# A"), ("README.md", "# B")],
        &[("a.md", "# A"), ("book.yaml", "chapters: [b.md]")],
        &[("a.md", "# A"), ("book.yml", "title: A")],
    ];
    assert_snapshot(
        "diagnostics_book",
        &(chapters + &books.iter().copied().map(check_book).collect::<String>()),
    );
}

#[test]
fn reports_option_and_sweep_errors() {
    let output = check_chapters(&[
        "```python bench x\n#| swep: {n: 1}\n1\n```",
        "```python bench x\n#| flags: -O2\n1\n```",
        "```python bench x\n#| timeout: soon\n1\n```",
        "```python bench x\n#| show: hidden\n1\n```",
        "```python bench x\n#| case: a\n#| agree: true\n1\n```",
        "```python bench x\n#| case: a\n#| case: b\n1\n```",
        "```python bench x\n#| case: a\n1\n#| case: a\n2\n```",
        "```python run x\n#| case: a\n1\n```",
        "```python bench x\n#| sweep: {n: 10..1}\n1\n```",
        "```python bench x\n#| sweep: {n: 0..10 x2}\n1\n```",
        "```python bench x\n#| sweep: {n: [1,000]}\n1\n```",
        "```python bench x\n#| sweep: {n: 1..9}\n#| case: a\n#| sweep: {n: [2]}\n1\n```",
        "```python bench x\n#| sweep: {a: 1..99 +1, b: 1..99 +1}\n1\n```",
    ]);
    assert_snapshot("diagnostics_options", &output);
}

#[test]
fn reports_yaml_errors() {
    let output = check_chapters(&[
        "```yaml chart c\nof: x\ncaption: {{ a }} is it\n```",
        "```yaml chart c\nof: x\ncaption: Note: this\n```",
        "```yaml chart c\nof: x\ncaption: Run #3\n```",
        "```yaml model\na: {is: 1, means: one, two}\n```",
        "```yaml model\na: 1\nb: 2\na: 3\n```",
        "```yaml model\na:\n\tis: 1\n```",
        "---\ntitle:\u{a0}x\n---",
    ]);
    assert_snapshot("diagnostics_yaml", &output);
}

#[test]
fn reports_expression_errors() {
    let without_records = check_chapters(&[
        "{{ 1\n\n}}",
        "{{ (1 + }}",
        "{{ 2 ^ 3 }}",
        "{{ 1 ns + 2 }}",
        "{{ 1 / 0 }}",
        "{{ sqr(4) }} and {{ within(1) }}",
        "{{ 1 | digts(2) }} and {{ 1 | unit(ms) }}",
        "{{ claim('text', 3) }}",
        "```yaml model\nspeed: 1\n```\n\n{{ sped }}",
        "```yaml model\na: b\nb: a\n```",
    ]);
    let with_records = check_with_records(&[
        "{{ find.scan(n=7) }}",
        "{{ find.sacn(n=1) }}",
        "{{ find.scan }}",
        "{{ memory(startup) }}",
    ]);
    assert_snapshot("diagnostics_expressions", &(without_records + &with_records));
}

#[test]
fn reports_chart_and_estimate_errors() {
    let without_records = check_chapters(&[
        "```yaml chart c\ncaption: Empty\n```",
        "```yaml chart c\nof: x\nkind: pie\n```",
        "```yaml chart c\nof: x\nper: n\nrate: n\n```",
        "```yaml chart c\nof: {a: 1 ms, b: 2 ms}\nkind: bar\nmarks: {limit: 1 KiB}\n```",
        "```yaml estimates e\ncaption: Empty\n```",
        "```yaml estimates e\nrows:\n  - task: A\n```",
        "```yaml estimates e\nrows:\n  - {task: A, predicted: 1 s, measured: 1 s, fraction: 2}\n```",
        "```yaml xray x\nfunctions: [total]\n```",
    ]);
    let with_records = check_with_records(&[
        "```yaml chart c\nof: find\nat: {m: 1}\n```",
        "```yaml chart c\nof: startup\nkind: line\n```",
        "```yaml chart c\nof: [find.scan, find.size]\n```",
        "```yaml estimates e\nrows:\n  - {task: A, predicted: 2 * startup, measured: startup}\n```",
    ]);
    assert_snapshot("diagnostics_charts", &(without_records + &with_records));
}

#[test]
fn reports_link_errors() {
    let chapters = check_chapters(&[
        "[text](missing.md)",
        "# Title\n\n## Section\n\n[](#sectoin)",
        "<img src=\"missing.png\">",
        "[text](../outside.txt)",
    ]);
    let hidden_file = check_book(&[("a.md", "[text](.hidden)"), (".hidden", "content")]);
    assert_snapshot("diagnostics_links", &(chapters + &hidden_file));
}

#[test]
fn reports_record_errors() {
    let replacements = [
        ("find", "format: 1", "format: 99"),
        ("find", "format: 1", "<<<<<<< HEAD\nformat: 1\n=======\nformat: 1\n>>>>>>> other"),
        ("find", "format: 1", "format: [1"),
        ("find", "times:\n", "times:\n  scan n=0: fast\n"),
        ("find", "python: 3.11.7", "python: 3.11.6"),
        ("machine", "cores: 2", "cores: many"),
    ];
    let mut output = String::new();
    for (file_stem, from, to) in replacements {
        let book = copy_timings();
        book.replace_in_file(&book.find_record_path(file_stem), from, to);
        output += &format_case(&format!("--- {file_stem}.yaml: {from:?} -> {to:?}\n"), &book, "check");
    }
    let book = copy_timings();
    book.replace_in_file("chapters/timings.md", "import fractions", "import decimal");
    for command in ["check", CHECK_COMMAND] {
        output +=
            &format_case(&format!("--- `{command}` after editing the code of `startup`\n"), &book, command);
    }
    for command in ["check --machine tertiary", "diff --machines ary primary"] {
        output += &format_case(&format!("--- `{command}` on the showcase\n"), &copy_showcase(), command);
    }
    assert_snapshot("diagnostics_records", &output);
}
