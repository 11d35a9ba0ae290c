//! The content of charts: their kinds, options and labels. `chart_geometry` tests their coordinates.

use crate::support::{
    SIMULATED_CHAPTER, TestBook, assert_contains, assert_not_contains, extract_text, find_between,
};

/// Renders a chart with the options `yaml`, which can use the benches `race`, `other` and `grid`.
fn render_chart(yaml: &str) -> String {
    let book = TestBook::from_chapter(format!(
        "{SIMULATED_CHAPTER}\n```sh bench grid\n#| sweep: {{n: [0, 1, 100, 10000], m: [1, 2]}}\ncost 1e-6 1e-9\n```\n```yaml chart c\n{yaml}\n```\n"
    ));
    book.build_on_quiet_simulation();
    let html = find_between(&book.read_article("a"), "<figure id=\"c\">", "</figure>").to_owned();
    for unformatted_number in ["NaN", "inf", "e-"] {
        assert_not_contains(&extract_text(&html), unformatted_number);
    }
    html
}

#[test]
fn kinds_and_options_produce_expected_labels() {
    let cases = [
        (
            "of: race\nper: n\ncurves: {model: per_item * n}\nmarks: {even: 'crossover(race.slow, race.fast)'}",
            &["time / n", ">model<", ">even: 5", ">100 ns<"][..],
        ),
        ("of: race\nat: {n: 1000}", &["class=\"bar s0\"", ">slow<"]),
        ("of: race\nrelative_to: slow", &["relative to slow", "slow, n = 30: 1<"]),
        ("of: race.slow\nrate: n * 8 B\ny: {label: speed}", &["MB/s", ">speed<"]),
        ("of: grid\nkind: heatmap", &["class=\"cell deep\"", "m = 2, n = 100"]),
        ("of: grid", &["m = 1", "Left out: 2 points at or below zero"]),
        ("of: '[3, 1, 2]'\nx: {of: '[1 ms, 2 ms, 3 ms]'}", &["<circle", ">2 ms<"]),
        ("of: '[1, 1, 2]'\nkind: step", &["index"]),
        ("curves: {a: 2 * calls}\nx: {of: 1..1e5}", &[">calls<", ">10⁴<"]),
        ("of: '[5]'\nkind: line", &["<circle"]),
        ("of: '[0, 0]'\ny: {scale: log}", &["nothing to draw", "Left out: 2 points"]),
        ("of: '[12, 19]'\nkind: scatter", &[">14<"]),
        ("of: race\nmarks: {never: 1 / 0}", &["never is not marked"]),
    ];
    for (yaml, expected_fragments) in cases {
        let html = render_chart(yaml);
        for expected in expected_fragments {
            assert_contains(&html, expected);
        }
    }
}

#[test]
fn default_chart_is_added_only_for_bench_without_chart() {
    let book = TestBook::from_chapter(format!("{SIMULATED_CHAPTER}```yaml chart c\nof: race.slow\n```\n"));
    book.build_on_quiet_simulation();
    assert_contains(&book.read_article("a"), "id=\"other-chart\"");
    assert_not_contains(&book.read_article("a"), "race-chart");
}

#[test]
fn labels_and_output_are_escaped_in_every_format() {
    let special_text = "<script>x</script> & | `";
    let book = TestBook::from_chapter(format!(
        "---\ntitle: '{special_text}'\n---\n```sh bench b\n#| case: =1+{special_text}\n#| label: {special_text}\ncost 1e-6 0\n```\n"
    ));
    book.build_on_quiet_simulation();
    book.commit_all().replace_in_file("chapters/a.md", "1e-6", "3e-6").build_on_quiet_simulation();
    assert_not_contains(&book.read_file("site/a.html"), "<script>x");
    assert_contains(&extract_text(&book.read_article("a")), special_text);
    assert_contains(&book.read_file("site/a.data.csv"), ",'=1+<script>");
    book.run_successfully("diff --format markdown")
        .assert_prints("&lt;script&gt;x&lt;/script&gt; &amp; \\| \\`");

    let book = TestBook::from_chapter(format!("```sh run r\necho '{special_text}'\n```\n"));
    book.run_successfully("build");
    assert_contains(&book.read_article("a"), "<samp>&lt;script&gt;x");
    assert_not_contains(&book.read_article("a"), "<script>");
}
