//! Snapshots of the binary's output. No test here measures anything or needs Python.
//!
//! After an intended change, run `INSTA_UPDATE=always cargo test --test it snapshots` and review the diff.

mod diagnostics;
mod showcase;

use crate::support::TestBook;
use std::path::Path;

/// Copies `tests/fixtures/showcase` to a temporary directory.
///
/// Both of its machines have a label, so the test host is never identified as either of them.
pub fn copy_showcase() -> TestBook {
    let source_directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/showcase");
    let book = TestBook::empty();
    for entry in walkdir::WalkDir::new(source_directory.join("chapters")) {
        let path = entry.unwrap().into_path();
        if path.is_file() {
            let relative_path = path.strip_prefix(&source_directory).unwrap();
            book.write_file(relative_path.to_str().unwrap(), std::fs::read(&path).unwrap());
        }
    }
    book
}

pub fn build_showcase() -> TestBook {
    let book = copy_showcase();
    book.run_successfully("build --frozen");
    book
}

/// Compares `actual` with `expected/{name}.snap`.
pub fn assert_snapshot(name: &str, actual: &str) {
    insta::with_settings!({snapshot_path => "expected", prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, actual);
    });
}
