//! The steps of the composite action, run as a runner would on a pull request in a scratch repository.
#![cfg(unix)]

use crate::support::{CommandOutcome, SIMULATED_CHAPTER, TestBook, assert_contains};
use serde_yaml::Value;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

const ACTION_DIRECTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/.github/actions/review");
const BENCHBOOK: &str = env!("CARGO_BIN_EXE_benchbook");

/// Commits the working tree as a branch, and checks out its merge into main, as actions/checkout does.
fn check_out_pull_request(origin: &TestBook, clone_options: &str) -> TestBook {
    origin.run_git("checkout -qb topic");
    origin.commit_all().run_git("checkout -q main");
    origin.run_git("checkout -qb merge");
    origin.run_git("merge -q --no-ff --no-edit topic");
    let workspace = TestBook::empty();
    workspace.run_git(&format!("clone -q {clone_options} file://{} .", origin.get_path("").display()));
    workspace
}

/// Runs the steps until one fails. Returns the last one's outcome, with the job summary as its standard output.
fn run_action(workspace: &TestBook, event: &str, inputs: &[(&str, &str)]) -> CommandOutcome {
    let text = std::fs::read_to_string(Path::new(ACTION_DIRECTORY).join("action.yml")).unwrap();
    let action: Value = serde_yaml::from_str(&text).unwrap();
    let get_input = |name: &str| match inputs.iter().find(|(key, _)| *key == name) {
        Some((_, value)) => *value,
        None => action["inputs"][name]["default"].as_str().unwrap(),
    };
    workspace.write_file("../summary.md", "");
    let mut last_outcome = None;
    for step in action["runs"]["steps"].as_sequence().unwrap() {
        let is_true = |comparison: &str| match comparison.strip_circumfix("inputs.", " == ''") {
            Some(name) => get_input(name).is_empty(),
            None => !get_input(comparison.strip_circumfix("inputs.", " != ''").unwrap()).is_empty(),
        };
        if step["if"].as_str().is_some_and(|condition| !condition.split(" && ").all(is_true)) {
            continue;
        }
        let mut bash = Command::new(step["shell"].as_str().unwrap());
        bash.args(["--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"].as_str().unwrap()]);
        bash.current_dir(workspace.get_path("")).envs(workspace.env.clone());
        bash.env("BENCHBOOK_PATIENCE", "0").env("BENCHBOOK_CACHE", workspace.get_path("../cache"));
        bash.env("GITHUB_EVENT_NAME", event).env("GITHUB_BASE_REF", "main");
        bash.env("GITHUB_ACTION_PATH", ACTION_DIRECTORY).env("RUNNER_TEMP", workspace.get_path(".."));
        bash.env("RUNNER_OS", "Linux").env("RUNNER_ARCH", "X64");
        bash.env("GITHUB_STEP_SUMMARY", workspace.get_path("../summary.md"));
        for (name, expression) in step["env"].as_mapping().into_iter().flatten() {
            let value = match expression.as_str().unwrap().strip_circumfix("${{ ", " }}").unwrap() {
                "github.token" => "mock-token",
                "github.action_repository" => "owner/benchbook",
                input => get_input(input.strip_prefix("inputs.").unwrap()),
            };
            bash.env(name.as_str().unwrap(), value);
        }
        if last_outcome.insert(CommandOutcome::capture(&mut bash)).exit_code != 0 {
            break;
        }
    }
    let CommandOutcome { exit_code, stdout, stderr } = last_outcome.unwrap();
    CommandOutcome { exit_code, stdout: workspace.read_file("../summary.md"), stderr: stdout + &stderr }
}

/// Makes `script` the command `name` on the PATH of `workspace`.
fn add_mock_command(workspace: TestBook, name: &str, script: &str) -> TestBook {
    let script_path = format!("../tools/{name}");
    workspace.write_file(&script_path, script);
    std::fs::set_permissions(workspace.get_path(&script_path), PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", workspace.get_path("../tools").display(), std::env::var("PATH").unwrap());
    workspace.with_env("PATH", path)
}

fn create_slower_branch() -> TestBook {
    let origin = TestBook::from_chapter(SIMULATED_CHAPTER);
    origin.build_on_quiet_simulation();
    origin.commit_all().replace_in_file("chapters/a.md", "5e-6", "7e-6").build_on_quiet_simulation();
    origin
}

#[test]
fn action_writes_the_summary_and_fails_on_the_listed_outcomes() {
    let workspace = check_out_pull_request(&create_slower_branch(), "--no-single-branch");
    let outcome = run_action(&workspace, "pull_request", &[("executable", BENCHBOOK)]).assert_exit_code(1);
    assert!(outcome.stdout.starts_with("### 1 case slower\n\n- **Slower:** other"), "{}", outcome.stdout);
    assert_contains(&outcome.stderr, "::error::1 case slower");
    for outcomes in ["", "stale, false-claim"] {
        run_action(&workspace, "pull_request", &[("executable", BENCHBOOK), ("fail-on", outcomes)])
            .assert_exit_code(0)
            .assert_prints("1 case slower");
    }
}

#[test]
fn action_compiles_its_own_version_of_benchbook() {
    let workspace = check_out_pull_request(&create_slower_branch(), "--no-single-branch");
    // A mock of `cargo install`, which would take minutes.
    let script = format!(
        "#!/bin/sh -e\ngrep -q 'name = \"benchbook\"' Cargo.toml\nuntil [ \"$1\" = --root ]; do shift; done\n\
         mkdir -p \"$2/bin\"\nln -s '{BENCHBOOK}' \"$2/bin/benchbook\"\n"
    );
    run_action(&add_mock_command(workspace, "cargo", &script), "pull_request", &[])
        .assert_prints("### 1 case slower");
}

#[test]
fn action_downloads_the_archive_that_the_release_workflow_creates() {
    const ARCHIVE_NAME: &str = "benchbook-$RUNNER_OS-$RUNNER_ARCH.tar.gz";
    assert_contains(include_str!("../../.github/workflows/release.yml"), ARCHIVE_NAME);
    let workspace = check_out_pull_request(&create_slower_branch(), "--no-single-branch");
    let script = format!(
        "#!/bin/sh -e\n\
         [ \"$*\" = \"release download --repo owner/benchbook --pattern {ARCHIVE_NAME} --clobber -- v1\" ]\n\
         ln -s '{BENCHBOOK}' benchbook\ntar -czf {ARCHIVE_NAME} benchbook\n"
    );
    let workspace =
        add_mock_command(add_mock_command(workspace, "gh", &script), "cargo", "#!/bin/sh\nexit 1\n");
    run_action(&workspace, "pull_request", &[("version", "v1")]).assert_prints("### 1 case slower");
    run_action(&workspace, "pull_request", &[("version", "v2")])
        .assert_exit_code(1)
        .assert_prints("cannot download benchbook-Linux-X64.tar.gz from the release v2 of owner/benchbook");
    run_action(&workspace, "pull_request", &[("version", "v1"), ("executable", BENCHBOOK)])
        .assert_exit_code(1)
        .assert_prints("either version or executable");
}

#[test]
fn action_runs_the_books_code_only_on_request_and_without_secrets() {
    let origin = TestBook::from_chapter("```sh run r\necho old\n```\n");
    origin.run_successfully("build");
    origin.commit_all().replace_in_file("chapters/a.md", "echo old", "touch \"$RUNNER_TEMP/ran\"; echo new");
    let workspace = check_out_pull_request(&origin, "--no-single-branch");
    let inputs = [("executable", BENCHBOOK), ("measure", "true")];
    run_action(&workspace, "pull_request", &inputs[..1])
        .assert_exit_code(0)
        .assert_prints("1 block awaiting");
    run_action(&workspace, "pull_request_target", &inputs)
        .assert_exit_code(1)
        .assert_prints("use pull_request");
    assert!(!workspace.get_path("../ran").exists());
    run_action(&workspace, "pull_request", &inputs).assert_exit_code(0).assert_prints("-old\n+new");
}

#[test]
fn action_explains_a_shallow_checkout() {
    let workspace = check_out_pull_request(&create_slower_branch(), "--depth=1");
    run_action(&workspace, "pull_request", &[("executable", BENCHBOOK)])
        .assert_exit_code(1)
        .assert_prints("### benchbook failed")
        .assert_prints("fetch-depth: 0");
}
