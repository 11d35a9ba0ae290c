//! The `memory` option where it measures a peak resident size.
#![cfg(unix)]

use crate::support::{TestBook, assert_contains};

const MEBIBYTE: u64 = 1 << 20;

/// `book` has the cases `small` and `large`, of which the second needs 40 MiB more. Their preparation needs
/// more than either.
#[track_caller]
fn assert_measures_resident_size(book: &TestBook) {
    let chart = "\n\n```yaml chart sizes\nof: {copy: memory(b.large)}\n```\n";
    book.write_file("chapters/a.md", book.read_file("chapters/a.md") + chart).run_successfully("build");
    let [small, large] = ["small", "large"].map(|case| book.export_timing(case));
    let [small_bytes, large_bytes] = [&small, &large].map(|timing| timing["memory"].as_u64().unwrap());
    assert!(small_bytes > 0);
    assert!((35..45).contains(&((large_bytes - small_bytes) / MEBIBYTE)), "{small_bytes} and {large_bytes}");
    assert_eq!(large["memory_kind"], "resident");
    assert_contains(&book.read_file(&book.find_record_path("b")), "memory_kind: resident");
    assert_contains(&book.read_article("a"), "Memory is the peak resident size");
    assert_contains(&book.read_article("a"), "copy: the peak resident size");
}

#[test]
fn shell_memory_is_that_of_the_largest_command_of_the_case() {
    let format_copy = |mebibytes| format!("dd if=/dev/zero of=/dev/null count=1 bs={}", mebibytes * MEBIBYTE);
    let [preparation, small, large] = [50, 1, 41].map(format_copy);
    assert_measures_resident_size(&TestBook::from_chapter(format!(
        "```sh bench b\n#| memory\n#| once\n{preparation}\n#| case: small\n{small}\n#| case: large\n{large} | cat\n{small}\n```\n\
         {{{{ memory(b.large) }}}}"
    )));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Node.js 26"]
fn node_memory_is_the_peak_during_the_call() {
    assert_measures_resident_size(&TestBook::from_chapter(
        "```js bench b\n//| memory\n//| once\n\
         const touch = (mebibytes) => { const bytes = new Uint8Array(mebibytes << 20).fill(1); bytes.buffer.transfer(0) }\n\
         touch(90)\n//| case: small\ntouch(1)\n//| case: large\ntouch(41)\n```\n{{ memory(b.large) }}",
    ));
}
