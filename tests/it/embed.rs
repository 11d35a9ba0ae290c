//! `embed`.

use crate::markdown_output::convert_to_html;
use crate::support::{TestBook, assert_contains, assert_not_contains, extract_text, find_between};

const CHAPTER: &str = "# Codecs

```sh bench pack
#| case: fast
cost 1e-3 0
#| case: slow
cost 4e-3 0
```

```yaml table jobs
of: pack
columns:
  time: time | digits(1)
  speed: 8 MB / time | unit(MB/s) | digits(1)
  ratio: time / pack.fast | digits(1)
```

```yaml chart speed
of: pack
caption: See [the code](#pack).
```
";
const VALUE: &str = "<!-- benchbook: a.md {{ 6 * 7 }} -->";
const END: &str = "<!-- /benchbook -->";

fn create_measured_book(readme: &str) -> TestBook {
    let book = TestBook::from_chapter(CHAPTER).with_file("README.md", readme);
    book.build_on_quiet_simulation();
    book
}

#[test]
fn readme_follows_a_slowdown() {
    let book = create_measured_book(&format!(
        "# Tool\n\nIt takes <!-- benchbook: a.md {{{{ pack.fast | digits(1) }}}} -->{END}, \
         <!-- benchbook: a.md {{{{ claim('under half the time', pack.slow / pack.fast > 2) }}}} -->{END}.\n\n\
         <!-- benchbook: a.md#jobs -->\n{END}\n\n<!-- benchbook: a.md#speed -->\n{END}\n"
    ));
    book.run_failing("embed --check README.md")
        .assert_prints("README.md:3:")
        .assert_prints("out of date in 4 markers");
    assert!(!book.get_path("benchbook-assets").exists());
    book.run_successfully("embed README.md");
    book.run_successfully("embed --check README.md");
    let readme = book.read_file("README.md");
    let html = convert_to_html(&readme);
    assert_contains(&html, &format!("-->1 ms{END}"));
    assert_contains(&html, &format!("-->under half the time{END}"));
    assert_contains(
        &readme,
        "| case | time | speed | ratio |\n|---|--:|--:|--:|\n| fast | 1 ms | 8000 MB/s | 1 |\n",
    );
    assert_contains(&html, "<img src=\"benchbook-assets/a/speed.svg\"");
    assert_contains(&html, "<p>See <a href=\"chapters/a.md#pack\">the code</a>.</p>\n<p><sub>Measured on 20");
    let chart = book.read_file("benchbook-assets/a/speed.svg");

    book.replace_in_file("chapters/a.md", "cost 1e-3", "cost 3e-3");
    for command in ["embed --check README.md", "embed README.md"] {
        book.run_failing(command).assert_prints("README.md:3:").assert_prints("this marker is stale");
    }
    book.build_on_quiet_simulation();
    book.run_failing("embed --check README.md").assert_prints("out of date");
    assert_eq!(book.read_file("README.md"), readme);
    book.run_successfully("embed README.md")
        .assert_prints("warning: the claim \"under half the time\" is false");
    assert_contains(&book.read_file("README.md"), "under half the time (false on this machine)");
    assert_ne!(book.read_file("benchbook-assets/a/speed.svg"), chart);
    book.run_failing("embed --check README.md").assert_prints("is false").assert_never_prints("out of date");

    book.replace_in_file(
        "README.md",
        "'under half the time', pack.slow / pack.fast > 2",
        "'faster', pack.slow > pack.fast",
    );
    book.run_successfully("embed README.md");
    book.run_successfully("embed --check README.md");
    assert_contains(&book.read_file("README.md"), "-->3 ms<!--");
}

#[test]
fn encodings_and_line_endings_are_kept() {
    let template = format!("é  \t\nA {VALUE}old{END}\n\n<!-- benchbook: a.md#jobs -->{END}");
    let book = create_measured_book(&template);
    book.run_successfully("embed README.md");
    let filled = book.read_file("README.md");
    assert!(filled.starts_with(&format!("é  \t\nA {VALUE}42{END}\n\n")) && filled.ends_with(END), "{filled}");
    let encoders: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.replacen('\n', "\r\n", 1).into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for encode in encoders {
        book.write_file("README.md", encode(&template)).run_successfully("embed README.md");
        assert_eq!(std::fs::read(book.get_path("README.md")).unwrap(), encode(&filled));
        book.run_successfully("embed --check README.md");
    }
}

#[test]
fn invalid_markers_are_errors_and_nothing_is_written() {
    let book = create_measured_book("");
    let cases = [
        (format!("{VALUE}1"), "never closed"),
        (format!("{VALUE}1 {VALUE}{END}"), "never closed"),
        (format!("{VALUE}1\n\nA paragraph. {END}"), "never closed"),
        (format!("<!-- benchbok: a.md#jobs -->{END}"), "closes no marker"),
        (format!("<!-- benchbook: a.md -->{END}"), "names no expression or directive"),
        (format!("<!-- benchbook: {{{{ 1 }}}} -->{END}"), "names no chapter"),
        (format!("<!-- benchbook: b.md#jobs -->{END}"), "did you mean `a.md`?"),
        (format!("<!-- benchbook: a.md#job -->{END}"), "did you mean `jobs`?"),
        (format!("<!-- benchbook: a.md {{{{ pak.fast }}}} -->{END}"), "did you mean `pack`?"),
        (format!("Text <!-- benchbook: a.md#jobs -->{END}"), "must start a line"),
        ("Text <!-- benchbook: a.md {{ 1 }}".into(), "not a complete comment"),
        (format!("| <!-- benchbook: a.md {{{{ 1 | percent }}}} -->{END} |\n|-|-|"), "`\\|`"),
    ];
    for (text, expected) in cases {
        let valid_text = format!("A {VALUE}{END}\n\n");
        book.write_file("valid.md", &valid_text).write_file("README.md", format!("{valid_text}{text}"));
        book.run_failing("embed valid.md README.md").assert_prints(expected).assert_prints("README.md:3:");
        assert_eq!(book.read_file("README.md"), format!("{valid_text}{text}"));
        assert_eq!(book.read_file("valid.md"), valid_text);
    }
}

#[test]
fn markers_in_code_are_left_alone() {
    let readme =
        format!("`{VALUE}` and \\{VALUE}\n\n~~~\n{VALUE}{END}\n~~~\n\n    {VALUE}\n\n<!-- other -->\n");
    let book = TestBook::from_chapter("").with_file("README.md", &readme);
    book.run_successfully("embed README.md").assert_prints("README.md has no marker outside code");
    assert_eq!(book.read_file("README.md"), readme);
}

#[test]
fn markers_work_in_tables_lists_and_quotes() {
    let book = create_measured_book(&format!(
        "| a |\n|---|\n| <!-- benchbook: a.md {{{{ 0.5 \\| percent }}}} -->{END} |\n\n\
         > 1. <!-- benchbook: chapters/a.md#jobs -->\n>    {END}\n> 2. Next\n"
    ));
    book.run_successfully("embed README.md");
    book.run_successfully("embed --check README.md");
    let html = convert_to_html(&book.read_file("README.md"));
    assert_contains(find_between(&html, "<td>", "</td>"), "-->50 %<!--");
    assert_contains(find_between(&html, "<li>", "</li>"), "<td>slow</td>");
}

#[test]
fn embedded_text_cannot_become_markup() {
    let text = "*a* | <b> <!-- /benchbook";
    let book = TestBook::from_chapter(format!("```yaml model\nx: \"'{text}'\"\n```"));
    let marker = format!("<!-- benchbook: a.md {{{{ x }}}} -->{END}");
    book.write_file("README.md", format!("{marker}\n\nA {marker}\n")).run_successfully("embed README.md");
    book.run_successfully("embed --check README.md");
    let html = convert_to_html(&book.read_file("README.md"));
    assert_eq!(extract_text(&html).matches(text).count(), 2, "{html}");
    assert_not_contains(&html, "<em>");
}

#[test]
fn images_are_checked_and_overwrite_no_other_file() {
    let book = create_measured_book("")
        .with_file("docs/page.md", format!("<!-- benchbook: a.md#speed -->\n{END}\n"));
    book.write_file("img/a/speed.svg", "mine")
        .run_failing("embed docs/page.md --assets img")
        .assert_prints("`--assets`");
    assert_eq!(book.read_file("img/a/speed.svg"), "mine");

    book.run_successfully("embed docs/page.md --assets images");
    assert_contains(&book.read_file("docs/page.md"), "(../images/a/speed.svg)");
    book.write_file("images/a/speed.svg", "edited");
    book.run_failing("embed --check docs/page.md --assets images")
        .assert_prints("../images/a/speed.svg is missing or differs");
    book.run_successfully("embed docs/page.md --assets images");
    book.run_successfully("embed --check docs/page.md --assets images");
}

#[test]
fn only_named_and_used_chapters_must_be_fresh_and_no_code_runs() {
    let book = create_measured_book(&format!("A {VALUE}{END}"));
    book.write_file("chapters/b.md", "```sh run x\ntouch ran\n```").run_successfully("embed README.md");
    book.replace_in_file("chapters/a.md", "# Codecs", "---\nuses: b.md\n---\n# Codecs");
    book.run_failing("embed README.md").assert_prints("`x` has no fresh record");
    assert!(!book.get_path("chapters/ran").exists());
}

#[cfg(unix)]
#[test]
fn symbolic_links_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let book = TestBook::from_chapter("").with_file("docs/index.md", format!("A {VALUE}{END}"));
    let target = book.get_path("docs/index.md");
    std::fs::set_permissions(&target, std::fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&target, book.get_path("README.md")).unwrap();
    book.run_successfully("embed README.md");
    assert!(book.get_path("README.md").is_symlink());
    assert_contains(&book.read_file("docs/index.md"), "-->42<!--");
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}
