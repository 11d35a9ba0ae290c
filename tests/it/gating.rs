//! What a reviewer sees first in a report, `--fail-on`, and the paired comparison.

use crate::simulation::Simulation;
use crate::snapshots::assert_snapshot;
use crate::support::{SIMULATED_CHAPTER, TestBook, assert_contains, create_simulation_options};
use benchbook::{Project, RemeasurePolicy};
use serde_json::{Value, json};

const OUTCOMES: [&str; 3] = ["slower", "false-claim", "stale"];

fn create_committed_book(chapter: &str) -> TestBook {
    let book = TestBook::from_chapter(chapter);
    book.build_on_quiet_simulation();
    book.commit_all();
    book
}

/// The outcomes for which `diff` with `arguments` exits with 1.
fn list_outcomes(book: &TestBook, arguments: &str) -> Vec<&'static str> {
    let is_failing =
        |outcome: &&str| book.run_benchbook(&format!("diff {arguments} --fail-on {outcome}")).exit_code == 1;
    OUTCOMES.into_iter().filter(is_failing).collect()
}

/// The Markdown report, with the local machine's title replaced.
fn read_report(book: &TestBook) -> String {
    let report = book.run_successfully("diff --format markdown").stdout;
    let title = report.lines().filter_map(|line| line.strip_prefix("### ")).nth(1).unwrap();
    report.replace(title, "MACHINE")
}

fn rebuild(book: &TestBook, machine: &Simulation) {
    book.build_simulated(machine, RemeasurePolicy::Force, "").assert_exit_code(0);
}

#[test]
fn rerun_of_unchanged_code_has_its_own_section_and_fails_nothing() {
    let book = create_committed_book(SIMULATED_CHAPTER);
    rebuild(&book, &Simulation::scaled(2, 1.3));
    assert_eq!(list_outcomes(&book, ""), [""; 0]);
    assert_snapshot("review_rerun", &read_report(&book));
}

#[test]
fn slower_case_is_named_alone_although_its_neighbour_moved_too() {
    let book = create_committed_book(SIMULATED_CHAPTER);
    book.replace_in_file("chapters/a.md", "20e-9", "24e-9");
    book.build_simulated(&Simulation::scaled(2, 1.1), RemeasurePolicy::Never, "").assert_exit_code(0);
    assert_eq!(list_outcomes(&book, ""), ["slower"]);
    assert_snapshot("review_slower", &read_report(&book));
    let timing = &book.read_json_output("diff --format json")["timings"][0];
    let [low, ratio, high] = ["ratio_low", "ratio", "ratio_high"].map(|key| timing[key].as_f64().unwrap());
    assert!(1.25 < low && low < ratio && ratio < high && high < 1.4, "{timing}");
}

#[test]
fn stale_block_and_then_false_claim_lead_the_report() {
    let book = create_committed_book(SIMULATED_CHAPTER);
    book.replace_in_file("chapters/a.md", "20e-9", "5e-9");
    assert_eq!(list_outcomes(&book, ""), ["stale"]);
    book.run_successfully("diff --exit-code");
    assert_snapshot("review_stale", &read_report(&book));
    book.build_on_quiet_simulation();
    assert_eq!(list_outcomes(&book, ""), ["false-claim"]);
    assert_snapshot("review_false_claim", &read_report(&book));
    assert_eq!(list_outcomes(book.commit_all(), ""), [""; 0]);
    assert_eq!(list_outcomes(&book, "HEAD~..HEAD"), ["false-claim"]);
    book.run_benchbook("diff --fail-on slow").assert_exit_code(2);
}

#[test]
fn edit_of_a_setup_function_is_a_cause_only_for_the_cases_that_reach_it() {
    let chapter = "```python setup\ndef inner(): return 1\ndef outer(): return inner()\ndef other(): return 2\n\
                   def indirect(): return 3\n```\n\
                   ```python bench b\n#| sweep: {n: [1]}\n#| case: one\nouter()\n#| case: two\nother()\n```\n";
    let book = create_committed_book(chapter);
    for (old_text, new_text, expected) in [
        ("return 1", "return 4", json!({"one": ["setup changed"], "two": []})),
        ("return 3", "return 4", json!({"one": ["setup changed"], "two": ["setup changed"]})),
        ("def inner", "# Comment.\ndef inner", json!({"one": [], "two": []})),
        ("case: two", "case: two\n#| env: {A: b}", json!({"one": [], "two": ["options changed"]})),
    ] {
        book.write_file("chapters/a.md", chapter.replace(old_text, new_text));
        rebuild(&book, &Simulation::quiet(2));
        let report = book.read_json_output("diff --format json");
        let timings = report["timings"].as_array().unwrap().iter();
        let causes: Value =
            timings.map(|timing| (timing["case"].as_str().unwrap(), timing["cause"].clone())).collect();
        assert_eq!(causes, expected, "{new_text}");
    }
}

#[test]
fn busy_timing_is_shown_on_the_old_side_with_the_next_step() {
    let book = TestBook::from_chapter("```sh bench b\ncost 5e-6 0\n```\n");
    rebuild(&book, &Simulation::quiet(1).with(|machine| machine.preempted_until = f64::MAX));
    book.commit_all().replace_in_file("chapters/a.md", "5e-6", "6e-6").build_on_quiet_simulation();
    book.run_successfully("diff --fail-on slower")
        .assert_prints("1 case unsure")
        .assert_prints("(busy) → ")
        .assert_prints("`benchbook diff --measure HEAD`");
    assert_eq!(book.read_json_output("diff --format json")["timings"][0]["caveats_before"], json!(["busy"]));
}

#[test]
fn partly_measured_machine_is_summarised_and_fails_nothing() {
    let book = create_committed_book(SIMULATED_CHAPTER);
    let name = book.read_json_output("export")["machine"].as_str().unwrap().to_owned();
    book.build_simulated(&Simulation::scaled(2, 2.0), RemeasurePolicy::Never, "laptop").assert_exit_code(0);
    std::fs::remove_file(book.get_path(&format!("chapters/_measurements/{name}-laptop/a/race.yaml")))
        .unwrap();
    book.write_file("chapters/book.yaml", format!("machine: {name}"));
    assert_eq!(list_outcomes(&book, ""), [""; 0]);
    assert_eq!(list_outcomes(&book, "--machine laptop"), ["stale"]);
    for machines in [format!("{name} laptop"), format!("laptop {name}")] {
        book.run_successfully(&format!("diff --machines {machines}"))
            .assert_prints("the 1 block that both machines have measured")
            .assert_prints(", laptop: 1 block.")
            .assert_never_prints("race")
            .assert_never_prints("five times");
    }
}

#[test]
fn markdown_fits_in_a_github_comment() {
    let write_block = |index| format!("```sh run r{index}\nyes 'old {}' | head -50\n```\n", "<".repeat(190));
    let book = TestBook::from_chapter((0..3).map(write_block).collect::<String>());
    book.run_successfully("build");
    book.commit_all().write_file("chapters/a.md", book.read_file("chapters/a.md").replace("old", "new"));
    let claims: String =
        (0..300).map(|index| format!("{{{{ claim('{index} {}', 1 > 2) }}}}\n\n", "<".repeat(900))).collect();
    book.write_file("chapters/b.md", claims).run_successfully("build");
    let report = book.run_successfully("diff --format markdown").stdout;
    assert!(report.len() <= 65_536, "{} bytes", report.len());
    assert!(report.starts_with("### 300 claims now false, 3 outputs changed\n"));
    assert_contains(report.lines().nth(9).unwrap(), "**Output:**");
    assert_contains(&report, "The output of a.md: r2 changed");
}

#[test]
fn measured_diff_fails_on_a_false_claim_and_on_stale_records() {
    let book = TestBook::from_chapter("```python run r\nrecord(x=1)\n```\n{{ claim('small', r.x < 5) }}");
    book.run_successfully("build");
    book.commit_all().run_successfully("diff --measure").assert_prints("No block's code");
    book.replace_in_file("chapters/a.md", "x=1", "x=9");
    assert_eq!(list_outcomes(&book, "--measure"), ["false-claim", "stale"]);
}

/// The timings of `diff --measure` on a simulated `machine`.
fn measure_timings(book: &TestBook, machine: &Simulation) -> Vec<Value> {
    let project = Project::open(&book.get_path("")).unwrap();
    let output = benchbook::measure_diff(&project, "HEAD", &create_simulation_options(""), machine, &|_| ());
    output.unwrap().reports[0].timings.iter().map(|timing| json!(timing)).collect()
}

#[test]
fn paired_comparison_detects_2_percent_under_intermittent_and_steady_contention() {
    let book = create_committed_book(
        "```sh bench b\n#| case: edited\ncost 5e-6 0\n#| case: kept\ncost 3e-6 0\n```\n",
    );
    book.replace_in_file("chapters/a.md", "5e-6", "5.1e-6");
    let mut covering_count = 0;
    for seed in 0..10 {
        let mut machine = Simulation::noisy(seed);
        machine.contended_until = if seed % 5 == 0 { f64::MAX } else { 0.0 };
        let timings = measure_timings(&book, &machine);
        let verdicts: Value =
            timings.iter().map(|timing| json!([timing["case"], timing["verdict"]])).collect();
        assert_eq!(verdicts, json!([["edited", "slower"], ["kept", "same"]]), "seed {seed}");
        for (timing, expected) in timings.iter().zip([1.02, 1.0]) {
            let [low, high] = ["ratio_low", "ratio_high"].map(|key| timing[key].as_f64().unwrap());
            assert!(high / low < 1.015, "seed {seed}: {low} to {high}");
            covering_count += usize::from((low..=high).contains(&expected));
        }
    }
    // Stopping on the width brings coverage to about 93 %, at which fewer than 16 has a probability of 1 %.
    assert!(covering_count >= 16, "{covering_count} of 20 intervals cover the true ratio");
}

#[test]
fn paired_comparison_matches_the_points_and_cases_that_both_sides_have() {
    let chapter = "```sh bench b\n#| sweep: {n: [1, 2]}\n#| case: one\ncost 0 5e-6\n```\n";
    let book = create_committed_book(chapter);
    book.write_file("chapters/a.md", chapter.replace("[1, 2]}", "[2, 3]}\n#| case: two\ncost 0 1e-6"));
    let mut verdicts: Vec<String> = measure_timings(&book, &Simulation::quiet(1))
        .iter()
        .map(|timing| {
            format!("{} {} {}", timing["case"], timing["params"]["n"], timing["verdict"]).replace('"', "")
        })
        .collect();
    verdicts.sort();
    assert_eq!(verdicts, ["one 1 removed", "one 2 same", "one 3 added", "two 2 added", "two 3 added"]);
}
