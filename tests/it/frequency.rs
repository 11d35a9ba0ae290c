//! Times are published as read, and the clock frequency enters cycles, formulas and comparisons.

use crate::simulation::Simulation;
use crate::support::{TestBook, assert_contains, extract_text, find_between};
use benchbook::RemeasurePolicy;

const CHAPTER: &str = "```sh bench a\ncost 1e-6 0\n```\n```sh bench b\ncost 2e-6 0\n```
```yaml model\nratio: b / a\nper_item: a / 10\na_cycles: cycles(a)\ncycle_ratio: cycles(b) / cycles(a)\n```\n@{{ a }}@";

fn at_frequency(seed: u64, factor: f64) -> Simulation {
    Simulation::quiet(seed).with(|machine| machine.frequency_factor = factor)
}

/// The low end, value and high end of a model value.
fn get_value(book: &TestBook, name: &str) -> [f64; 3] {
    let export = book.read_json_output("export");
    let row = export["values"].as_array().unwrap().iter().find(|row| row["name"] == name).unwrap();
    ["low", "value", "high"].map(|key| row[key].as_f64().unwrap())
}

fn is_near(value: f64, expected: f64) -> bool {
    (value / expected - 1.0).abs() < 0.02
}

#[test]
fn a_slower_clock_gives_a_longer_time_and_the_same_cycles() {
    let book = TestBook::from_chapter(CHAPTER);
    book.build_on_quiet_simulation();
    book.build_simulated(&at_frequency(2, 0.8), RemeasurePolicy::Force, "").assert_exit_code(0);
    let timing = book.export_timing("a");
    let [time, frequency, cycles] = ["value", "frequency", "cycles"].map(|key| timing[key].as_f64().unwrap());
    assert!(is_near(time, 1.25e-6) && is_near(frequency, 2.4e9) && is_near(cycles, 3000.0), "{timing}");
    assert!(is_near(get_value(&book, "a_cycles")[1], 3000.0));
    assert_contains(find_between(&book.read_article("a"), "@<span", ">"), "at 2.40 GHz");
    assert_contains(find_between(&book.read_file("site/a.html"), "Measured on", "</p>"), "at 2.40 GHz");
}

#[test]
fn code_that_waits_has_no_cycle_count() {
    let book = TestBook::from_chapter(CHAPTER);
    let machine = Simulation::quiet(1).with(|machine| machine.is_blocking = true);
    book.build_simulated(&machine, RemeasurePolicy::Never, "")
        .assert_exit_code(0)
        .assert_prints("`a` has no cycle count, because the code waits");
    assert!(book.export_timing("a")["cycles"].is_null() && book.export_timing("a")["frequency"].is_f64());
}

#[test]
fn a_formula_takes_a_difference_in_frequency_into_its_interval() {
    let book = TestBook::from_chapter(CHAPTER);
    book.build_on_quiet_simulation();
    let [low, _, high] = get_value(&book, "ratio");
    assert!(low > 1.9 && high < 2.1, "{low} to {high}");

    book.replace_in_file("chapters/a.md", "2e-6 0", "2e-6 0.0")
        .build_simulated(&at_frequency(2, 0.8), RemeasurePolicy::Never, "")
        .assert_exit_code(0);
    let [low, value, high] = get_value(&book, "ratio");
    assert!(
        is_near(value, 2.5) && (1.9..2.0).contains(&low) && (2.5..2.6).contains(&high),
        "{low} {value} {high}"
    );
    let [low, _, high] = get_value(&book, "cycle_ratio");
    assert!(low > 1.9 && high < 2.1, "{low} to {high}");
    assert_contains(
        find_between(&book.read_file("site/a.html"), "Measured on", "</p>"),
        "at 2.40 to 3.00 GHz",
    );
}

#[test]
fn a_change_that_frequency_explains_is_no_change_on_one_machine() {
    let book = TestBook::from_chapter(CHAPTER);
    book.build_on_quiet_simulation();
    book.commit_all()
        .build_simulated(&at_frequency(2, 0.8), RemeasurePolicy::Refresh, "")
        .assert_exit_code(0);
    assert_contains(&book.read_file(&book.find_record_path("a")), "confirmed");
    book.build_simulated(&at_frequency(3, 0.8), RemeasurePolicy::Force, "").assert_exit_code(0);
    book.run_successfully("diff --exit-code")
        .assert_prints("Timings: 2 same.")
        .assert_prints("Values: 4 same.");
    book.build_simulated(
        &at_frequency(4, 0.8).with(|machine| machine.cost_factor = 1.15),
        RemeasurePolicy::Force,
        "",
    )
    .assert_exit_code(0);
    book.run_failing("diff --exit-code").assert_prints("Timings: 2 slower with no cause.");
}

#[test]
fn a_slower_clock_is_a_real_difference_between_machines() {
    let book = TestBook::from_chapter(CHAPTER);
    book.build_simulated(&at_frequency(1, 1.0), RemeasurePolicy::Never, "fast").assert_exit_code(0);
    book.build_simulated(&at_frequency(2, 0.8), RemeasurePolicy::Never, "slow").assert_exit_code(0);
    book.run_successfully("diff --machines fast slow").assert_prints("Timings: 2 slower.");
}

#[test]
fn a_model_value_named_cycles_keeps_its_meaning() {
    let book = TestBook::from_chapter(
        "```sh bench a\ncost 1e-6 0\n```\n```yaml model\ncycles: 7\n```\n@{{ cycles * 2 }} {{ cycles(a) > 0 }}",
    );
    book.build_on_quiet_simulation();
    assert_contains(&extract_text(&book.read_article("a")), "@14 true");
}
