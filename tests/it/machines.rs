//! Rerunning a book on another machine.

use crate::simulation::Simulation;
use crate::support::{
    SIMULATED_CHAPTER, TestBook, assert_contains, assert_not_contains, create_simulation_options,
};
use benchbook::{Event, RemeasurePolicy, build_book};
use std::sync::Mutex;

#[test]
fn computer_with_the_same_name_and_other_caches_is_an_error() {
    let book = TestBook::from_chapter("```sh run r\necho 1\n```\n");
    book.run_successfully("build");
    let path = book.read_records().into_keys().find(|path| path.ends_with("machine.yaml")).unwrap();
    book.replace_in_file(&path, "  l1: ", "  l1: 9");
    let records = book.read_records();
    book.run_failing("build --force").assert_prints("from another computer").assert_prints("--label");
    assert_eq!(book.read_records(), records);
    book.run_successfully("build --label other");
}

#[test]
fn status_summarises_a_partly_measured_machine_and_gives_its_short_name() {
    let blocks: String = (0..10).map(|index| format!("```sh run r{index}\necho {index}\n```\n")).collect();
    let book = TestBook::from_chapter(blocks).with_file("chapters/b.md", "```sh run b\n:\n```\n");
    book.run_successfully("build");
    book.run_successfully("build b --label laptop");
    let summary = book
        .run_successfully("status")
        .assert_prints("missing   10 blocks in a.md")
        .assert_never_prints("r9");
    summary.assert_prints("`status --machine laptop` lists them");
    book.run_successfully("status --machine laptop").assert_prints("a.md: r9");
}

#[test]
fn new_machine_estimates_its_time_from_another_machines_records() {
    let book = TestBook::from_chapter(SIMULATED_CHAPTER.replace("cost 5e-6 0", "cost 2 0"));
    let build = |label: &str| {
        let estimates = Mutex::new(Vec::new());
        let elapsed_times = Mutex::new(Vec::new());
        let observer = |event: Event| match event {
            Event::TimeEstimated { remaining, .. } => estimates.lock().unwrap().push(remaining.0),
            Event::BlockFinished { elapsed, .. } => elapsed_times.lock().unwrap().push(elapsed.0),
            _ => {}
        };
        build_book(
            &book.get_path(""),
            None,
            &create_simulation_options(label),
            &Simulation::quiet(1),
            &observer,
        )
        .unwrap();
        (estimates.into_inner().unwrap(), elapsed_times.into_inner().unwrap().iter().sum::<f64>())
    };
    assert!(build("first").0.is_empty());
    // These times are simulated.
    let (estimates, total_time) = build("second");
    assert!((estimates[0] / total_time - 1.0).abs() < 0.2, "{estimates:?} for {total_time} s");
    assert!(estimates[1] < estimates[0]);
}

#[test]
fn timing_has_no_frequency_if_the_probe_could_not_share_its_core() {
    let book = TestBook::from_chapter("```sh bench b\ncost 1e-6 0\n```\n");
    book.build_simulated(&Simulation::quiet(1), RemeasurePolicy::Never, "").assert_exit_code(0);
    assert_contains(&book.read_file("site/a.html"), "GHz");
    book.replace_in_file(&book.find_record_path("b"), "cpu-bound", "unclassified")
        .run_successfully("build --frozen");
    assert_not_contains(&book.read_file("site/a.html"), "GHz");
    assert_not_contains(&book.read_file("site/a.html"), "scaled");
    assert!(book.export_timing("b")["frequency"].is_null());
}

#[test]
fn case_whose_compiler_is_missing_is_skipped_and_named() {
    let book =
        TestBook::from_chapter("```sh bench b\n#| case: here\n:\n#| case: gone\n#| when: rustc\n:\n```\n");
    book.with_env("RUSTC", "no-such-compiler").run_successfully("build").assert_prints("gone needs `rustc`");
}

#[test]
fn two_students_records_merge() {
    let book = TestBook::from_chapter("```sh run r\necho 1\n```\n")
        .with_file("chapters/b.md", "```sh run b\n:\n```\n");
    book.run_successfully("build --label published");
    book.write_file("chapters/book.yaml", "machine: published\n").commit_all();
    for label in ["first", "second"] {
        book.run_git(&format!("checkout -q -b {label} main"));
        book.run_successfully(&format!("build a --label {label}"));
        book.commit_all();
    }
    book.run_git("merge -q --no-edit first");
    book.run_successfully("check");
}
