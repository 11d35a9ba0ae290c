//! The inputs that are found without a tracer, as on macOS and Windows.

use crate::support::{TestBook, assert_not_contains};

fn create_untraced_book(chapter: &str) -> TestBook {
    TestBook::from_chapter(chapter).with_env("BENCHBOOK_OBSERVE", "0")
}

/// Asserts that the book is fresh after one build, and that an edit of the chapters' file `name` makes it stale.
#[track_caller]
fn assert_depends_on(book: &TestBook, name: &str) {
    book.run_successfully("build");
    book.run_successfully("build").assert_never_prints("Measuring");
    book.write_file(&format!("chapters/{name}"), "// new")
        .run_failing("check")
        .assert_prints(&format!("{name} changed"));
}

#[test]
fn fallback_finds_named_files_includes_and_python_reads() {
    let book = create_untraced_book(
        "```sh run s\ncat s.txt\n```\n```c setup\n#include \"k.h\"\n```\n```c run c\nkeep(1);\n```\n```python run p\nopen('p' + '.txt')\n```\n",
    );
    let write_inputs =
        |text: &str| ["s.txt", "k.h", "p.txt"].map(|name| book.write_file(&format!("chapters/{name}"), text));
    write_inputs("// old");
    book.run_successfully("build");
    book.run_successfully("build").assert_never_prints("Measuring");
    write_inputs("// new");
    book.run_failing("check")
        .assert_prints("s.txt changed")
        .assert_prints("k.h changed")
        .assert_prints("p.txt changed");
}

#[test]
fn fallback_finds_files_that_options_name() {
    let book = create_untraced_book("```sh run r\n#| env: {F: top.dat}\ncat $F\n```\n");
    assert_depends_on(&book.with_file("chapters/top.dat", "old"), "top.dat");
    let book = create_untraced_book("```sh bench r\n#| once\n#| sweep: {name: [top.dat]}\ncat $name\n```\n");
    assert_depends_on(&book.with_file("chapters/top.dat", "old"), "top.dat");
}

#[test]
fn fallback_finds_a_new_match_of_a_glob() {
    let book =
        create_untraced_book("```sh run r\ncat parts/*.txt\n```\n").with_file("chapters/parts/1.txt", "");
    book.run_successfully("build");
    book.write_file("chapters/parts/2.txt", "").run_failing("check").assert_prints("parts/ changed");
}

#[test]
#[ignore = "needs Node.js 26"]
fn fallback_finds_what_a_javascript_module_imports() {
    let book = create_untraced_book("```js run r\nimport './outer.mjs'\n```\n")
        .with_file("chapters/outer.mjs", "import './inner.mjs'")
        .with_file("chapters/inner.mjs", "// old");
    assert_depends_on(&book, "inner.mjs");
}

#[test]
fn record_has_a_file_name_in_its_letter_case_on_disk() {
    let book = create_untraced_book("```python run r\n# DATA.TXT\nopen('Data.txt')\n```\n")
        .with_file("chapters/Data.txt", "old");
    assert_depends_on(&book, "Data.txt");
    assert_not_contains(&book.read_file(&book.find_record_path("r")), "DATA.TXT");
}

#[test]
fn module_name_os_is_not_an_environment_variable() {
    let book = create_untraced_book("```python run r\nimport os\nos.environ.get('UNSET_NAME')\n```\n");
    book.run_successfully("build");
    assert_not_contains(&book.read_file(&book.find_record_path("r")), "variable os");
}

#[test]
fn script_name_of_a_spawned_process_is_not_an_input() {
    let code = "import multiprocessing\nwith multiprocessing.get_context('spawn').Pool(1) as pool:\n    pool.map(abs, [1])";
    let book = create_untraced_book(&format!("```python run r\n{code}\n```\n"));
    book.run_successfully("build");
    assert_not_contains(&book.read_file(&book.find_record_path("r")), "a.md.py");
}
