//! The `table` directive, and the data of several machines in tables, charts and `across`.

use crate::simulation::Simulation;
use crate::support::{
    SIMULATED_CHAPTER, TestBook, assert_contains, assert_not_contains, extract_text, find_between,
};
use benchbook::RemeasurePolicy;

fn create_book(yaml: &str) -> TestBook {
    TestBook::from_chapter(format!("{SIMULATED_CHAPTER}\n```yaml table t\n{yaml}\n```\n"))
}

/// The text of each row of the table `t`, starting with the headings. Cells are separated by `|`.
fn parse_rows(html: &str) -> Vec<String> {
    let rows = find_between(html, "<figure id=\"t\">", "</figure>").split("<tr>").skip(1);
    let parse_row = |row: &str| extract_text(&row.replace("</th><t", "|<t").replace("</td><t", "|<t"));
    rows.map(|row| parse_row(row).trim().to_owned()).collect()
}

fn render_table(yaml: &str) -> Vec<String> {
    let book = create_book(yaml);
    book.build_on_quiet_simulation().assert_never_prints("warning");
    parse_rows(&book.read_article("a"))
}

#[test]
fn table_has_row_for_each_sweep_point() {
    let rows = render_table(
        "of: race\ncolumns:\n  loop: race.slow / n | digits(1)\n  bytes: n * 8 B\n  \
         tenth: race.slow(n=n / 10) | digits(1)\n  best: min(slow, fast) | digits(1)\n  \
         large: n > 30\n  '{{ 1 + 1 }} <b>': 2",
    );
    assert_eq!(rows.len(), 8);
    assert_eq!(rows[0], "n|loop|bytes|tenth|best|large|2 <b>");
    assert_eq!(rows[1], "1|20 ns|8 B|n/a|20 ns|false|2");
    assert_eq!(rows[7], "1000|20 ns|8 kB|2 µs|2 µs|true|2");
}

#[test]
fn table_without_open_parameter_has_row_for_each_case() {
    let rows = render_table(
        "of: race\nat: {n: 1000}\nsort: time\ncolumns:\n  time: time | digits(1)\n  \
         rate: n * 8 B / time | unit(MB/s) | digits(1)\n  ratio: time / min(time) | digits(1)\n  \
         cycles: cycles(time) / cycles(race.fast) | digits(1)",
    );
    assert_eq!(rows, ["case|time|rate|ratio|cycles", "fast|2 µs|4000 MB/s|1|1", "slow|20 µs|400 MB/s|10|10"]);
}

#[test]
fn claim_in_column_is_checked_for_each_row() {
    let book = create_book("of: race\nat: {n: 1000}\ncolumns: {quick: 'between(0, 5 us, time)'}");
    book.build_on_quiet_simulation().assert_prints("the claim \"0 to 5 µs\" is false");
    assert_eq!(
        parse_rows(&book.read_article("a"))[1..],
        ["slow|0 to 5 µs false on this machine", "fast|0 to 5 µs"]
    );
}

#[test]
fn default_columns_are_times_and_ratios_to_fastest() {
    let rows = render_table("of: race");
    assert_eq!(rows[0], "n|slow|fast|slow / fastest|fast / fastest");
    assert_eq!(rows[1].split('|').nth(3), Some("1"));
    assert!(rows[7].ends_with("|1"), "{}", rows[7]);

    let rows = render_table("of: race\nat: {n: 1}\nsort: -ratio");
    assert_eq!(rows[0], "case|time|ratio");
    assert!(rows[1].starts_with("fast|") && rows[2].ends_with(" ns|1"), "{rows:?}");
}

#[test]
fn table_is_numbered_searchable_and_exported() {
    let book = create_book("of: race\ncolumns: {'=each': race.slow / n}\ncaption: Costs of {{ 2 }} loops.");
    book.write_file("chapters/b.md", "See [](a.md#t).").build_on_quiet_simulation();
    let article = book.read_article("a");
    assert_contains(&article, "<b>Table 1.1.</b> Costs of 2 loops.");
    assert_contains(find_between(&article, "<figure id=\"t\">", "</figure>"), "95 % interval");
    assert_not_contains(&article, "race-chart");
    assert_contains(&book.read_article("b"), ">Table 1.1</a>");
    assert_contains(&book.read_file("site/_book/search.js"), "=each");
    assert_contains(&book.read_file("site/a.data.csv"), ",a.md,cell,t,'=each,n=300,");
    let cell = &book.read_json_output("export")["cells"][6];
    assert_eq!((&cell["row"]["n"], &cell["unit"]), (&1000.into(), &"s".into()));
    assert!((cell["value"].as_f64().unwrap() / 20e-9 - 1.0).abs() < 0.1, "{cell}");
}

#[test]
fn invalid_tables_are_reported_at_their_line() {
    let cases = [
        ("caption: x", "a `table` needs `of`"),
        ("of: race\nsort: slw", "did you mean `slow`?"),
        ("of: race\ncolumns: {a: time}", "`time` is ambiguous"),
        ("of: race\ncolumns: {a: m}", "unknown name `m`"),
        ("of: race\nat: {m: 1}", "nothing in `of` has a parameter `m`"),
        ("of: race\nmachines: every", "invalid value `every`"),
        ("of: race\ncolumns: {a: race.slow | unit(MB)}", "a time cannot be shown in MB"),
        ("of: race.slow\ncolumns: {a: across(time)}", "`across` cannot use it"),
    ];
    for (yaml, expected) in cases {
        let outcome = create_book(yaml).build_simulated(&Simulation::quiet(1), RemeasurePolicy::Never, "");
        outcome.assert_exit_code(1).assert_prints(expected).assert_prints("chapters/a.md:");
    }
}

#[test]
fn unmeasured_data_gives_placeholders() {
    let directives = "of: {net: race.slow - other}\ncolumns: {each: race.slow / n}\n```\n\
                      ```yaml chart c\nof: {net: race.slow - other}\nper: n\nx: {of: 8 * n}\ncurves: {line: n * 1 ns}";
    create_book(directives).run_successfully("check --allow-stale").assert_never_prints("unknown name");
}

/// Two complete machines, of which `mine` takes three times as long, and one that has measured only `other`.
fn build_on_three_machines(content: &str) -> TestBook {
    let book = TestBook::from_chapter(format!("{SIMULATED_CHAPTER}\n{content}"));
    for label in ["partial", "base", "mine"] {
        book.build_simulated(&Simulation::quiet(1), RemeasurePolicy::Never, label).assert_exit_code(0);
    }
    let find_record = |label: &str| {
        book.read_records().into_keys().find(|path| path.ends_with(&format!("{label}/a/race.yaml"))).unwrap()
    };
    std::fs::remove_file(book.get_path(&find_record("partial"))).unwrap();
    let slower = TestBook::from_chapter(SIMULATED_CHAPTER.replace("0 20e-9", "0 60e-9"));
    slower.build_on_quiet_simulation();
    let slower_record = slower.read_file(&slower.find_record_path("race"));
    let record = book.read_file(&find_record("mine"));
    let (header, _) = record.split_once("\ntimes:").unwrap();
    let (_, times) = slower_record.split_once("\ntimes:").unwrap();
    book.write_file(&find_record("mine"), format!("{header}\ntimes:{times}"));
    book.run_successfully("build --frozen --machine mine");
    book
}

#[test]
fn all_machines_appear_in_tables_and_charts() {
    let book = build_on_three_machines(
        "```yaml table t\nof: race.slow\nmachines: all\ncolumns: {each: time / n | digits(1)}\n```\n\
         ```yaml chart c\nof: race\nper: n\nmachines: all\n```\n",
    );
    let article = book.read_article("a");
    let rows = parse_rows(&article);
    assert_eq!(rows[..4], ["n|machine|each", "1|mine|60 ns", "1|base|20 ns", "3|mine|60 ns"]);
    assert_contains(find_between(&article, ">base</th>", "</tr>"), ", base");
    let chart = find_between(&article, "<figure id=\"c\">", "</figure>");
    for label in ["slow, mine", "fast, mine", "slow, base", "fast, base"] {
        assert_contains(chart, &format!(">{label}</text>"));
    }
    assert_not_contains(chart, "partial");
}

#[test]
fn across_gives_range_over_complete_machines() {
    let book = build_on_three_machines(
        "@{{ across(per_item) | digits(1) }}; {{ across(per_item).min | digits(1) }}; {{ across(2) }}@\n\n\
         ```yaml table t\nof: race\ncolumns: {each: across(race.slow / n) | digits(1)}\n```\n",
    );
    let article = book.read_article("a");
    assert_contains(&extract_text(&article), "@20 to 60 ns; 20 ns; 2@");
    assert_eq!(parse_rows(&article)[7], "1000|20 to 60 ns");
}
