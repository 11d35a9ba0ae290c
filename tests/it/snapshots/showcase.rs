//! The site and the command output for `tests/fixtures/showcase`.

use super::{assert_snapshot, build_showcase, copy_showcase};
use crate::support::{TestBook, find_between};

/// Inserts a line break between adjacent tags, so that a diff shows only the changed element.
fn split_tags(html: &str) -> String {
    html.replace("><", ">\n<")
}

fn assert_article_snapshot(name: &str, page: &str) {
    assert_snapshot(name, &split_tags(&build_showcase().read_article(page)));
}

fn find_secondary_record(book: &TestBook, block: &str) -> String {
    let file_name = format!("/{block}.yaml");
    book.read_records()
        .into_keys()
        .find(|path| path.contains("-secondary/") && path.ends_with(&file_name))
        .unwrap()
}

#[test]
fn renders_markdown_article() {
    assert_article_snapshot("article_markdown", "index");
}

#[test]
fn renders_timings_article() {
    assert_article_snapshot("article_timings", "timings");
}

#[test]
fn renders_charts_article() {
    assert_article_snapshot("article_charts", "charts");
}

/// On the secondary machine, the records of `grid` and `startup` have the `busy` caveat.
#[test]
fn renders_busy_timings_on_secondary_machine() {
    let book = build_showcase();
    let find_page = |chapter: &str| {
        let is_match = |path: &String| path.starts_with(chapter) && path.ends_with("-secondary.html");
        book.read_file(&format!("site/{}", book.read_directory("site").into_keys().find(is_match).unwrap()))
    };
    let (timings, charts) = (find_page("timings@"), find_page("charts@"));
    assert_snapshot("busy_value", &split_tags(find_between(&timings, "An import takes ", " Zeros")));
    assert_snapshot(
        "busy_heatmap",
        &split_tags(find_between(&charts, "<figure id=\"heatmap\">", "</figure>")),
    );
}

/// The only snapshot of this page's article, and of the frame and stamp around one.
#[test]
fn renders_whole_page() {
    assert_snapshot(
        "page_inspection",
        &split_tags(&build_showcase().read_file("site/reference/inspection.html")),
    );
}

#[test]
fn renders_machines_page() {
    let page = build_showcase().read_file("site/_book/machines.html");
    assert_snapshot("page_machines", &split_tags(find_between(&page, "<main id=\"bb.main\">", "</main>")));
}

#[test]
fn writes_search_index() {
    assert_snapshot(
        "search_index",
        &build_showcase().read_file("site/_book/search.js").replace("]],[", "]],\n["),
    );
}

#[test]
fn writes_page_csv() {
    assert_snapshot("page_csv", &build_showcase().read_file("site/timings.data.csv"));
}

#[test]
fn writes_site_files() {
    let paths: Vec<String> = build_showcase().read_directory("site").into_keys().collect();
    assert_snapshot("site_files", &paths.join("\n"));
}

#[test]
fn check_reports_claims() {
    assert_snapshot("check", &copy_showcase().run_failing("check").stderr);
}

#[test]
fn export_prints_each_format() {
    let book = copy_showcase();
    for format in ["json", "csv", "yaml"] {
        let output = book.run_successfully(&format!("export --machine primary --format {format}")).stdout;
        assert_snapshot(&format!("export_{format}"), &output);
    }
}

#[test]
fn diff_prints_each_format() {
    let book = copy_showcase();
    for format in ["text", "markdown", "json"] {
        let output =
            book.run_successfully(&format!("diff --machines primary secondary --format {format}")).stdout;
        assert_snapshot(
            &format!("diff_{format}"),
            &output.lines().map(round_interval_bound).collect::<String>(),
        );
    }
}

/// The last bit of `exp` and `ln` depends on the system's maths library, so a bound in JSON keeps 12 digits.
fn round_interval_bound(line: &str) -> String {
    let field = line.split_once(": ").filter(|(key, _)| key.ends_with("_low\"") || key.ends_with("_high\""));
    match field.and_then(|(key, value)| Some((key, value.trim_end_matches(',').parse::<f64>().ok()?))) {
        Some((key, bound)) => format!("{key}: {bound:.11e},\n"),
        None => format!("{line}\n"),
    }
}

#[test]
fn status_lists_published_machine() {
    assert_snapshot("status_published", &copy_showcase().run_successfully("status --machine primary").stdout);
}

#[test]
fn status_lists_stale_missing_and_orphaned_records() {
    let book = copy_showcase();
    std::fs::remove_file(book.get_path(&find_secondary_record(&book, "growth"))).unwrap();
    book.replace_in_file("chapters/timings.md", "[0] * columns", "[1] * columns");
    book.replace_in_file("chapters/timings.md", "bench startup", "bench replacement");
    book.replace_in_file("chapters/timings.md", "import fractions", "import decimal");
    assert_snapshot("status_incomplete", &book.run_successfully("status --machine secondary").stdout);
}
