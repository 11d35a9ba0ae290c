//! The search index, a page's CSV file, the comparison page, and the pages of a partly measured machine.

use crate::simulation::Simulation;
use crate::support::{
    SIMULATED_CHAPTER, TestBook, assert_contains, assert_not_contains, extract_text, find_between,
};
use benchbook::RemeasurePolicy;

/// Builds `book` on a simulated machine with `label`, on which all code takes `cost_factor` times as long.
fn measure_machine(book: &TestBook, label: &str, cost_factor: f64) {
    book.build_simulated(&Simulation::scaled(1, cost_factor), RemeasurePolicy::Never, label)
        .assert_exit_code(0);
}

/// `@NAME` of the machine that has `label`.
fn find_machine_suffix(book: &TestBook, label: &str) -> String {
    format!("@{}", book.read_json_output(&format!("export --machine {label}"))["machine"].as_str().unwrap())
}

#[test]
fn search_index_has_the_text_that_a_reader_sees() {
    let book = TestBook::from_chapter(
        "# Title\n\nSee [](#cells).[^note] $n^* = \\frac{c_\\text{call}}{a - b}$\n\n\
         | left | right |\n|-|-|\n| one | {{ 1 + 1 }} |\n\nTable: Two cells. {#cells}\n\n\
         ## Later\n\n```sh run greet\n#| show: open\necho hel''lo\n```\n\n\
         <script>invisible()</script>\n\n[^note]: A footnote.\n",
    );
    book.run_successfully("build");
    let index = book.read_file("site/_book/search.js");
    let (first_section, second_section) = index.split_once("[\"later\"").unwrap();
    for expected in ["See Table 1.1. n* = c_call / (a − b)", "A footnote.", "Two cells. left right one 2"] {
        assert_contains(first_section, expected);
    }
    assert_contains(second_section, "echo hel''lo hello");
    for unexpected in ["#|", "frac", "invisible"] {
        assert_not_contains(&index, unexpected);
    }
}

#[test]
fn page_csv_has_recorded_lists_divisors_instruction_counts_formulas_and_dates() {
    let book = TestBook::from_chapter(
        "```python run sizes\nrecord(counts=[3, 5])\n```\n\n{{ sizes.counts[1] * 7 }}\n\n\
         ```python setup\ndef identity(x):\n    return x\n```\n\n\
         ```yaml xray code\nfunctions: [python.identity]\n```\n\n\
         ```yaml estimates guesses\nrows: [{field: F, task: T, predicted: 1 s, measured: 1 s, fraction: 0.25}]\n```\n",
    );
    book.run_successfully("build");
    let record = book.read_file(&book.find_record_path("sizes"));
    let date = find_between(&record, "measured: ", "\n");
    let csv = book.read_file("site/a.data.csv");
    assert_contains(&csv, &format!(",recorded,sizes,counts[1],,5.0,5.0,5.0,,,{date}\n"));
    for expected in [
        ",formula,sizes.counts[1] * 7,,,35.0,",
        ",xray,code,python.identity.instructions,",
        ",fraction,guesses,F,T,0.25,",
    ] {
        assert_contains(&csv, expected);
    }
}

#[test]
fn comparison_page_is_relative_to_the_published_machine_and_lists_disagreements_first() {
    let claims = "{{ claim(\"is positive\", per_item > 0) }} {{ claim(\"is quick\", per_item < 30 ns) }}";
    let model = "```yaml model\nc_slow: {is: race.slow(n=1000), means: a *whole* call}\n```";
    let book = TestBook::from_chapter(format!("{SIMULATED_CHAPTER}\n{claims}\n\n{model}\n"));
    measure_machine(&book, "published", 1.0);
    book.write_file("chapters/book.yaml", "machine: published");
    measure_machine(&book, "twin", 1.0);
    measure_machine(&book, "laptop", 3.0);

    let page = extract_text(&book.read_article("_book/machines"));
    let rows = find_between(&page, "a whole call", "Claims on which");
    assert_contains(find_between(rows, "published", "twin"), "reference");
    assert_not_contains(find_between(rows, "twin", "laptop"), "slower");
    let ratio: f64 = find_between(find_between(rows, "laptop", " slower"), "×", " ").parse().unwrap();
    assert!((2.8..3.2).contains(&ratio), "{rows}");

    let disagreements = find_between(&page, "machines disagree", "machines agree");
    assert_contains(disagreements, "false on 1, holds on 2");
    assert_contains(disagreements, "is quick");
    assert_not_contains(disagreements, "is positive");
    assert_eq!(page.matches("Measured on").count(), 3);
}

#[test]
fn partly_measured_machine_has_one_notice_on_each_affected_page() {
    let book = TestBook::from_chapter("```sh bench early\ncost 1e-6 0\n```\n");
    measure_machine(&book, "my laptop", 1.0);
    book.write_file("chapters/b c.md", SIMULATED_CHAPTER);
    book.write_file("chapters/d.md", "---\nuses: [b c.md]\n---\n{{ per_item }}");
    measure_machine(&book, "published", 1.0);
    book.write_file("chapters/book.yaml", "machine: published");
    measure_machine(&book, "published", 1.0);

    let suffix = find_machine_suffix(&book, "laptop");
    assert_not_contains(&book.read_file(&format!("site/a{suffix}.html")), "incomplete");
    for (page, published_url) in [("b c", "b%20c.html"), ("d", "d.html")] {
        let html = book.read_file(&format!("site/{page}{suffix}.html"));
        assert_eq!(html.matches("no record yet").count(), 1);
        let notice = find_between(&html, "class=\"banner shortfall\">", "</div>");
        assert_contains(&extract_text(notice), "race, other (no record yet)");
        assert_contains(&extract_text(notice), "benchbook build 'b c.md' --label 'my laptop'");
        assert_contains(notice, &format!("href=\"{published_url}\""));
    }
}

#[test]
fn file_with_the_path_of_another_machines_page_is_an_error() {
    let book = TestBook::from_chapter(SIMULATED_CHAPTER).with_file("chapters/a@2x.html", "");
    measure_machine(&book, "other", 1.0);
    measure_machine(&book, "published", 1.0);
    book.write_file("chapters/book.yaml", "machine: published\nassets: [a@2x.html]")
        .run_successfully("build --frozen");

    let suffix = find_machine_suffix(&book, "other");
    for name in [format!("a{suffix}.html"), format!("a{suffix}.data.csv"), format!("index{suffix}.html")] {
        book.write_file(&format!("chapters/{name}"), "")
            .write_file("chapters/b.md", format!("[file]({name})"));
        book.run_failing("build --frozen")
            .assert_prints(&format!("{name} has the same path as a generated file"));
    }
    book.write_file(&format!("chapters/a{suffix}.md"), "");
    book.run_failing("check").assert_prints("has the same path as a machine's version of a.html");
}
