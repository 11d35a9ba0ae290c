//! Scheduling, stopping and waiting, on the simulated machine.

use crate::simulation::Simulation;
use crate::support::{TestBook, assert_contains, assert_not_contains};
use benchbook::RemeasurePolicy;
use benchbook::executor::Executor;
use serde_json::Value;

const ONE_MICROSECOND: &str = "```sh bench b\ncost 1e-6 0\n```\n";

/// Forces a rerun, and returns the exported timing of the block `b`.
fn rerun(book: &TestBook, machine: &Simulation) -> Value {
    book.build_simulated(machine, RemeasurePolicy::Force, "").assert_exit_code(0);
    book.export_timing("b")
}

fn get_number(timing: &Value, key: &str) -> f64 {
    timing[key].as_f64().unwrap()
}

fn count_samples(timing: &Value) -> usize {
    timing["samples"].as_array().unwrap().len()
}

#[track_caller]
fn assert_near(timing: &Value, expected: f64) {
    assert!((get_number(timing, "value") / expected - 1.0).abs() < 0.03, "expected {expected}: {timing}");
}

#[track_caller]
fn assert_busy_and_covers(timing: &Value, expected: f64) {
    assert_contains(&timing["caveats"].to_string(), "busy");
    assert!((get_number(timing, "low")..get_number(timing, "high")).contains(&expected), "{timing}");
}

#[test]
fn sampling_stops_when_the_interval_is_narrow_or_at_the_process_limit() {
    let book = TestBook::from_chapter(ONE_MICROSECOND);
    let [steady, varied, wild] = [0.001, 0.03, 0.4].map(|deviation| {
        rerun(&book, &Simulation::quiet(1).with(|machine| machine.process_deviation = deviation))
    });
    assert_eq!([count_samples(&steady), count_samples(&wild)], [8, 30]);
    assert!((9..30).contains(&count_samples(&varied)), "{varied}");
    assert_eq!([steady["caveats"].to_string(), wild["caveats"].to_string()], ["[]", "[\"unsteady\"]"]);
}

#[test]
fn long_calls_stop_at_the_minimum_number_of_processes() {
    let timing = rerun(&TestBook::from_chapter("```sh bench b\ncost 2 0\n```\n"), &Simulation::quiet(1));
    assert_eq!(count_samples(&timing), 6);
    assert_near(&timing, 2.0);
    let unsteady = Simulation::quiet(1).with(|machine| machine.process_deviation = 0.4);
    assert_eq!(
        count_samples(&rerun(&TestBook::from_chapter("```sh bench b\ncost 2 0\n```\n"), &unsteady)),
        12
    );
}

#[test]
fn each_round_runs_every_case_in_shuffled_order_and_every_process_is_finished() {
    let cases: String = ["a", "b", "c"].map(|name| format!("#| case: {name}\ncost 1e-6 0\n")).concat();
    let machine = Simulation::quiet(1).with(|machine| machine.process_deviation = 0.0);
    rerun(&TestBook::from_chapter(format!("```sh bench all\n{cases}```\n")), &machine);
    let order = machine.get_finished_cases();
    assert_eq!(order.len(), machine.get_started_count());
    assert!(order.chunks(3).all(|round| (0..3).all(|case| round.contains(&case))), "{order:?}");
    assert!(order.chunks(3).any(|round| round != &order[..3]), "{order:?}");
}

#[test]
fn every_point_of_a_sweep_gets_a_first_call() {
    let book = TestBook::from_chapter("```sh bench b\n#| sweep: {n: 1..1e7}\ncost 1e-7 1e-10\n```\n");
    for seed in 0..5 {
        rerun(&book, &Simulation::noisy(seed));
        let record = book.read_file(&book.find_record_path("b"));
        assert_eq!(record.split_once("\nfirst:").unwrap().1.matches("n=").count(), 15, "{record}");
    }
}

#[test]
fn sampling_waits_out_contention_and_preemption() {
    let book = TestBook::from_chapter(ONE_MICROSECOND);
    book.build_on_quiet_simulation();
    for machine in [
        Simulation::noisy(2),
        Simulation::quiet(3).with(|machine| machine.contended_until = 20.0),
        Simulation::quiet(4).with(|machine| machine.preempted_until = 2.0),
        Simulation::quiet(5).with(|machine| (machine.preempted_until, machine.is_blocking) = (20.0, true)),
    ] {
        let timing = rerun(&book, &machine);
        assert_near(&timing, 1e-6);
        assert_eq!(timing["caveats"].to_string(), "[]");
    }
}

#[test]
fn a_machine_that_is_never_quiet_gives_busy_timings_in_bounded_time() {
    let book = TestBook::from_chapter(format!("{ONE_MICROSECOND}{{{{ b }}}} @{{{{ first(b) }}}}"));
    book.build_on_quiet_simulation();
    for machine in [
        Simulation::quiet(2).with(|machine| machine.contended_until = f64::INFINITY),
        Simulation::quiet(3).with(|machine| machine.preempted_until = f64::INFINITY),
        Simulation::quiet(4)
            .with(|machine| (machine.preempted_until, machine.is_blocking) = (f64::INFINITY, true)),
    ] {
        assert_busy_and_covers(&rerun(&book, &machine), 1e-6);
        assert!(machine.get_time().0 < 40.0, "took {:?}", machine.get_time());
        assert_contains(&book.read_article("a"), "<small class=\"flag\"> busy");
        assert_contains(book.read_article("a").rsplit("@").next().unwrap(), "> busy<");
    }
    assert_eq!(book.build_on_quiet_simulation().stdout, "", "a plain build leaves busy records alone");
    book.build_simulated(&Simulation::quiet(5), RemeasurePolicy::Refresh, "").assert_exit_code(0);
    assert_not_contains(&book.read_file(&book.find_record_path("b")), "busy");
}

#[test]
fn a_busy_rerun_replaces_a_clean_record_only_by_force() {
    let book = TestBook::from_chapter(ONE_MICROSECOND);
    book.build_on_quiet_simulation();
    let records = book.read_records();
    let contended = Simulation::quiet(2).with(|machine| machine.contended_until = f64::INFINITY);
    book.build_simulated(&contended, RemeasurePolicy::Refresh, "").assert_exit_code(0);
    assert_eq!(book.read_records(), records);
    book.build_simulated(&contended, RemeasurePolicy::Force, "").assert_exit_code(0).assert_prints("is busy");
}

#[test]
fn a_first_run_under_steady_contention_is_measured_again_once_the_baseline_is_known() {
    let book = TestBook::from_chapter(ONE_MICROSECOND);
    assert_near(
        &rerun(&book, &Simulation::quiet(1).with(|machine| machine.contended_until = f64::INFINITY)),
        1.7e-6,
    );
    book.write_file("chapters/b.md", "```sh bench later\ncost 1e-6 0\n```\n");
    book.build_on_quiet_simulation().assert_prints("a.md: b (the machine was busy last time)");
    assert_near(&book.export_timing("b"), 1e-6);
}

#[test]
fn the_stored_baseline_does_not_change_a_published_time() {
    for baseline in [200_000, 300_000, 400_000] {
        let book = TestBook::from_chapter(ONE_MICROSECOND);
        book.build_on_quiet_simulation();
        let path = book.find_record_path("machine");
        let facts = book.read_file(&path).split_once("baseline:").unwrap().0.to_owned();
        book.write_file(&path, format!("{facts}floor: 26000\nfloor_cycles: {baseline}\n"));
        assert_near(&rerun(&book, &Simulation::quiet(2)), 1e-6);
    }
}
