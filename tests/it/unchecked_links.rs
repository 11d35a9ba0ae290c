//! The setting `unchecked_links`.

use crate::support::{TestBook, assert_contains};

fn create_book(chapter: &str) -> TestBook {
    TestBook::empty()
        .with_file("chapters/book.yaml", "unchecked_links: [/*, ../blog/*]\n")
        .with_file("chapters/a.md", "# A\n")
        .with_file("chapters/part/b.md", chapter)
}

#[test]
fn matching_links_are_published_as_written() {
    let urls = ["/", "/api/v1/x.html#y", "../../blog/post.md?page=2"];
    let book = create_book(&urls.map(|url| format!("[x]({url}) <a href=\"{url}\">y</a>\n")).concat());
    book.run_successfully("build");
    for url in urls {
        assert_contains(
            &book.read_article("part/b"),
            &format!("<a href=\"{url}\">x</a> <a href=\"{url}\">y</a>"),
        );
    }
}

#[test]
fn files_of_the_book_and_other_links_are_still_checked() {
    create_book("[x](/a.md#absent)").run_failing("check").assert_prints("has no anchor `#absent`");
    create_book("[x](../../news/post.html)").run_failing("check").assert_prints("it is outside chapters/");
}

#[test]
fn invalid_pattern_is_an_error() {
    let book = create_book("").with_file("chapters/book.yaml", "\nunchecked_links: a/***\n");
    book.run_failing("check").assert_prints("book.yaml:2:").assert_prints("invalid pattern `a/***`");
}
