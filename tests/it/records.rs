//! Stored records: backward compatibility, corrupt and untrusted contents, and `export`.

use crate::support::{SIMULATED_CHAPTER, TestBook, assert_contains, assert_not_contains, find_between};
use std::collections::BTreeMap;

/// A book with real measurements in format 1. Never regenerate it: every later version must read it unchanged.
const FORMAT_1_FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1");

const FORMAT_2_TIMING: &str = "16.72 µs ±2.1% (16.71 16.84 16.62) busy fresh; \
    frequency 3.240 GHz (3.241 3.238 3.240); cpu-bound; rejected 4/64 batches, 1/4 processes";

/// Makes benchbook parse and write each record of `a.md`, by renaming the chapter to `b.md` and pruning.
fn rewrite_records(book: &TestBook) {
    book.rename_file("chapters/a.md", "chapters/b.md").run_successfully("prune");
}

#[track_caller]
fn assert_records_round_trip(book: &TestBook) {
    let expected: BTreeMap<String, String> =
        book.read_records().into_iter().map(|(path, text)| (path.replace("/a/", "/b/"), text)).collect();
    assert!(expected.keys().any(|path| path.contains("/b/")));
    rewrite_records(book);
    assert_eq!(book.read_records(), expected);
}

/// The value of `baseline` in the record or machine file at `path`.
fn read_baseline(book: &TestBook, path: &str) -> String {
    find_between(&book.read_file(path), "\nbaseline: ", "\n").to_owned()
}

#[test]
fn format_1_records_are_fresh_render_and_round_trip() {
    let book = TestBook::empty();
    for (path, bytes) in book.read_directory(FORMAT_1_FIXTURE) {
        book.write_file(&path, bytes);
    }
    book.run_successfully("check").assert_never_prints("warning");
    book.run_successfully("build --frozen");
    for expected in ["BINARY_OP", "hello", "_book/figures/", "trivial", "24 B"] {
        assert_contains(&book.read_article("a"), expected);
    }
    assert_contains(&book.read_file("site/a.html"), "with times scaled to a reference clock frequency");
    assert_records_round_trip(&book);
}

#[test]
fn format_2_records_round_trip_and_malformed_timings_are_rejected() {
    let book = TestBook::from_chapter(SIMULATED_CHAPTER);
    book.build_on_quiet_simulation();
    let path = book.find_record_path("other");
    let measured_record = book.read_file(&path);
    let measured_timing = find_between(&measured_record, "times:\n  call: ", "\n");
    let record = measured_record.replace(measured_timing, FORMAT_2_TIMING);
    for (valid, malformed) in [(" 3.238", ""), ("cpu-bound", "cpu"), ("4/64", "4"), ("GHz", "Hz")] {
        book.write_file(&path, &record).replace_in_file(&path, valid, malformed);
        book.run_failing("check").assert_prints("expected a timing");
    }
    assert_records_round_trip(book.write_file(&path, &record));
}

#[test]
fn baseline_is_written_as_an_integer_and_also_read_as_a_float() {
    let book = TestBook::from_chapter(SIMULATED_CHAPTER);
    book.build_on_quiet_simulation();
    let record = book.read_file(&book.find_record_path("other"));
    for path in [book.find_record_path("machine"), book.find_record_path("other")] {
        let cycles: u64 = read_baseline(&book, &path).parse().expect("the baseline is an integer");
        book.replace_in_file(&path, &format!("baseline: {cycles}"), &format!("baseline: {cycles}.0"));
    }
    assert_eq!(book.build_on_quiet_simulation().stdout, "");
    rewrite_records(&book);
    assert_eq!(book.read_file(&book.find_record_path("other")), record);
}

#[test]
fn corrupt_record_fails_every_command_and_is_not_modified() {
    type Corruption = fn(&str) -> String;
    let cases: [(Corruption, &str); 4] = [
        (|text| format!("<<<<<<< HEAD\n{text}=======\n{text}>>>>>>> topic\n"), "git checkout --ours"),
        (|text| text.replace("format: 2", "format: 99\nnews: 1"), "upgrade benchbook"),
        (|text| text.replace('±', "+"), "restore it from git"),
        (|_| String::new(), "restore it from git"),
    ];
    for (corrupt, expected_hint) in cases {
        let book = TestBook::from_chapter(SIMULATED_CHAPTER);
        book.build_on_quiet_simulation();
        let path = book.find_record_path("other");
        let corrupt_records = book.write_file(&path, corrupt(&book.read_file(&path))).read_records();
        for command in ["build --force", "check", "status", "prune"] {
            book.run_failing(command).assert_prints(&path).assert_prints(expected_hint);
        }
        assert_eq!(book.read_records(), corrupt_records);
    }
}

#[test]
fn records_with_crlf_and_byte_order_mark_stay_fresh() {
    let book = TestBook::from_chapter(SIMULATED_CHAPTER);
    book.build_on_quiet_simulation();
    let site = book.read_directory("site");
    for (path, text) in book.read_records() {
        book.write_file(&path, format!("\u{feff}{}", text.replace('\n', "\r\n")));
    }
    assert_eq!(book.build_on_quiet_simulation().stdout, "");
    assert!(book.read_directory("site") == site);
}

#[test]
fn record_text_is_escaped_in_html_terminal_and_markdown_output() {
    let book = TestBook::from_chapter(SIMULATED_CHAPTER);
    book.build_on_quiet_simulation();
    book.commit_all().replace_in_file(
        &book.find_record_path("other"),
        "measured: 2030-01-01",
        "measured: \"<script>x\"\noutput: \"\\e[2J\\n```\\n<script>x\"",
    );
    book.replace_in_file(&book.find_record_path("machine"), "label: null", "label: <script>x")
        .run_successfully("build --frozen");
    assert_not_contains(&book.read_file("site/a.html"), "<script>x");
    book.run_successfully("diff").assert_never_prints("\x1b");
    let markdown = book.run_successfully("diff --format markdown").stdout;
    let fence_count = markdown.lines().filter(|line| line.trim_start().starts_with("```")).count();
    assert_eq!(fence_count, 2);
}

#[test]
fn export_has_the_documented_shape_in_every_format() {
    let book = TestBook::from_chapter(SIMULATED_CHAPTER);
    book.build_on_quiet_simulation();
    let data = book.read_json_output("export");
    let timing = &data["timings"][6];
    assert_eq!(timing["chapter"], "a.md");
    assert_eq!(timing["bench"], "race");
    assert_eq!(timing["case"], "slow");
    assert_eq!(timing["params"].to_string(), r#"{"n":1000}"#);
    assert_eq!(timing["caveats"].to_string(), "[]");

    let value = &data["values"][0];
    assert_eq!(value["name"], "per_item");
    let [low, estimate, high] = ["low", "value", "high"].map(|key| value[key].as_f64().unwrap());
    assert!(19e-9 < low && low < estimate && estimate < high && high < 22e-9, "{value}");

    let yaml = book.run_successfully("export --format yaml").stdout;
    assert_eq!(serde_yaml::from_str::<serde_json::Value>(&yaml).unwrap(), data);
    // The CSV has a header, 15 timings and one value.
    assert_eq!(book.run_successfully("export --format csv").stdout.lines().count(), 1 + 15 + 1);
    book.replace_in_file("chapters/a.md", "5e-6", "6e-6");
    assert_eq!(
        book.read_json_output("export")["timings"].as_array().unwrap().len(),
        14,
        "a stale timing is omitted"
    );
}
