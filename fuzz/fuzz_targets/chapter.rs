//! Fuzzes the text of a chapter: front matter, Markdown, directives and their options.
#![no_main]

use benchbook_fuzz::FuzzBook;
use libfuzzer_sys::fuzz_target;
use std::sync::LazyLock;

static BOOK: LazyLock<FuzzBook> = LazyLock::new(FuzzBook::from_fixture);

fuzz_target!(|chapter: &[u8]| {
    BOOK.write_file("chapters/b.md", chapter);
    BOOK.run_check();
});
