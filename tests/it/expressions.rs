//! The expression language, as the built pages display it.

use crate::simulation::Simulation;
use crate::support::{SIMULATED_CHAPTER, TestBook, assert_contains, extract_text, find_between};
use benchbook::RemeasurePolicy;

/// The text that each expression displays, in a chapter that uses the simulated `RACE` chapter.
fn render_expressions(expressions: &[&str]) -> Vec<String> {
    let lines: String = expressions.iter().map(|expression| format!("\n@{{{{ {expression} }}}}\n")).collect();
    let book = TestBook::from_chapter(SIMULATED_CHAPTER)
        .with_file("chapters/b.md", format!("---\nuses: a.md\n---\n{lines}"));
    book.build_on_quiet_simulation();
    extract_text(&book.read_article("b")).split('@').skip(1).map(|text| text.trim().to_owned()).collect()
}

/// Checks pairs of an expression and its expected text.
#[track_caller]
fn assert_rendered(cases: &[(&str, &str)]) {
    let (expressions, expected): (Vec<&str>, Vec<&str>) = cases.iter().copied().unzip();
    assert_eq!(render_expressions(&expressions), expected);
}

#[test]
fn exact_arithmetic_propagates_units() {
    let cases = [
        ("2 + 3 * 4 ** 2 / 8", "8"),
        ("-2 ** 2", "−4"),
        ("2 ** -1", "0.5"),
        ("7 // 2 + 7 % 4", "6"),
        ("400 * 500", "200,000"),
        ("1_500 ns + 0.5us", "2 µs"),
        ("3 GB / 2 s", "1.5 GB/s"),
        ("4 KiB * 8", "32 KiB"),
        ("2 ms / 4 us", "500"),
        ("sqrt(4 ms * 9 ms)", "6 ms"),
        ("1 < 2 < 3 and not 2 > 3", "true"),
        ("3 > 2 > 2 or 1 == 2", "false"),
        ("max(1 ms, 2 us) + min([3 ms, 4 ms]) + abs(-1 ms)", "5 ms"),
        ("round(2.567, 1) + log(8, 2)", "5.6"),
        ("sum([1, 2, 6]) + median([1, 2, 6]) + len([1]) + [5, 7][-1]", "19"),
        ("[1, 2] * 8 B", "8 B, 16 B"),
        ("within(1.2, 1, 0.25)", "true"),
        ("1234.5 | digits(2)", "1200"),
        ("1.5 s | unit(ms)", "1500 ms"),
        ("0.125 | percent", "12.5 %"),
        ("0.998025998 | percent", "99.8 %"),
        ("0.99999 | percent", "99.999 %"),
        ("[1, 123.456] | percent", "100 %, 12,346 %"),
        ("max(100,200,300) + len([1, 500])", "302"),
        ("max([1, 5], 3)", "3, 5"),
        ("[argmin([3, 1, 2]), argmax([3, 1, 2])]", "1, 0"),
        ("[1.5 ms, \"a\"] | json", "[0.0015,\"a\"]"),
    ];
    assert_rendered(&cases);
}

#[test]
fn measured_values_match_simulated_costs() {
    let cases = [
        ("per_item | digits(1)", "20 ns"),
        ("fit(race.fast).intercept | digits(1)", "1 µs"),
        ("fit(race.slow, from=10, to=300).slope | digits(1)", "20 ns"),
        ("crossover(race.slow, race.fast) | digits(1)", "50"),
        ("(race.slow / race.fast)(n=1e3) | digits(1)", "10"),
        ("other / other", "1"),
        ("argmax(race.slow) * 1 B", "1 kB"),
        ("argmin(race.fast / race.slow)", "1000"),
        ("between(10 ns, 25 ns, per_item)", "10 to 25 ns"),
        ("between(500 ns, 2 us, per_item)", "500 ns to 2 µs false on this machine"),
        ("between(0, 3 us, max(race.fast))", "0 to 3 µs"),
        ("between(0.1, 0.2, 1 / 0) | percent", "10 to 20 % not tested here"),
        ("8 kB / race.slow(n=1000) | digits(1)", "400 MB/s"),
        ("first(other) | digits(1)", "5 µs"),
        ("crossover(race.slow, 100 * race.fast)", "n/a"),
        ("1 / 0", "n/a"),
    ];
    assert_rendered(&cases);
    assert_contains(&render_expressions(&["per_item | interval"])[0], " ns (");
}

#[test]
fn difference_within_noise_is_displayed_as_zero_with_bound() {
    let rendered = render_expressions(&["other - 5 us", "other - 4 us"]);
    assert!(rendered[0].starts_with("0 ± ") && rendered[0].ends_with(" ns"), "{rendered:?}");
    assert!(!rendered[1].contains('±'), "{rendered:?}");
}

#[test]
fn misread_arguments_are_reported() {
    let cases = [
        ("max(1,000, 5)", "error: a comma has split this number"),
        ("max(1,000)", "error: a comma has split this number"),
        ("[1,500, 2,500]", "error: a comma has split this number"),
        ("2 * 1,500", "error: a comma has split this number"),
        ("between(5, 1, 3)", "the lower bound 5 is greater than the upper bound 1"),
        ("argmin(3)", "expected a series or a list"),
        ("fit(race.slow - race.slow(n=10)).slope", "the series is 0 at n = 10"),
    ];
    for (expression, expected) in cases {
        let book = TestBook::from_chapter(format!("{SIMULATED_CHAPTER}\n{{{{ {expression} }}}}\n"));
        book.build_simulated(&Simulation::quiet(1), RemeasurePolicy::Never, "").assert_prints(expected);
    }
}

#[test]
fn claims_display_each_status() {
    let conditions =
        ["per_item < 30 ns", "per_item > 30 ns", "race.slow(n=1000) / race.slow(n=100) > 10", "1 / 0 > 1"];
    let claims = conditions.map(|condition| format!("claim(\"so\", {condition})"));
    let rendered = render_expressions(&claims.each_ref().map(String::as_str));
    assert_eq!(
        rendered,
        ["so", "so false on this machine", "so unsure on this machine", "so not tested here"]
    );
}

#[test]
fn values_render_in_headings_maths_captions_and_html() {
    let book = TestBook::from_chapter(
        "# Title {{ 1 + 1 }}\n\n$\\frac{{n}^2}{2} = {{ 5 ns }}$ <b title=\"{{ '\"' }}\">{{ '<i>' }}</b> <!-- {{ no }} --> `{{ no }}` \\{{ no }}\n\n\
         <script>let x = {{ ['</script>', 2] | json }}, y = '{{ \"'\" }}';</script>\n\n```yaml chart c\ncurves: {line: x}\ncaption: At {{ 3 ms }} <b>\n```\n",
    );
    book.run_successfully("build");
    let page = book.read_file("site/a.html");
    assert_contains(find_between(&page, "<title>", "</title>"), "Title 2");
    for expected in [
        "<mn>5</mn>",
        "<msup>",
        "title=\"&quot;\">&lt;i&gt;</b>",
        "<code>{{ no }}</code> {{ no }}",
        "[\"\\u003c/script>\",2], y = '\\u0027'",
        "At 3 ms &lt;b&gt;",
    ] {
        assert_contains(&page, expected);
    }
}

#[test]
fn estimates_extrapolate_fractions_and_warn_of_circular_predictions() {
    let table = "```yaml estimates e\nrows:\n  - {name: day, predicted: 5000 * per_item, measured: other, fraction: 1/10}\n  \
                 - {predicted: per_item * 1000, measured: race.slow(n=1000)}\n```\n@{{ e.day.error | percent | digits(1) }}";
    let book = TestBook::from_chapter(format!("{SIMULATED_CHAPTER}{table}"));
    book.build_on_quiet_simulation().assert_prints("computed from the timing that it is checked against");
    for expected in ["from 1/10 of it", "@100 %", "no error"] {
        assert_contains(&extract_text(&book.read_article("a")), expected);
    }
    let estimates = book.read_json_output("export")["estimates"].clone();
    let [predicted, measured] = [0, 1].map(|row| estimates[row]["value"].as_f64().unwrap());
    assert!((predicted / 1e-4 - 1.0).abs() < 0.1, "predicted {predicted}");
    assert!((measured / 5e-5 - 1.0).abs() < 0.1, "measured {measured}");
    assert_contains(&book.read_file("site/a.data.csv"), ",a.md,measured,e,");
}

#[test]
fn list_items_keep_caveats_and_provenance() {
    let book =
        TestBook::from_chapter("```sh bench t\ncost 1e-6 0\n```\n```yaml model\nboth: '[t, 2]'\n```\n")
            .with_file("chapters/b.md", "---\nuses: [a.md]\n---\n# Title {{ both }}\n\n@{{ both }}@");
    let mut machine = Simulation::quiet(1);
    machine.preempted_until = f64::INFINITY;
    book.build_simulated(&machine, RemeasurePolicy::Never, "").assert_exit_code(0);
    let page = book.read_file("site/b.html");
    assert_contains(find_between(&page, "<title>", "</title>"), "s (busy), 2");
    assert_contains(&extract_text(&page), "s busy, 2@");
    assert_contains(&page, "Measured on");
}

#[test]
fn sweep_syntax_expands_to_expected_points() {
    let cases = [
        ("1..100", "1,3,10,30,100"),
        ("4KiB..20KiB x2", "4096,8192,16384,20480"),
        ("0..5 +2", "0,2,4,5"),
        ("[1e6, 1_000, 0.10]", "1000000,1000,0.1"),
        ("[3.9, 3.10]", "\"3.9\",\"3.10\""),
        ("[OFF, no, '5', true]", "\"OFF\",\"no\",\"5\",true"),
    ];
    for (values, expected) in cases {
        let book =
            TestBook::from_chapter(format!("```sh bench b\n#| sweep: {{p: {values}}}\ncost 1e-6 0\n```\n"));
        book.build_on_quiet_simulation();
        let points: Vec<String> = book.read_json_output("export")["timings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|timing| timing["params"]["p"].to_string())
            .collect();
        assert_eq!(points.join(","), expected);
    }
}

#[test]
fn choose_evaluates_only_the_branch_that_applies() {
    assert_rendered(&[
        ("choose(race.slow(n=1000) > race.fast(n=1000), \"slower\", undefined)", "slower"),
        ("choose(race.slow(n=1000) < race.fast(n=1000), \"faster\", 2 * 1 ms)", "2 ms"),
        ("choose(exists(crossover(race.slow, 2 * race.slow)), \"crossing\", \"none\")", "none"),
        ("exists(per_item)", "true"),
    ]);
}

#[test]
fn output_of_a_run_block_is_text() {
    let book = TestBook::from_chapter("```sh run r\n#| show: none\necho '<b>'\n```\n\n[{{ r.output }}]\n");
    book.run_successfully("build");
    assert_contains(&extract_text(&book.read_article("a")), "[<b>]");
}
