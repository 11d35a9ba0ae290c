//! `> [!SOLUTION]`, and quotations that resemble a call-out.

use crate::support::{TestBook, assert_contains, assert_not_contains, extract_text, find_between};

fn build_article(chapter: &str) -> String {
    let book = TestBook::from_chapter(chapter);
    book.run_successfully("build").assert_never_prints("warning");
    book.read_article("a")
}

#[test]
fn solution_folds_values_directives_and_footnotes() {
    let book = TestBook::from_chapter(
        "> [!SOLUTION]\n> Twice is {{ double }}.[^a]\n>\n> ```sh bench work\n> cost 5e-6 0\n> ```\n>\n\
         > ```yaml model\n> double: 2 * work\n> ```\n\nOutside.\n\n[^a]: Hidden too.\n",
    );
    book.build_on_quiet_simulation();
    let article = book.read_article("a");
    let solution = find_between(&article, "<details class=\"solution\">", "<p>Outside.");
    for expected in ["Twice is 10", "cost 5e-6", "Figure 1.1", "Hidden too."] {
        assert_contains(&extract_text(solution), expected);
    }
    assert!(solution.trim_end().ends_with("</details>"), "{solution}");
    assert_not_contains(&article, "[!SOLUTION]");
}

#[test]
fn solution_marker_is_removed_in_every_layout() {
    for chapter in [
        "> [!SOLUTION]\n> Text",
        "> [!solution]\n>\n> Text",
        ">[!Solution] Text",
        "- > [!SOLUTION]  \n  > Text",
    ] {
        assert_contains(&build_article(chapter), "Solution</summary>\n<p>Text</p>\n</details>");
    }
    assert_contains(&build_article("> [!SOLUTION]"), "Solution</summary>\n</details>");
}

#[test]
fn solution_can_start_with_a_figure() {
    let article = build_article("> [!SOLUTION]\n> ![A cat](https://example.org/cat.png){#cat}\n");
    assert_contains(&article, "Solution</summary>\n<figure id=\"cat\">");
}

#[test]
fn escaped_marker_is_text() {
    assert_contains(&build_article("> \\[!SOLUTION]\n> Text"), "<blockquote>\n<p>[!SOLUTION]");
}

#[test]
fn invalid_marker_causes_warning() {
    for (chapter, expected) in [
        ("\n> [!SOLUTON]\n> Text", "did you mean `SOLUTION`?"),
        ("\n> [!TIP] Title\n> Text", "to the next line"),
    ] {
        TestBook::from_chapter(chapter)
            .run_successfully("check")
            .assert_prints("a.md:2:")
            .assert_prints(expected);
    }
}
