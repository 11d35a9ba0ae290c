//! Fuzzes the text of a stored record.
#![no_main]

use benchbook_fuzz::FuzzBook;
use libfuzzer_sys::fuzz_target;
use std::sync::LazyLock;

const RECORD_DIRECTORY: &str = "chapters/_measurements/linux-x86_64-amd-epyc-26-2-2core-cpython3.11/a";

// The fixture's records are removed, so that the input is used by whichever block its digests match.
static BOOK: LazyLock<FuzzBook> = LazyLock::new(|| {
    let book = FuzzBook::from_fixture();
    book.remove_directory(RECORD_DIRECTORY);
    book
});

fuzz_target!(|record: &[u8]| {
    BOOK.write_file(&format!("{RECORD_DIRECTORY}/input.yaml"), record);
    BOOK.run_check();
});
