//! `build --format markdown`.

use crate::simulation::Simulation;
use crate::support::{
    SIMULATED_CHAPTER, TestBook, assert_contains, assert_not_contains, extract_text, find_between,
};
use benchbook::RemeasurePolicy;
use pulldown_cmark::{Options, Parser, html};

/// Converts GitHub-flavoured `markdown` to HTML, as another site generator would.
pub fn convert_to_html(markdown: &str) -> String {
    let options = Options::ENABLE_GFM
        | Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_MATH;
    let mut output = String::new();
    html::push_html(&mut output, Parser::new_ext(markdown, options));
    output
}

fn build_page(book: &TestBook) -> String {
    book.run_successfully("build --frozen --format markdown");
    book.read_file("site/a.md")
}

#[test]
fn plain_markdown_keeps_its_meaning() {
    let chapter = "# Title\n\nSetext\n---\n\n*a* **b** ***c*** un*believ*able ~~d~~ `` e`f `` snake_case 2 * 3 < 7 & AT&T\n\
        \\*literal\\* \\[x\\](y) &amp;copy; \\![link](https://example.org/a_b?x=1&y=2 \"A \\\"title\\\"\") <a@example.org>\n\
        1\\. not a list\n\\- nor this\n\\===\n\\# nor a heading[^1]\\(x)\n\n\
        - tight\n  - nested\n- [x] done\n\n7. loose\n\n   ```\n   code\n   ```\n8. two\n\n\
        > quote\n> > inner\n\n> [!TIP]\n> Alert\n\n    indented ``` code\n\n---\n\n\
        | a | b |\n|:-:|--:|\n| `x\\|y` | \\| |\n\n<div>\n*raw*\n</div>\n\n![alt *text*](https://example.org/a.png)\n\n\
        [^1]: Note\n\n    Second paragraph\n";
    assert_eq!(convert_to_html(&build_page(&TestBook::from_chapter(chapter))), convert_to_html(chapter));
}

#[test]
fn values_stay_text_in_every_context() {
    let texts = [
        "<script>alert(1)</script>",
        "*a* _b_ `c` ~~d~~ $e$ | [f](g) ![h](i) [^1] \\ &lt; {{#include x",
        "# heading",
        "- item",
        "1. item",
        "===",
        "> quote",
        "``` --> <!-- x",
    ];
    for text in texts {
        let value = format!("{{{{ '{text}' }}}}");
        let chapter = format!("# T\n\nA\n{value}\n\n- {value}\n\n## {value}\n\n| h |\n|---|\n| {value} |\n");
        let book = TestBook::from_chapter(chapter);
        let page = build_page(&book);
        assert_not_contains(&page, "{{");
        let html = convert_to_html(&page);
        assert_eq!(extract_text(&html).matches(text).count(), 4, "{text:?} in:\n{html}");
        for unexpected in ["<script", "<em", "<code", "<del", "<img", "<ol", "<blockquote", "math", "href"] {
            assert_not_contains(&html, unexpected);
        }
    }
}

#[test]
fn footnote_reference_survives_an_adjacent_link() {
    let html = convert_to_html(&build_page(&TestBook::from_chapter("A[^n]www.example.org\n\n[^n]: Note")));
    assert_contains(&html, "A<sup class=\"footnote-reference\">");
    assert_contains(&html, "<a href=\"http://www.example.org\">www.example.org</a>");
}

#[test]
fn recorded_output_cannot_close_its_fence() {
    let book =
        TestBook::from_chapter("> ```sh run x\n> #| show: none\n> printf '```\\n\\n# <b>\\n'\n> ```\n");
    book.run_successfully("build --format markdown");
    assert_contains(
        &convert_to_html(&book.read_file("site/a.md")),
        "```\n\n# &lt;b&gt;\n</code></pre>\n</blockquote>",
    );
}

#[test]
fn maths_is_numbered_and_contains_values() {
    let book = TestBook::from_chapter(
        "See [](#e), $x^{{ 1 + 1 }}$:\n$$\n- a % comment\n= {{ '5 % <b>' }}\n$$ {#e}\nEnd",
    );
    assert_eq!(
        build_page(&book),
        "# a\n\nSee [Equation (1.1)](#e), $x^{\\text{2}}$:\n\n<a id=\"e\"></a>\n\n\
         $$\n{}- a = {\\text{5 ％ ＜b＞}} \\qquad (1.1)\n$$\n\nEnd\n"
    );
}

#[test]
fn links_images_and_contents_lead_to_written_files() {
    let book = TestBook::from_chapter(SIMULATED_CHAPTER)
        .with_file("chapters/part/b c.md", "## Second {#two}\n\n[](../a.html#race-chart) [](/) ![x](/data/x.png)\n\n```yaml chart fig:c\nof: '[1, 2]'\n```")
        .with_file("chapters/data/x.png", "image");
    book.replace_in_file("chapters/a.md", "# Race", "# The race").build_on_quiet_simulation();
    build_page(&book);
    let page = book.read_file("site/part/b c.md");
    assert_contains(&page, "## <a id=\"two\"></a>Second");
    assert_contains(&page, "[Figure 1.1](../a.md#race-chart) [Contents](../index.md) ![x](../data/x.png)");
    assert_contains(&page, "(../benchbook-assets/part/b%20c/fig.c.svg)");
    assert_contains(&book.read_file("site/a.md"), "<a id=\"race-chart\"></a>");
    assert_eq!(
        book.read_file("site/SUMMARY.md"),
        "# Contents\n\n- [The race](a.md)\n- [Second](part/b%20c.md)\n"
    );
    let files: Vec<String> =
        book.read_directory("site").into_keys().filter(|path| !path.starts_with('.')).collect();
    let images = ["a/other-chart", "a/race-chart", "part/b c/fig.c"]
        .map(|name| format!("benchbook-assets/{name}.svg"));
    assert_eq!(
        files,
        ["SUMMARY.md", "a.md", &images[0], &images[1], &images[2], "data/x.png", "index.md", "part/b c.md"]
    );
}

#[test]
fn caveats_false_claims_and_stamp_are_shown() {
    let book = TestBook::from_chapter(
        "```sh bench work\ncost 5e-6 0\n```\n\n> [!SOLUTION]\n> It takes {{ work | digits(1) }}, {{ claim('over 1 s', work > 1 s) }}.\n",
    );
    let busy_machine = Simulation::quiet(1).with(|machine| machine.preempted_until = f64::INFINITY);
    book.build_simulated(&busy_machine, RemeasurePolicy::Never, "").assert_exit_code(0);
    let page = build_page(&book);
    assert_contains(
        find_between(&page, "<summary>Solution</summary>\n\n", "</details>"),
        "µs (busy), over 1 s (false on this machine).",
    );
    assert_contains(
        find_between(&page, "<sub>Measured on 20", "</sub>"),
        "Caveat “busy”: the machine was busy",
    );
}

#[test]
fn chart_files_have_their_own_colours_for_both_schemes() {
    let book = TestBook::from_chapter("```yaml chart c\nof: {\"<b>\\a\": '[1, 2]'}\n```");
    build_page(&book);
    let svg = book.read_file("site/benchbook-assets/a/c.svg");
    assert!(svg.starts_with("<svg xmlns=\"http://www.w3.org/2000/svg\""), "{svg}");
    let stylesheet = find_between(&svg, "<style>", "</style>");
    let (light, dark) = stylesheet.split_once("@media (prefers-color-scheme: dark)").unwrap();
    for rule in [".background { fill: #", ".s0 { color: #"] {
        assert_ne!(find_between(light, rule, ";"), find_between(dark, rule, ";"));
    }
    assert_contains(light, ".chart path { fill: none;");
    assert_eq!(stylesheet.matches('{').count(), stylesheet.matches('}').count());
    for unexpected in ["var(", "light-dark(", "<b>", "\u{7}"] {
        assert_not_contains(&svg, unexpected);
    }
}

#[test]
fn estimates_have_a_table_and_a_plot() {
    let book = TestBook::from_chapter(
        "```yaml estimates jobs\nrows: [{field: Search, task: Scan, predicted: 3 s, measured: 1 s, fraction: 1/2}]\n```",
    );
    let page = build_page(&book);
    assert_contains(&page, "| Search | Scan | 3 s | 2 s, from 1/2 of it | +50 % |");
    assert_contains(&page, "(benchbook-assets/a/jobs.svg)");
}

#[test]
#[ignore = "needs matplotlib"]
fn plots_and_captioned_figures_are_written_and_embedded() {
    let python = std::env::var("SCIENTIFIC_PYTHON").expect("SCIENTIFIC_PYTHON is set");
    let code = "import matplotlib.pyplot as plt\nplt.plot([1, 2])\n```\n";
    let book = TestBook::from_chapter(format!(
        "```python plot gap\n#| data: {{size: 8 kB}}\n#| caption: A gap.\n{code}\n```python run line\n#| caption: A line.\n{code}"
    ))
    .with_file("chapters/book.yaml", format!("python: '{python}'\n"))
    .with_file("README.md", "<!-- benchbook: a.md#gap -->\n<!-- /benchbook -->\n");
    book.run_successfully("build --format markdown");
    let page = book.read_file("site/a.md");
    assert_contains(&page, "![A gap.](benchbook-assets/a/gap.svg)\n\n**Figure 1.1.** A gap.");
    assert_contains(&page, "![A line.](benchbook-assets/a/line@1.svg)\n\n**Figure 1.2.** A line.");

    book.run_successfully("embed README.md");
    assert_contains(&book.read_file("README.md"), "![A gap.](benchbook-assets/a/gap.svg)\n\nA gap.\n\n<!--");
    assert_eq!(
        book.read_file("benchbook-assets/a/gap.svg"),
        book.read_file("site/benchbook-assets/a/gap.svg")
    );
    book.replace_in_file("chapters/a.md", "8 kB", "9 kB");
    book.run_failing("embed README.md").assert_prints("README.md:1:").assert_prints("has not been drawn");
}

#[test]
fn broken_link_fails_the_build() {
    TestBook::from_chapter("\n[x](absent.md)")
        .run_failing("build --format markdown")
        .assert_prints("a.md:2:");
}
