//! Fuzzes one expression, in prose and in maths, with the fixture's measurements in scope.
#![no_main]

use benchbook_fuzz::FuzzBook;
use libfuzzer_sys::fuzz_target;
use std::sync::LazyLock;

static BOOK: LazyLock<FuzzBook> = LazyLock::new(FuzzBook::from_fixture);

fuzz_target!(|bytes: &[u8]| {
    let expression = String::from_utf8_lossy(bytes);
    let placeholder = format!("{{{{ {expression} }}}}");
    BOOK.write_file("chapters/b.md", format!("---\nuses: a.md\n---\n{placeholder} $x {placeholder}$\n"));
    BOOK.run_check();
});
