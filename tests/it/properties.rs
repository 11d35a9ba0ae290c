//! Property tests with a fixed seed. The fuzz targets are in `fuzz/`.

use crate::support::{SIMULATED_CHAPTER, TestBook};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const CHAPTER_PATHS: [&str; 4] =
    ["chapters/b.md", "chapters/x/c.md", "chapters/x/index.md", "chapters/index.md"];
const CHAPTER_TEXTS: [&str; 3] = ["# One {{ 1 + 1 }}", "## Two\n\n![](/p.png) $x$", SIMULATED_CHAPTER];

fn create_config(case_count: u32) -> ProptestConfig {
    ProptestConfig {
        cases: case_count,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Generates the indices of a chapter path and of its new text. `None` deletes the chapter.
fn generate_edit() -> impl Strategy<Value = (usize, Option<usize>)> {
    (0..CHAPTER_PATHS.len(), prop::option::of(0..CHAPTER_TEXTS.len()))
}

proptest! {
    #![proptest_config(create_config(10))]

    #[test]
    fn incremental_build_equals_clean_build(edits in prop::collection::vec(generate_edit(), 1..8)) {
        let book = TestBook::from_chapter("start").with_file("chapters/p.png", "");
        for (path_index, text_index) in edits {
            let path = CHAPTER_PATHS[path_index];
            if let Some(text_index) = text_index {
                book.write_file(path, CHAPTER_TEXTS[text_index]);
            } else {
                std::fs::remove_file(book.get_path(path)).ok();
            }
            book.build_on_quiet_simulation();
        }
        book.run_successfully("build --frozen --out clean");
        prop_assert!(book.read_directory("site") == book.read_directory("clean"));
    }
}
