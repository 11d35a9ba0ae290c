//! The examples in the manual build, and give the results that the manual states.

use crate::support::{TestBook, assert_contains, find_between};

fn read_manual_page(path: &str) -> String {
    std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap().replace('\r', "")
}

/// Builds a page's Markdown examples as one chapter, since each may use the earlier ones.
fn build_examples(path: &str) -> TestBook {
    let text = read_manual_page(path);
    let examples: Vec<&str> =
        text.split("````markdown\n").skip(1).map(|rest| rest.split("````").next().unwrap()).collect();
    assert!(!examples.is_empty(), "{path} has no examples");
    let book = TestBook::from_chapter(examples.join("\n"));
    book.run_successfully("build").assert_never_prints("n/a");
    book
}

#[test]
fn readme_examples_build() {
    assert_contains(&build_examples("README.md").read_article("a"), "class=\"claim");
}

#[test]
fn tutorial_examples_build() {
    assert_contains(&build_examples("docs/tutorial.md").read_article("a"), "<svg");
}

#[test]
fn directive_examples_build() {
    assert_contains(&build_examples("docs/directives.md").read_article("a"), "class=\"xray");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn compiled_language_examples_build() {
    assert_contains(&build_examples("docs/compiled.md").read_article("a"), "class=\"xray");
}

#[test]
fn writing_guide_examples_build() {
    assert_contains(&build_examples("docs/writing.md").read_article("a"), "Table 1.1");
}

#[test]
fn expression_examples_render_as_documented() {
    let text = read_manual_page("docs/expressions.md");
    let rows: Vec<_> = text
        .lines()
        .filter_map(|line| line.trim_end().strip_circumfix("| `{{", " |")?.split_once("}}` | "))
        .collect();
    assert!(rows.len() > 5);
    let book = TestBook::from_chapter(
        rows.iter().map(|(expression, _)| format!("{{{{{expression}}}}}\n\n")).collect::<String>(),
    );
    book.run_successfully("build");
    let article = book.read_article("a");
    for (_, expected) in rows {
        assert_contains(&article, &format!("<p>{expected}</p>"));
    }
}

/// Builds the project in the section `heading` of own-project.md, where a path and a colon precede each file.
fn build_project_example(heading: &str, source_path: &str) -> String {
    let text = read_manual_page("docs/own-project.md");
    let parts = Vec::from_iter(find_between(&text, heading, "\n## ").split("`:\n\n"));
    let book = TestBook::empty();
    for [before, block] in parts.array_windows() {
        let (opening_line, rest) = block.split_once('\n').unwrap();
        let fence = opening_line.trim_end_matches(char::is_alphabetic);
        book.write_file(before.rsplit('`').next().unwrap(), rest.split(fence).next().unwrap());
    }
    book.commit_all().run_successfully("build").assert_never_prints("n/a");
    book.commit_all().run_git("clone -q . ../clone");
    book.run_successfully("--book ../clone check");
    book.write_file(source_path, book.read_file(source_path) + "\n");
    book.run_failing("check").assert_prints(&format!("{source_path} changed"));
    book.read_records().into_values().collect()
}

#[test]
#[ignore = "needs setuptools and orjson from PyPI"]
fn python_project_example_builds() {
    assert_contains(
        &build_project_example("## A Python package", "src/tinyjson/__init__.py"),
        "tinyjson: 0.1.0",
    );
}

#[test]
#[ignore = "needs lz4_flex from crates.io"]
fn rust_project_example_builds() {
    assert_contains(&build_project_example("## A Rust crate", "src/lib.rs"), "crate:lz4_flex: 1.");
}
