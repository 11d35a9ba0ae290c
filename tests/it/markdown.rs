//! Rendering of Markdown, maths and raw HTML, and resolution of the references in them.

use crate::simulation::Simulation;
use crate::support::{TestBook, assert_contains, assert_not_contains, extract_text, find_between};
use benchbook::RemeasurePolicy;

fn render_article(markdown: &str) -> String {
    let book = TestBook::from_chapter(markdown);
    book.run_successfully("build");
    book.read_article("a")
}

#[test]
fn code_is_rendered_verbatim() {
    let code = "f\"{{ rows }} = {n}\" ${#sizes[@]} $a$ \\(b\\)";
    assert_contains(&extract_text(&render_article(&format!("```python\n{code}\n```\n"))), code);
    assert_contains(&extract_text(&render_article(&format!("Then `{code}`."))), code);
}

#[test]
fn directives_run_in_lists_and_quotes_but_not_in_longer_fences() {
    let html = render_article(
        "````\n```sh run no\nexit 1\n```\n````\n\n- item\n\n  ```sh run a\n  echo in-$((1+1))\n  ```\n\n> ```sh run b\n> echo in-$((1+2))\n> ```\n",
    );
    for expected in ["```sh run no", "in-2", "in-3"] {
        assert_contains(&html, expected);
    }
    TestBook::from_chapter("> - item\n>   ```python run a\n>   x = 1\n>   x / 0\n>   ```\n")
        .run_failing("build")
        .assert_prints("a.md:4:");
}

#[test]
fn values_are_evaluated_in_tables_and_emphasis() {
    let html = render_article(
        "| x | y |\n|-|-|\n| {{ 1.23 | digits(2) }} | last |\n| {{ 4.56 \\| digits(2) }} | `{{ z }}` |\n\n{{ 2*3*4 }} and **{{ 5 }}**",
    );
    for expected in
        ["<td>1.2</td><td>last</td>", "<td>4.6</td><td><code>{{ z }}</code>", "24 and <strong>5</strong>"]
    {
        assert_contains(&html, expected);
    }
}

#[test]
fn math_delimiters_are_distinguished_from_prose() {
    for prose in ["Budget $3-$20.", "From $5 to $6, or `$HOME`.", "See \\[1\\].", "\\$x\\$", "- $5\n- US$"] {
        assert_not_contains(&render_article(prose), "<math");
    }
    for (markdown, expected_count) in [
        ("$$\na\n+ b\n- c\n= d\n$$", 1),
        ("\\(a_1\\) and \\[ b \\]", 2),
        ("> $$\n> a\n> $$", 1),
        ("$a*b$ or $c*d$", 2),
    ] {
        let html = render_article(markdown);
        assert_eq!(html.matches("<math").count(), expected_count, "{html}");
        for unexpected in ["<li>", "<em>", "&gt;"] {
            assert_not_contains(&html, unexpected);
        }
    }
}

#[test]
fn encoding_and_line_endings_do_not_change_output() {
    let unix_text = "---\ntitle: Größe\n---\n\ntext\n\n```sh run r\necho hi\n```\n";
    let book = TestBook::from_chapter(unix_text);
    book.run_successfully("build");
    let expected_files = book.read_directory("site");
    let windows_text = format!("\u{feff}{}", unix_text.replacen("---", "--- ", 1).replace('\n', "\r\n"));
    for bytes in
        [windows_text.clone().into_bytes(), windows_text.encode_utf16().flat_map(u16::to_le_bytes).collect()]
    {
        book.write_file("chapters/a.md", bytes).run_successfully("build").assert_never_prints("Measuring");
        assert!(book.read_directory("site") == expected_files);
    }
    book.write_file("chapters/a.md", b"ok\ngr\xf6\xdfe")
        .run_failing("build")
        .assert_prints("chapters/a.md is not valid UTF-8")
        .assert_prints("a.md:2");
}

#[test]
fn thematic_breaks_are_not_parsed_as_front_matter() {
    assert_contains(&extract_text(&render_article("one\n\n---\ntitle: two\n---\n\nthree")), "title: two");
    assert_contains(&extract_text(&render_article("---\njust words\n---\n")), "just words");
}

#[test]
fn heading_ids_are_unique_and_match_navigation_and_search() {
    let book = TestBook::from_chapter(
        "## Timing\n## Timing\n## Search\n## Strides {#stride-cost}\n## The set {1, 2}\n## bb.search\n",
    );
    book.run_successfully("build");
    let html = book.read_file("site/a.html");
    let search_index = book.read_file("site/_book/search.js");
    for id in ["timing", "timing-1", "search", "stride-cost", "the-set-1-2"] {
        assert_eq!(html.matches(&format!(" id=\"{id}\"")).count(), 1);
        assert_contains(&html, &format!("href=\"#{id}\""));
        assert_contains(&search_index, &format!("[\"{id}\""));
    }
    assert_contains(&html, "The set {1, 2}</h2>");
    assert_eq!(html.matches("id=\"bb.search\"").count(), 1);
}

#[test]
fn links_are_made_relative_and_checked() {
    let links = "[s](../tools/README.md#gcc) [l](../loop%20order.md) [](../größe.md) ![i](p.png) <a href='/größe.md#raw'>r</a> www.example.org";
    let book = TestBook::empty()
        .with_file("chapters/x/a.md", links)
        .with_file("chapters/tools/README.md", "## GCC")
        .with_file("chapters/loop order.md", "");
    book.write_file("chapters/größe.md", "# Size\n<i id=raw></i>")
        .write_file("chapters/x/p.png", "png")
        .write_file("chapters/secret.csv", "")
        .run_successfully("build");
    for expected in [
        "\"../tools/index.html#gcc\"",
        "\"../loop%20order.html\"",
        "gr%C3%B6%C3%9Fe.html\">Size<",
        "'../gr%C3%B6%C3%9Fe.html#raw'",
        "\"http://www.example.org\"",
    ] {
        assert_contains(&book.read_article("x/a"), expected);
    }
    assert_contains(&book.read_file("site/x/a.html"), "href=\"../_book/book.css\"");
    assert!(book.get_path("site/x/p.png").exists() && !book.get_path("site/secret.csv").exists());
    book.replace_in_file("chapters/x/a.md", "#gcc", "#gc")
        .replace_in_file("chapters/x/a.md", "p.png", "q.png")
        .replace_in_file("chapters/x/a.md", "order.md", "ordre.md");
    book.run_failing("build")
        .assert_prints("did you mean `gcc`?")
        .assert_prints("chapters/x/q.png does not exist")
        .assert_prints("chapter loop ordre.md does not exist")
        .assert_prints("x/a.md:1");
}

#[test]
fn figures_tables_and_equations_are_numbered_and_cited() {
    let text = "[](#t) [](#e) [](#p) [](#c)\n\n| a |\n|-|\n| 1 |\n\nTable: Ones {#t}\n\n$$ x $$ {#e}\n\n![A picture](p.png){#p}\n\n```yaml chart c\ncurves: [x]\n```\n";
    let book = TestBook::from_chapter(text).with_file("chapters/p.png", "");
    book.run_successfully("build");
    for expected in
        ["Table 1.1 Equation (1.1) Figure 1.1 Figure 1.2", "Table 1.1. Ones", "Figure 1.1. A picture"]
    {
        assert_contains(&extract_text(&book.read_article("a")), expected);
    }
}

#[test]
fn plain_markdown_matches_commonmark_and_gfm() {
    let plain = "Setext *a* __b__ ~~c~~ `d` <kbd>e</kbd> &copy; \\* 3 < 4 {x} a_b_c  \nnext\n\n1. one\n   - two\n\n> quote\nlazy\n\n***\n\n\
                 [ref] <https://example.org> [t](https://example.org/a_\\(b\\) \"T\")\n\n[ref]: https://example.org\n\n<div>\n*raw*\n</div>\n";
    let mut expected = String::new();
    pulldown_cmark::html::push_html(
        &mut expected,
        pulldown_cmark::Parser::new_ext(plain, pulldown_cmark::Options::ENABLE_STRIKETHROUGH),
    );
    assert_eq!(
        find_between(&render_article(plain), "</h1>\n", "\0").replace('\n', ""),
        expected.replace('\n', "")
    );
    let html = render_article("- [x] done\n\nText[^n]\n\n[^n]: Note\n\n> [!TIP]\n> Tip text\n");
    for expected in ["checked", "href=\"#bb.note.1\"", "id=\"bb.note.1\"", "class=\"callout\">Tip"] {
        assert_contains(&html, expected);
    }
}

#[test]
fn raw_html_changes_only_in_urls() {
    let markdown = "<div  class = x>\n<a\n  href=b.md?x=1&amp;y=2 data-href='b.md'>b</a> <IMG SRC='/{{ 1 + 1 }}.png' />\n\
                    <!-- <a href=\"comment.md\"> --> <use href=\"#undefined\"/> <a href>\n\
                    <script>let a = '<a href=\"script.md\">';</script>\n\
                    <noscript><img src=\"/fallback.png\"></noscript></div>\n";
    let book = TestBook::from_chapter(markdown)
        .with_file("chapters/b.md", "")
        .with_file("chapters/2.png", "")
        .with_file("chapters/fallback.png", "");
    book.run_successfully("build --frozen");
    let expected = markdown
        .replace("b.md?", "b.html?")
        .replace("/{{ 1 + 1 }}.png", "2.png")
        .replace("/fallback.png", "fallback.png");
    assert_contains(&book.read_article("a"), &expected);
    assert!(book.get_path("site/2.png").exists() && book.get_path("site/fallback.png").exists());
}

#[test]
fn urls_and_titles_use_values_of_each_machine() {
    let book = TestBook::from_chapter("# Run on {{ machine.label }}\n\n[](a.md) [log]({{ machine.label }}.txt)\n\n```sh bench b\ncost 1e-6 0\n```\n")
        .with_file("chapters/first.txt", "")
        .with_file("chapters/second.txt", "");
    for label in ["first", "second"] {
        book.build_simulated(&Simulation::quiet(1), RemeasurePolicy::Never, label).assert_exit_code(0);
    }
    let files = book.read_directory("site");
    let other_page = files.keys().find(|path| path.starts_with("a@") && path.ends_with(".html")).unwrap();
    for (path, label) in [("a.html", "second"), (other_page, "first")] {
        let html = book.read_file(&format!("site/{path}"));
        assert_contains(&html, &format!("<a href=\"{path}\">Run on {label}</a> <a href=\"{label}.txt\">"));
        assert!(files.contains_key(&format!("{label}.txt")));
    }
}

#[test]
fn content_that_is_not_displayed_is_not_checked_or_published() {
    let markdown = "![$\\nosuch$](image.png)\n\n[^unused]: [a](private.txt) [b](missing.md) $\\nosuch$\n\n\
                    ```yaml model\n#| show: none\nx: {is: 1, means: '[a](private.txt) $\\nosuch$'}\n```\n";
    let book = TestBook::from_chapter(markdown)
        .with_file("chapters/image.png", "")
        .with_file("chapters/private.txt", "");
    book.run_successfully("check");
    book.run_successfully("build --frozen");
    assert!(book.get_path("site/image.png").exists() && !book.get_path("site/private.txt").exists());
}

#[test]
fn check_and_build_report_same_errors() {
    let oversized_asset = TestBook::from_chapter("[a](large.bin)");
    let file = std::fs::File::create(oversized_asset.get_path("chapters/large.bin")).unwrap();
    file.set_len((1 << 30) + 1).unwrap();
    let cases = [
        (
            TestBook::from_chapter("Text[^a]\n\n[^a]: More[^b]\n\n[^b]: [link](missing.md)"),
            "chapter missing.md does not exist",
        ),
        (TestBook::from_chapter("```yaml chart c\ncurves: [x]\ncaption: $\\nosuch$\n```"), "invalid TeX"),
        (
            TestBook::from_chapter("```yaml model\nx: {is: 1, means: '[](#missing)'}\n```"),
            "no anchor `#missing`",
        ),
        (
            TestBook::from_chapter("```yaml estimates e\nrows: [{predicted: 1, task: $\\nosuch$}]\n```"),
            "invalid TeX",
        ),
        (TestBook::from_chapter("| [](#missing) |\n|-|\n\nTable: Caption"), "no anchor `#missing`"),
        (
            TestBook::from_chapter("Text[^a]\n\n[^a]: ![Caption](https://example.org/p.png){#p}"),
            "`p` cannot be numbered",
        ),
        (
            TestBook::from_chapter("[a](a.data.csv)").with_file("chapters/a.data.csv", ""),
            "same path as a generated file",
        ),
        (
            TestBook::from_chapter("").with_file("chapters/book.yaml", "assets: [missing]"),
            "`assets` lists chapters/missing",
        ),
        (
            TestBook::from_chapter("").with_file("templates/figure.html", "{% if %}"),
            "templates/figure.html:1",
        ),
        (oversized_asset, "chapters/large.bin"),
    ];
    for (book, expected) in cases {
        let check_output = book.run_failing("check").assert_prints(expected).stderr;
        let build_output = book.run_failing("build --frozen").stderr;
        assert_contains(&build_output, &check_output);
    }
}

#[test]
fn check_does_not_execute_templates() {
    let book = TestBook::from_chapter("text").with_file("templates/chapter.html", "{{ undefined }}");
    book.run_successfully("check");
    book.run_failing("build --frozen").assert_prints("templates/chapter.html:1");
}

#[test]
fn model_in_footnote_does_not_panic() {
    let html = render_article("Text[^a]\n\n[^a]: Note\n\n    ```yaml model\n    x: 1\n    ```\n");
    assert_contains(&html, "<table class=\"model\">");
}

#[test]
fn listings_are_highlighted_by_name_or_alias() {
    let names = ["python", "Py", "python3", "c", "c++", "rust", "rs", "sh", "bash", "yaml", "yml", "json"];
    let markdown: String =
        names.iter().chain(&["text"]).map(|name| format!("```{name}\n\"a\"\n```\n")).collect();
    let html = render_article(&markdown);
    for name in names {
        assert_contains(&html, &format!("class=\"language-{name}\"><span"));
    }
    assert_contains(&html, "class=\"language-text\">\"a\"");
}
