//! Which Python is selected, and which are refused. Scripts that report a version stand in for them.
#![cfg(unix)]

use crate::support::{CommandOutcome, DEFAULT_PYTHON_COMMAND, TestBook, assert_contains};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

/// A book whose PATH has only `python3`, which runs the real Python after the statement `patch`.
fn create_book(patch: &str) -> TestBook {
    let book = TestBook::from_chapter("```python run r\nprint(1)\n```\n");
    let mut query = Command::new(DEFAULT_PYTHON_COMMAND);
    let executable = CommandOutcome::capture(query.args(["-c", "import sys; print(sys.executable)"])).stdout;
    let executable = executable.trim();
    let script = format!(
        "#!/bin/sh\n[ \"$1\" = -c ] || exec '{executable}' \"$@\"\n\
         exec '{executable}' -c \"import platform, sys, sysconfig; {patch}; $2\"\n"
    );
    book.write_file("../bin/python3", script);
    std::fs::set_permissions(book.get_path("../bin/python3"), PermissionsExt::from_mode(0o755)).unwrap();
    std::os::unix::fs::symlink(executable, book.get_path("../real-python")).unwrap();
    let bin_directory = book.get_path("../bin");
    book.with_env("PATH", bin_directory)
}

#[test]
fn old_python_is_refused_unless_a_newer_one_is_on_the_path() {
    let book = create_book("platform.python_version = lambda: '3.9.6'");
    book.run_failing("build").assert_prints("`python3` is cpython 3.9.6, but benchbook needs CPython 3.10");
    book.rename_file("../real-python", "../bin/python3.12").run_successfully("build");
    assert_eq!(book.read_output("r"), "1\n");
    // An interpreter that the user names is never replaced.
    book.with_env("BENCHBOOK_PYTHON", "python3").run_failing("build").assert_prints("needs CPython 3.10");
}

#[test]
fn pypy_is_refused() {
    let book = create_book("sys.implementation.name = 'pypy'");
    book.run_failing("build").assert_prints("`python3` is pypy 3.").assert_prints("needs CPython");
}

#[test]
fn free_threaded_build_has_its_own_machine_directory_without_abiflags() {
    let book = create_book("sysconfig.get_config_vars()['Py_GIL_DISABLED'] = 1; del sys.abiflags");
    book.run_successfully("build");
    assert_contains(&book.find_record_path("r"), "t/a/r.yaml");
}
