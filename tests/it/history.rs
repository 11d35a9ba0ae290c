//! `log`: the history of timings and model values.

use crate::simulation::Simulation;
use crate::support::{SIMULATED_CHAPTER, TestBook, assert_contains, find_between};
use benchbook::RemeasurePolicy;
use serde_json::{Value, json};

/// Three commits: the first build, a rerun, and an edit that doubles the cost of `race.slow`.
fn create_book_with_history() -> TestBook {
    let book = TestBook::from_chapter(SIMULATED_CHAPTER);
    book.build_on_quiet_simulation();
    book.commit_all().build_simulated(&Simulation::quiet(2), RemeasurePolicy::Force, "").assert_exit_code(0);
    book.commit_all().replace_in_file("chapters/a.md", "20e-9", "40e-9").build_on_quiet_simulation();
    book.commit_all();
    book
}

/// The field `key` of each entry in the history of `row`.
fn list_field(row: &Value, key: &str) -> Value {
    row["history"].as_array().unwrap().iter().map(|entry| entry[key].clone()).collect()
}

/// `export` rounds to six digits.
#[track_caller]
fn assert_matches_export(entry: &Value, exported: &Value) {
    for key in ["value", "low", "high"] {
        let ratio = entry[key].as_f64().unwrap() / exported[key].as_f64().unwrap();
        assert!((ratio - 1.0).abs() < 1e-5, "{key} differs between {entry} and {exported}");
    }
}

#[test]
fn log_gives_each_step_with_its_commit_and_the_cause_for_that_case() {
    let book = create_book_with_history();
    let commits: Vec<String> = book.run_git("log --reverse --format=%H").lines().map(str::to_owned).collect();
    let log = book.read_json_output("log --format json");
    let slow = &log["timings"][0];
    let identity = json!([slow["chapter"], slow["bench"], slow["case"], slow["params"]]);
    assert_eq!(identity, json!(["a.md", "race", "slow", {"n": 1}]));
    assert_matches_export(&slow["history"][2], &book.export_timing("slow"));
    for row in [slow, &log["values"][0]] {
        assert_eq!(list_field(row, "commit"), json!(commits));
        assert_eq!(list_field(row, "verdict"), json!(["added", "same", "slower"]));
        assert_eq!(list_field(row, "cause"), json!([[], [], ["code changed"]]));
    }
    let fast = &book.read_json_output("log race.fast --format json")["timings"][0];
    assert_eq!(list_field(fast, "cause"), json!([[], [], []]));

    let text = book.run_successfully("log per_item").assert_never_prints("race").stdout;
    assert_contains(&text, "a.md: per_item  ▁▁█  ");
    assert_contains(find_between(&text, &commits[2][..8], "\n"), "code changed; “step”");
    book.run_failing("log rase").assert_prints("`race`");
}

#[test]
fn log_follows_renamed_blocks_and_chapters_whether_or_not_records_moved() {
    let book = create_book_with_history();
    book.rename_file("chapters/a.md", "chapters/b.md");
    book.write_file("chapters/b.md", book.read_file("chapters/b.md").replace("race", "sprint")).commit_all();
    let assert_follows = || {
        let log = book.read_json_output("log b.md --format json");
        assert_eq!(log["timings"][0]["bench"], "sprint");
        for row in [&log["timings"][0], &log["values"][0]] {
            assert_eq!(list_field(row, "verdict"), json!(["added", "same", "slower"]));
        }
    };
    assert_follows();
    book.build_on_quiet_simulation();
    book.commit_all();
    assert_follows();
}

#[test]
fn log_follows_values_that_use_another_chapter() {
    let book = create_book_with_history();
    book.write_file("chapters/b.md", "---\nuses: [a.md]\n---\n```yaml model\ntotal: 2 * per_item\n```\n");
    book.commit_all().replace_in_file("chapters/a.md", "40e-9", "10e-9").build_on_quiet_simulation();
    book.commit_all().replace_in_file("chapters/b.md", "2 *", "3 *").commit_all();
    let total = &book.read_json_output("log total --format json")["values"][0];
    assert_eq!(list_field(total, "verdict"), json!(["added", "faster", "slower"]));
    assert_eq!(list_field(total, "cause"), json!([[], ["code changed"], ["formula changed"]]));
}

#[test]
fn log_skips_unreadable_versions_and_shows_a_merge_as_one_step() {
    let book = create_book_with_history();
    let path = book.find_record_path("other");
    let record = book.read_file(&path);
    book.write_file(&path, "<<<<<<< ours\n").commit_all().write_file(&path, record).commit_all();
    book.run_git("checkout -qb topic");
    for (old_cost, new_cost) in [("5e-6", "7e-6"), ("7e-6", "9e-6")] {
        book.replace_in_file("chapters/a.md", old_cost, new_cost).build_on_quiet_simulation();
        book.commit_all();
    }
    book.run_git("checkout -q main");
    book.run_git("merge -q --no-ff --no-edit topic");
    book.run_successfully("log other").assert_prints("leaves out 1 version").assert_prints("Merge branch");
    let other = &book.read_json_output("log other --format json")["timings"][0];
    assert_eq!(list_field(other, "verdict"), json!(["added", "same", "slower"]));
}

#[test]
fn log_reads_format_1_in_a_subdirectory_and_runs_no_code() {
    let book = TestBook::empty();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1");
    for (path, bytes) in book.read_directory(fixture) {
        book.write_file(&format!("docs/{path}"), bytes);
    }
    book.write_file("docs/chapters/book.yaml", "python: ./missing").commit_all();
    let log = book.read_json_output("--book docs log --format json");
    let export = book.read_json_output("--book docs export --machine linux");
    for (category, name_key) in [("timings", "case"), ("values", "name")] {
        let rows = log[category].as_array().unwrap();
        assert_eq!(rows.len(), export[category].as_array().unwrap().len());
        for (row, exported) in rows.iter().zip(export[category].as_array().unwrap()) {
            assert_eq!([&row[name_key], &row["params"]], [&exported[name_key], &exported["params"]]);
            assert_matches_export(&row["history"][0], exported);
        }
    }
    assert!(!book.get_path("docs/.benchbook").exists());
}

#[test]
fn log_says_how_to_deepen_a_shallow_clone() {
    let origin = create_book_with_history();
    let clone = TestBook::empty();
    clone.run_git(&format!("clone -q --depth=1 file://{} .", origin.get_path("").display()));
    clone.run_successfully("log").assert_prints("git fetch --unshallow").assert_prints("a.md: other");
    TestBook::from_chapter("text").run_failing("log").assert_prints("must be in a git repository");
}
