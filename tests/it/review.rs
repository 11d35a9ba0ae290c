//! `diff`, reruns, merges, and books with records from several machines.

use crate::simulation::Simulation;
use crate::support::{
    SIMULATED_CHAPTER, TestBook, assert_contains, assert_not_contains, create_simulation_options,
    extract_text, find_between,
};
use benchbook::{Project, RemeasurePolicy};
use serde_json::Value;

fn create_committed_book() -> TestBook {
    let book = TestBook::from_chapter(SIMULATED_CHAPTER);
    book.build_on_quiet_simulation();
    book.commit_all();
    book
}

/// Runs `diff --measure` on a simulated machine, and returns the `timings` of its JSON output.
fn measure_diff(book: &TestBook, machine: &Simulation, label: &str) -> Vec<Value> {
    let project = Project::open(&book.get_path("")).unwrap();
    let output =
        benchbook::measure_diff(&project, "HEAD", &create_simulation_options(label), machine, &|_| ())
            .unwrap();
    output.reports[0].timings.iter().map(|timing| serde_json::to_value(timing).unwrap()).collect()
}

/// Reruns the book on 20 noisy machines whose costs are multiplied by `cost_factor`, and returns the
/// fraction of the timings whose verdict against HEAD is in `verdicts`.
fn get_verdict_rate(book: &TestBook, cost_factor: f64, verdicts: &[&str]) -> f64 {
    let mut timings = Vec::new();
    for seed in 10..30 {
        let machine = Simulation::noisy(seed).with(|machine| machine.cost_factor = cost_factor);
        book.build_simulated(&machine, RemeasurePolicy::Force, "").assert_exit_code(0);
        timings.append(book.read_json_output("diff --format json")["timings"].as_array_mut().unwrap());
    }
    let matches = timings.iter().filter(|timing| verdicts.contains(&timing["verdict"].as_str().unwrap()));
    matches.count() as f64 / timings.len() as f64
}

#[test]
fn diff_ignores_noise_and_detects_a_20_percent_slowdown() {
    let book = create_committed_book();
    let true_negative_rate = get_verdict_rate(&book, 1.0, &["same", "unsure"]);
    assert!(true_negative_rate >= 0.99, "{true_negative_rate}");
    let true_positive_rate = get_verdict_rate(&book, 1.2, &["slower"]);
    assert!(true_positive_rate >= 0.95, "{true_positive_rate}");
}

#[test]
fn refresh_adds_only_a_confirmation_date_unless_timings_changed() {
    let book = create_committed_book();
    book.build_simulated(&Simulation::noisy(2), RemeasurePolicy::Refresh, "").assert_exit_code(0);
    let diff = book.run_git("diff -U0");
    let changed_lines: Vec<&str> =
        diff.lines().filter(|line| line.starts_with(['+', '-']) && !line.contains("chapters/")).collect();
    assert_eq!(changed_lines, ["+confirmed: 2030-01-01"; 2]);
    book.run_successfully("diff --exit-code").assert_prints("Timings: 15 same.");
    book.build_simulated(&Simulation::scaled(3, 1.5), RemeasurePolicy::Refresh, "").assert_exit_code(0);
    book.run_failing("diff --exit-code").assert_prints("15 slower").assert_prints("same code and software");
}

#[test]
fn false_claim_is_reported_by_build_page_diff_and_check() {
    let book = create_committed_book();
    book.run_successfully("check");
    book.replace_in_file("chapters/a.md", "1e-6 1e-9", "1e-6 9e-9")
        .build_on_quiet_simulation()
        .assert_prints("warning: the claim \"five times more\" is false")
        .assert_prints("a.md:15")
        .assert_prints("race.fast(n=1000) = ");
    assert_contains(&book.read_article("a"), "class=\"claim false\"");
    book.run_successfully("diff").assert_prints("five times more").assert_prints("code changed");
    book.run_successfully("diff --format markdown")
        .assert_prints("| five times more | a.md:15 | holds | false |");
    let report = book.read_json_output("diff --format json");
    assert_eq!(report["timings"][0]["verdict"], "slower");
    assert_eq!(report["timings"][0]["params"]["n"], 1000);
    book.run_failing("check").assert_prints("error: the claim");
}

#[test]
fn diff_uses_the_merge_base_and_does_not_modify_the_working_tree() {
    let book = create_committed_book();
    book.run_git("branch topic");
    book.replace_in_file("chapters/a.md", "5e-6", "9e-6").build_on_quiet_simulation();
    book.commit_all().run_git("checkout -q topic");
    let files = book.read_directory("chapters");
    book.run_successfully("diff main --exit-code");
    assert!(book.read_directory("chapters") == files);
    book.run_failing("diff nowhere").assert_prints("`nowhere`");
}

#[test]
fn diff_lists_only_the_estimates_that_changed() {
    let table = "\n```yaml estimates e\nrows:\n  - {name: day, predicted: 5000 * per_item, measured: other}\n  \
                 - {task: 'At {{ per_item }} each', predicted: 1 s}\n  - {predicted: 2 s}\n  - {predicted: 3 s}\n```\n";
    let book = TestBook::from_chapter(format!("{SIMULATED_CHAPTER}{table}"));
    book.build_on_quiet_simulation();
    book.commit_all().run_successfully("diff --exit-code").assert_prints("Estimates: 5 same.");
    book.replace_in_file("chapters/a.md", "5000 *", "9000 *");
    book.replace_in_file("chapters/a.md", "rows:", "rows:\n  - {task: 'In {{ other }}', predicted: 4 s}");
    book.run_failing("diff --exit-code")
        .assert_prints("1 slower, 1 added, 4 same")
        .assert_prints("e.\"In …\".predicted");
    assert_eq!(book.read_json_output("diff --format json")["estimates"][0]["name"], "e.day.predicted");
}

#[test]
fn changed_output_is_shown_as_a_diff() {
    let book = TestBook::from_chapter("```sh run r\necho one\n```\n");
    book.run_successfully("build");
    book.commit_all().replace_in_file("chapters/a.md", "one", "two").run_successfully("build");
    book.run_failing("diff --exit-code").assert_prints("-one\n  +two");
}

#[test]
fn branches_that_measure_different_blocks_merge_without_conflict() {
    let book = create_committed_book();
    book.run_git("checkout -qb topic");
    book.replace_in_file("chapters/a.md", "5e-6", "6e-6")
        .build_simulated(&Simulation::quiet(5), RemeasurePolicy::Never, "")
        .assert_exit_code(0);
    book.build_simulated(&Simulation::quiet(6), RemeasurePolicy::Never, "laptop").assert_exit_code(0);
    book.commit_all().run_git("checkout -q main");
    book.replace_in_file("chapters/a.md", "20e-9", "21e-9")
        .build_simulated(&Simulation::quiet(7), RemeasurePolicy::Never, "")
        .assert_exit_code(0);
    book.build_simulated(&Simulation::quiet(8), RemeasurePolicy::Never, "server").assert_exit_code(0);
    book.commit_all().run_git("merge -q --no-edit topic");
    let status = book.run_successfully("status").assert_prints("stale     a.md: race (code changed)");
    let mut local_lines = status.stdout.lines().skip_while(|line| !line.contains("(this machine)"));
    assert_eq!(local_lines.nth(1), Some("  2 of 2 blocks fresh"));
}

#[test]
fn each_machine_has_its_own_records_and_pages() {
    let book = create_committed_book();
    let original_records = book.read_records();
    book.build_simulated(&Simulation::scaled(2, 3.0), RemeasurePolicy::Never, "slow").assert_exit_code(0);
    assert!(original_records.iter().all(|(path, text)| book.read_file(path) == *text));
    book.run_failing("build --frozen").assert_prints("none is the published one");

    let name = book.read_json_output("export")["machine"].as_str().unwrap().to_owned();
    book.write_file("chapters/book.yaml", format!("machine: {name}"))
        .write_file("chapters/b.md", "[](a.md)")
        .run_successfully("build --frozen");
    let read_nanoseconds =
        |page: &str| find_between(&extract_text(&book.read_article(page)), "Each takes ", " ns").to_owned();
    let slow_page = format!("a@{name}-slow");
    let slow_nanoseconds = read_nanoseconds(&slow_page);
    assert!((19.0..21.0).contains(&read_nanoseconds("a").parse::<f64>().unwrap()));
    assert!((57.0..63.0).contains(&slow_nanoseconds.parse::<f64>().unwrap()));
    assert_contains(&book.read_article(&format!("b@{name}-slow")), &format!("a@{name}-slow.html"));
    for expected in ["per_item", "five times more", ", slow"] {
        assert_contains(&book.read_file("site/_book/machines.html"), expected);
    }
    book.run_successfully(&format!("diff --machines {name} slow")).assert_prints("15 slower");
    assert_eq!(book.read_json_output("export --label slow")["machine"], format!("{name}-slow"));

    book.replace_in_file("chapters/a.md", "20e-9", "25e-9").build_on_quiet_simulation();
    assert_contains(&book.read_file(&format!("site/{slow_page}.html")), "incomplete: 1 of 2 blocks stale");
    assert_not_contains(
        &extract_text(&book.read_article(&slow_page)),
        &format!("Each takes {slow_nanoseconds}"),
    );
    book.run_successfully("check").assert_prints("-slow is incomplete");
}

#[test]
fn first_build_on_a_machine_prints_a_comparison() {
    let book = TestBook::from_chapter("```python run r\nimport os\nrecord(x=int(os.environ['X']))\n```\n```yaml model\nsize: r.x\n```\n{{ claim('small', size < 5) }}").with_env("X", "1");
    book.run_successfully("build").assert_never_prints("is new");
    book.with_env("X", "9")
        .run_successfully("build --label big")
        .assert_prints("-big is new")
        .assert_prints("size   a.md     1      9")
        .assert_prints("0 of 1 claim hold");
}

#[test]
fn measured_diff_works_without_the_published_machine() {
    let book = create_committed_book();
    book.replace_in_file("chapters/a.md", "5e-6", "5.25e-6");
    book.run_failing("check").assert_prints("code changed");
    book.run_successfully("check --allow-stale").assert_prints("a.md: other is awaiting measurement");
    book.run_successfully("diff").assert_prints("awaiting measurement").assert_never_prints("removed");

    let records = book.read_records();
    for seed in 0..10 {
        let timings = measure_diff(&book, &Simulation::noisy(seed), "laptop");
        let verdicts: Vec<&Value> = timings.iter().map(|timing| &timing["verdict"]).collect();
        assert_eq!(verdicts, ["slower"], "seed {seed}");
    }
    assert_eq!(book.read_records(), records);
}

#[test]
fn measured_diff_reports_times_at_the_current_frequency() {
    let book = create_committed_book();
    book.replace_in_file("chapters/a.md", "5e-6", "6e-6");
    let machine = Simulation::quiet(1).with(|machine| machine.frequency_factor = 0.8);
    let after = measure_diff(&book, &machine, "")[0]["after"].as_f64().unwrap();
    assert!((after / 7.5e-6 - 1.0).abs() < 0.05, "{after}");
}

#[test]
fn measured_diff_follows_moved_blocks_and_shares_ignored_files() {
    let book = TestBook::from_chapter("```sh run r\ncat big.csv; echo old\n```\n")
        .with_file("chapters/big.csv", "data\n")
        .with_file("chapters/.gitignore", "big.csv\n");
    book.commit_all().rename_file("chapters/a.md", "chapters/b.md").replace_in_file(
        "chapters/b.md",
        "old",
        "new",
    );
    book.run_failing("diff --measure --exit-code").assert_prints("-old").assert_prints("+new");
    book.replace_in_file("chapters/b.md", "new", "new; false").commit_all().replace_in_file(
        "chapters/b.md",
        "; false",
        "",
    );
    book.run_failing("diff --measure").assert_prints("at revision HEAD");
}

#[test]
fn renaming_blocks_and_chapters_preserves_records_on_every_machine() {
    let book = create_committed_book();
    book.build_simulated(&Simulation::quiet(2), RemeasurePolicy::Never, "far").assert_exit_code(0);
    book.commit_all().rename_file("chapters/a.md", "chapters/b.md");
    book.write_file(
        "chapters/b.md",
        SIMULATED_CHAPTER
            .replace("race", "x")
            .replace("other", "race")
            .replace(" x", " other")
            .replace("x.", "other."),
    );
    assert_eq!(book.build_on_quiet_simulation().stdout, "");
    book.run_successfully("diff --exit-code");
    assert_eq!(book.run_successfully("prune").stdout, "");
    assert_eq!(book.read_records().len(), 6);
    assert!(book.read_records().keys().all(|path| !path.contains("/a/")));

    book.replace_in_file("chapters/b.md", "```sh bench race", "```sh");
    book.run_successfully("status").assert_prints("orphaned  b/race.yaml");
    assert_eq!(book.run_successfully("prune --dry-run").stdout.lines().count(), 2);
    assert_eq!(book.read_records().len(), 6);
    assert_eq!(book.run_successfully("prune").stdout.lines().count(), 2);
    assert_eq!(book.read_records().len(), 4);
}

#[test]
fn mixed_package_versions_make_a_machine_incomplete_until_rebuilt() {
    let book = TestBook::from_chapter(
        "```python setup\nimport gadget\n```\n```python run one\n1\n```\n```python run two\n2\n```\n",
    );
    let packages = book.get_path("../packages");
    let book = book
        .with_file("../packages/gadget.py", "")
        .with_file("../packages/gadget-1.0.dist-info/RECORD", "")
        .with_env("PYTHONPATH", packages);
    book.run_successfully("build");
    book.rename_file("../packages/gadget-1.0.dist-info", "../packages/gadget-2.0.dist-info")
        .run_successfully("build one");
    book.run_failing("check").assert_prints("mix gadget 1.0 and 2.0");
    book.run_successfully("status").assert_prints("two (gadget 1.0 → 2.0)");
    book.run_successfully("build").assert_prints("a.md: two").assert_never_prints("a.md: one");
    book.run_successfully("check");
}
