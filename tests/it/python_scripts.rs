//! A differential test: each program in fixtures/python-scripts.txt runs as a script and as a `run` block.

use crate::shell_and_node_scripts::compare_with_scripts;
use crate::support::{DEFAULT_PYTHON_COMMAND, TestBook, assert_contains};

/// Each program follows a line with `###` and its name.
const PROGRAMS: &str = include_str!("../fixtures/python-scripts.txt");
const HELPER_MODULE: &str = "VALUE = 42\n";

#[test]
fn python_blocks_behave_as_scripts() {
    let book = TestBook::empty()
        .with_file("chapters/helper.py", HELPER_MODULE)
        .with_file("../scripts/helper.py", HELPER_MODULE);
    let programs: Vec<&str> =
        PROGRAMS.split("### ").filter_map(|section| Some(section.split_once('\n')?.1)).collect();
    let command = format!("env PYTHONIOENCODING=utf-8 PYTHONUNBUFFERED=1 {DEFAULT_PYTHON_COMMAND}");
    let failures = compare_with_scripts(&book, "python", &command, &programs);
    assert_eq!(failures.len(), 8, "only the last programs fail by design");
    for (script, diagnostic) in failures {
        let exit_message = format!("SystemExit: {}", script.exit_code);
        assert_contains(&diagnostic, script.stdout.lines().last().unwrap_or(&exit_message));
    }
}
