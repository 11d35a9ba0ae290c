//! Input that resembles a directive, an option, a number or a chapter works, or gets a message.

use crate::support::{TestBook, assert_contains, assert_not_contains, extract_text};

/// Each case is a chapter's text, the line of the expected message, and a substring of it or of its hint.
#[track_caller]
fn assert_messages(expected_exit_code: i32, cases: &[(&str, usize, &str)]) {
    for (text, line_number, expected) in cases {
        TestBook::from_chapter(text)
            .run_benchbook("check --allow-stale")
            .assert_prints(expected)
            .assert_prints(&format!("chapters/a.md:{line_number}:"))
            .assert_exit_code(expected_exit_code);
    }
}

#[test]
fn formatted_options_equal_unformatted_ones() {
    let chapter = "```sh run x\n#| env:\n#|   GREETING: hello\n#|   NAME: you\n#| needs:\n#| - data.txt\n\
                   echo $GREETING $NAME\n# | a | b |\n# |---|---|\n```";
    let book = TestBook::from_chapter(chapter.replace("#|", "# |")).with_file("chapters/data.txt", "");
    book.run_successfully("build");
    assert_contains(&book.read_article("a"), "<samp>hello you</samp>");
    book.write_file("chapters/a.md", chapter).run_successfully("check");
}

#[test]
fn misspelt_options_are_errors() {
    assert_messages(
        1,
        &[
            ("```python bench x\n#| case: a\n1\n# | Case: b\n2\n```", 4, "did you mean `case`?"),
            ("```python bench x\n# | swep: {n: 1}\n1\n```", 2, "did you mean `sweep`?"),
            ("```c bench x\n// | Timed\n1;\n```", 2, "did you mean `timed`?"),
            ("```python bench x\n# | case b\n1\n```", 2, "`name: value`"),
            ("```yaml chart c\nof: [1]\n#| caption: x\n```", 3, "takes no `#|` options"),
        ],
    );
}

#[test]
fn misspelt_fences_are_errors() {
    assert_messages(
        1,
        &[
            ("```pyhton run x\n1\n```", 1, "cannot be in `pyhton`"),
            ("```pyhton bnech x\n1\n```", 1, "did you mean `bench`?"),
            ("```{python} run x\n1\n```", 1, "write `python run x`"),
            ("```{.python .setup}\n1\n```", 1, "write `python setup`"),
            ("```python,bench x\n1\n```", 1, "write `python bench x`"),
            ("```python x bench\n1\n```", 1, "write `python bench x`"),
            ("```run python x\n1\n```", 1, "needs a language before it"),
            (
                "<details>\n<summary><code>x</code></summary>\n```python run x\n1\n```",
                3,
                "blank line before it",
            ),
            ("> <div>\n> ~~~yaml model\n> a: 1\n> ~~~", 2, "blank line before it"),
        ],
    );
}

#[test]
fn directives_and_options_in_listings_cause_warnings() {
    assert_messages(
        0,
        &[
            ("```python\n1\n#| case: a\n2\n```", 3, "its block is a listing"),
            ("```{python}\n# | sweep: {n: 1}\n```", 2, "its block is a listing"),
            ("```\n#| case: a\n```", 2, "its block is a listing"),
            ("Text\n\n    ```sh run x\n    :\n    ```", 3, "indent it less"),
            ("```text\nunclosed\n\n```sh run x\n:\n```", 4, "close the listing"),
        ],
    );
}

#[test]
fn deliberate_listings_cause_no_message() {
    let chapter = "````\n```python bench x\n#| case: a\n```\n````\n\n~~~markdown\n```sh run y\n```\n~~~\n\n\
                   ```python setup.py\n```\n\n```rust,no_run\n```\n\n```text\n#| case: a\n```\n\n\
                   ```python\n# | name | size |\n```\n\n<!--\n```python run z\n```\n-->\n\n\
                   `[^a]` and \\[^b] are text.\n";
    TestBook::from_chapter(chapter).run_successfully("check").assert_never_prints("warning");
}

#[test]
fn malformed_sweep_numbers_are_errors() {
    let create_chapter =
        |values: &str| format!("```sh bench x\n#| sweep:\n#|   n: {values}\ncost 1e-6 0\n```");
    for values in ["[1,500, 2,500]", "[5, 12,345]"] {
        assert_messages(1, &[(&create_chapter(values), 3, "a comma has split this number")]);
    }
    for values in ["[10**3]", "[1, 1k]", "4KB", "[2^10]", "[1<<20]", "1,500", "[1..10]", "1..1M", "[4*1KiB]"]
    {
        assert_messages(1, &[(&create_chapter(values), 3, "is not a number")]);
    }
    let book = TestBook::from_chapter(create_chapter("[100,200,'1k',1080p,1.2.3,2x2,4KiB]"));
    book.build_on_quiet_simulation();
    let export = book.read_json_output("export");
    let values: Vec<_> =
        export["timings"].as_array().unwrap().iter().map(|timing| &timing["params"]["n"]).collect();
    assert_eq!(serde_json::json!(values), serde_json::json!([100, 200, "1k", "1080p", "1.2.3", "2x2", 4096]));
}

#[test]
fn documents_in_other_formats_cause_warnings_unless_they_are_used() {
    for name in ["b.markdown", "b.qmd", "x/b.ipynb", "b.Rmd"] {
        let book = TestBook::empty().with_file(&format!("chapters/{name}"), "# B\n");
        book.run_successfully("build").assert_prints(&format!("chapters/{name} is ignored"));
        book.write_file("chapters/a.md", format!("[Download]({name})"));
        book.run_successfully("build").assert_never_prints("is ignored");
    }
    let paired = TestBook::from_chapter("# A").with_file("chapters/a.ipynb", "{}");
    paired.run_successfully("check").assert_never_prints("is ignored");
}

#[test]
fn misplaced_settings_are_reported() {
    let book = TestBook::from_chapter("# A").with_file("book.yml", "title: B\n");
    book.run_failing("check").assert_prints("rename it to chapters/book.yaml");
    book.write_file("chapters/book.yaml", "").run_successfully("check").assert_prints("book.yml is ignored");

    let book = TestBook::from_chapter("# A").with_file("requirements.txt", "numpy\n");
    book.run_successfully("check").assert_never_prints("is ignored");
    book.write_file("chapters/a.md", "```python run x\n1\n```");
    book.run_successfully("check --allow-stale").assert_prints("the book's is chapters/requirements.txt");
}

#[test]
fn first_heading_of_any_level_is_the_title() {
    let book = TestBook::from_chapter("## Sorting\n\n### Details\n");
    book.run_successfully("build");
    assert_contains(&book.read_file("site/a.html"), "<title>Sorting");
    assert_not_contains(&book.read_article("a"), "<h1>");
}

#[test]
fn footnote_mistakes_cause_warnings() {
    assert_messages(
        0,
        &[
            ("Text\nmore[^a] text", 2, "`[^a]` is not defined"),
            ("Text[^a]\n\n[^a]: One\n\n[^A]: Two", 5, "`[^A]` is defined twice"),
            ("Text\n\n[^a]: One", 3, "`[^a]` is never cited"),
            (
                "```yaml model\nx:\n  is: 1\n  means: x[^a]\n```\n\n[^a]: One",
                4,
                "cannot be cited inside a directive",
            ),
        ],
    );
}

#[test]
fn model_in_footnote_is_evaluated() {
    let book = TestBook::from_chapter(
        "It is {{ x + 1 }}.[^a]\n\n[^a]: See\n\n    ```yaml model\n    x: 6 * 7\n    ```\n",
    );
    book.run_successfully("build");
    let text = extract_text(&book.read_article("a"));
    assert_contains(&text, "It is 43.");
    assert_contains(&text, "42");
}
