//! The temporary book that the fuzz targets share. Start a target with `fuzz/run`.
//!
//! Each target writes its input to one file and runs `check` and `build --frozen`, which parse, evaluate and
//! render the book without running its code. Any diagnostic is an acceptable result. A panic or a hang is a defect.

use benchbook::{OutputFormat, build_frozen, check_book};
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

/// A book with one chapter, `a.md`, whose records have every kind of result.
const FIXTURE_DIRECTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/format-1");
/// The stack size that the executable gives its threads, on which the nesting limits depend.
const STACK_BYTES: usize = 64 << 20;

/// A temporary copy of the fixture.
pub struct FuzzBook {
    directory: TempDir,
    /// Has one thread, so that the coverage of an input is deterministic.
    thread_pool: ThreadPool,
}

impl FuzzBook {
    /// Panics if the fixture has errors, since inputs might then never reach the later stages.
    pub fn from_fixture() -> FuzzBook {
        let directory = TempDir::with_prefix("benchbook-fuzz-").unwrap();
        copy_directory(Path::new(FIXTURE_DIRECTORY), directory.path());
        let thread_pool = ThreadPoolBuilder::new().num_threads(1).stack_size(STACK_BYTES).build().unwrap();
        let book = FuzzBook { directory, thread_pool };
        assert!(book.run_check(), "`check` reports errors in {FIXTURE_DIRECTORY}");
        book
    }

    /// Writes the file at `path`, which is relative to the book, and creates its parent directories.
    pub fn write_file(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.directory.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// Removes the directory at `path`, which is relative to the book, with its contents.
    pub fn remove_directory(&self, path: &str) {
        fs::remove_dir_all(self.directory.path().join(path)).unwrap();
    }

    /// Runs `check --allow-stale`, formats every diagnostic, and renders the site if the records are fresh.
    /// Returns whether `check` found no errors.
    pub fn run_check(&self) -> bool {
        let book_path = self.directory.path();
        self.thread_pool.install(|| {
            let (Ok(diagnostics) | Err(diagnostics)) = check_book(book_path, None, true, &|_| ());
            for format in [OutputFormat::Html, OutputFormat::Markdown] {
                build_frozen(book_path, None, format, None, &|_| ()).ok();
            }
            for diagnostic in &diagnostics.0 {
                assert!(!diagnostic.render(false).is_empty());
            }
            !diagnostics.has_errors()
        })
    }
}

fn copy_directory(source: &Path, destination: &Path) {
    fs::create_dir_all(destination).unwrap();
    for entry in fs::read_dir(source).unwrap() {
        let entry = entry.unwrap();
        let target = destination.join(entry.file_name());
        if entry.file_type().unwrap().is_dir() {
            copy_directory(&entry.path(), &target);
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}
