//! A chart's labels, range and colours, and the legibility of its marks, heatmaps and estimates.

use crate::simulation::Simulation;
use crate::support::{SIMULATED_CHAPTER, TestBook, assert_contains, assert_not_contains, find_between};
use benchbook::RemeasurePolicy;

fn create_book(yaml: &str) -> TestBook {
    TestBook::from_chapter(format!("{SIMULATED_CHAPTER}\n```yaml chart c\n{yaml}\n```\n"))
}

fn find_figure(book: &TestBook, id: &str) -> String {
    find_between(&book.read_article("a"), &format!("<figure id=\"{id}\">"), "</figure>").to_owned()
}

fn render_chart(yaml: &str) -> String {
    let book = create_book(yaml);
    book.build_on_quiet_simulation();
    find_figure(&book, "c")
}

fn parse_attribute(html: &str, name: &str) -> f64 {
    find_between(html, &format!(" {name}=\""), "\"").parse().unwrap()
}

#[test]
fn every_label_can_contain_values() {
    let html = render_chart(
        "of: {'a{{ 1 }}': race.slow}\nx: {label: 'x{{ 2 }}'}\ny: {label: 'y{{ 3 }} \\{{ <b>'}\n\
         curves: {'c{{ per_item | digits(1) }}': per_item * n}\nmarks: {'m{{ 5 }}': 10}",
    );
    for expected in [">a1<", ">x2<", ">y3 {{ &lt;b&gt;<", ">c20 ns<", ">m5: 10<"] {
        assert_contains(&html, expected);
    }
}

#[test]
fn labels_replace_values_of_bars() {
    let html = render_chart("of: race\nat: {n: 1000}\nlabels: '{{ value / n | digits(1) }} of {{ n }}'");
    assert_contains(&html, ">20 ns of 1000</text>");
    assert_contains(&html, ">2 ns of 1000</text>");
    let html =
        render_chart("of: race\nat: {n: 1000}\nlabels: {slow: '{{ value / fast | digits(1) }} times'}");
    assert_contains(&html, ">10 times</text>");
    assert_contains(&html, " µs</text></g>");
}

#[test]
fn labels_of_dense_chart_are_limited_with_notice() {
    let numbers: Vec<String> = (0..81).map(|number| number.to_string()).collect();
    let html = render_chart(&format!("of: '[{}]'\nlabels: 'p{{{{ value }}}}'", numbers.join(", ")));
    assert_contains(&html, ">p79</text>");
    assert_not_contains(&html, ">p80</text>");
    assert_contains(&html, "Only the first 80 points are labelled.");
}

#[test]
fn y_range_sets_axis_and_reports_omitted_values() {
    let html = render_chart("of: race.slow\ny: {range: 0..10 us}");
    for expected in [">0</text>", ">10 µs</text>", "Left out: 1 value outside"] {
        assert_contains(&html, expected);
    }
    let html = render_chart("of: race\nat: {n: 1000}\nrate: 8 kB\ny: {range: [0, 10 GB/s]}");
    assert_contains(&html, ">10 GB/s</text>");
}

#[test]
fn invalid_labels_and_ranges_are_reported() {
    let cases = [
        ("of: race\nlabels: {slw: x}", "did you mean `slow`?"),
        ("of: race\nx: {label: 'a {{ b'}", "this `{{` is never closed"),
        ("of: race\ny: {label: '{{ nothing }}'}", "unknown name `nothing`"),
        ("of: race\ny: {range: 5}", "`y.range` needs two bounds"),
        ("of: race\ny: {range: 1..5}", "a time and a plain number"),
        ("of: race\ny: {range: 5 ms..1 ms}", "is not greater than its start"),
        ("of: race\ny: {range: 0..1 ms, scale: log}", "a log axis cannot show"),
    ];
    for (yaml, expected) in cases {
        let outcome = create_book(yaml).build_simulated(&Simulation::quiet(1), RemeasurePolicy::Never, "");
        outcome.assert_exit_code(1).assert_prints(expected).assert_prints("chapters/a.md:");
    }
}

#[test]
fn case_has_one_color_in_every_figure() {
    let book = create_book(
        "of: race\n```\n```yaml chart alone\nof: 2 * race.fast\ncurves: {a: 1 ns, b: 2 ns}\n```\n\
         ```yaml chart swapped\nof: [race.fast, race.slow]\n```\n```yaml chart bars\nof: race\nat: {n: 1}",
    );
    book.build_on_quiet_simulation();
    for id in ["c", "swapped"] {
        assert_contains(&find_figure(&book, id), "class=\"series s0\"><title>slow<");
        assert_contains(&find_figure(&book, id), "class=\"series s1\"><title>fast<");
    }
    assert_contains(&find_figure(&book, "alone"), "class=\"series s1\"");
    assert_not_contains(&find_figure(&book, "alone"), "class=\"curve s1\"");
    assert_contains(&find_figure(&book, "bars"), "class=\"bar s1\"><title>fast");
}

#[test]
fn mark_at_end_of_axis_has_whole_interval() {
    let html = render_chart("of: race.fast\nat: {n: 1}\nmarks: {limit: other + (other - 5 us) * 20}");
    let mark = find_between(&html, "<g class=\"mark\">", "</g>");
    let line_x: f64 = find_between(mark, "d=\"M", " ").parse().unwrap();
    let left_extent = line_x - parse_attribute(mark, "x");
    let right_extent = parse_attribute(mark, "width") - left_extent;
    assert!(left_extent > 5.0 && (0.7..1.4).contains(&(right_extent / left_extent)), "{mark}");
}

#[test]
fn narrow_heatmap_has_every_value_and_column_label() {
    let html = render_chart(
        "of: grid\nkind: heatmap\nx: {of: size}\n```\n\
         ```sh bench grid\n#| sweep: {size: 16KiB..64MiB x4, stride: [1, 1024]}\ncost 120e-6 0",
    );
    let narrow = find_between(&html, "class=\"chart narrow\"", "</svg>");
    for label in ["16 KiB", "64 KiB", "256 KiB", "1 MiB", "4 MiB", "16 MiB", "64 MiB"] {
        assert_contains(narrow, &format!(">{label}</text>"));
    }
    let cells: Vec<&str> = narrow.split("<g class=\"cell").filter(|cell| cell.contains("size = ")).collect();
    assert_eq!(cells.len(), 14);
    for cell in cells {
        assert_contains(cell.split("</g>").next().unwrap(), "µs</text>");
    }
}

#[test]
fn estimates_plot_has_fields_errors_and_band() {
    let book = TestBook::from_chapter(
        "```yaml estimates e\nrows:\n  - {field: Chemistry, predicted: 3 s, measured: 2 s}\n  \
         - {field: Biology, predicted: 1 ms, measured: 4 ms}\n```\n",
    );
    book.run_successfully("build --frozen");
    for expected in [">Chemistry +50 %</text>", ">Biology −75 %</text>", "class=\"band\"", "factor of two"]
    {
        assert_contains(&find_figure(&book, "e"), expected);
    }
}
