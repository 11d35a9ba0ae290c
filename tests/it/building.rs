//! `build` and `init`: which blocks are measured, which records are reused, and what is rendered.

use crate::support::{
    CommandOutcome, SIMULATED_CHAPTER, TestBook, assert_contains, assert_not_contains, extract_text,
    find_between,
};

#[test]
fn page_contains_values_chart_and_measurement_date() {
    let book = TestBook::from_chapter(SIMULATED_CHAPTER);
    book.build_on_quiet_simulation();
    let page = book.read_file("site/a.html");
    for expected in [
        "95 % interval",
        "class=\"claim holds\"",
        "<svg class=\"chart",
        "Measured on</b> 2030-01-01",
        "a.data.csv",
    ] {
        assert_contains(&page, expected);
    }
    let nanoseconds: f64 = find_between(&extract_text(&page), "Each takes ", " ns").parse().unwrap();
    assert!((19.0..21.0).contains(&nanoseconds), "{nanoseconds} ns");
    assert_not_contains(&page, "http");
    assert_contains(&book.read_file("site/index.html"), "href=\"a.html\"");
}

#[test]
fn only_changes_to_code_options_or_setup_invalidate_a_record() {
    let book = TestBook::from_chapter(SIMULATED_CHAPTER);
    assert_eq!(
        book.build_on_quiet_simulation().stdout,
        "a.md: race (no record yet)\na.md: other (no record yet)\n"
    );
    let records = book.read_records();
    book.replace_in_file("chapters/a.md", "20e-9\n", "20e-9  \n");
    book.replace_in_file("chapters/a.md", "Each takes", "\n\nOne takes").replace_in_file(
        "chapters/a.md",
        "/ 1000",
        "/ 500",
    );
    book.replace_in_file(
        "chapters/a.md",
        "#| case: slow",
        "#| show: open\n#| case: slow\n#| label: Slow: a #1 loop",
    );
    book.replace_in_file("chapters/a.md", "{n: 1..1000}", "\n#|   n: 1..1e3\n#| timeout: 5");
    book.write_file(
        "chapters/a.md",
        format!("\u{feff}{}", book.read_file("chapters/a.md").replace('\n', "\r\n")),
    );
    assert_eq!(book.build_on_quiet_simulation().stdout, "");
    assert_eq!(book.read_records(), records);
    assert_contains(&book.read_article("a"), "Slow: a #1 loop");

    assert_eq!(
        book.replace_in_file("chapters/a.md", "5e-6", "6e-6").build_on_quiet_simulation().stdout,
        "a.md: other (code changed)\n"
    );
    assert_eq!(
        book.replace_in_file("chapters/a.md", "1..1e3", "1..1e4").build_on_quiet_simulation().stdout,
        "a.md: race (options changed)\n"
    );
    book.replace_in_file("chapters/a.md", "```sh bench other", "```sh setup\nx=1\n```\n```sh bench other");
    assert_eq!(book.build_on_quiet_simulation().stdout, "a.md: other (setup changed)\n");
}

#[test]
fn copying_options_from_another_case_invalidates_the_record() {
    let book = TestBook::from_chapter(
        "```c bench b\n//| case: x\n//| flags: -O0\nf();\n//| case: y\ng();\n//| case: z\nh();\n```\n",
    );
    book.build_on_quiet_simulation();
    book.replace_in_file("chapters/a.md", "g();", "//| flags: -O0\ng();");
    assert_eq!(book.build_on_quiet_simulation().stdout, "a.md: b (options changed)\n");
}

#[test]
fn changed_files_packages_and_thread_counts_are_reported_as_reasons() {
    let chapter = "```python run r\nimport helper, gadget\nprint(helper.X, open('data/' + 'n.txt').read())\nopen('made.txt', 'w').write('x')\n```\n";
    let book = TestBook::from_chapter(chapter)
        .with_file("chapters/helper.py", "X = 1\n")
        .with_file("chapters/data/n.txt", "a\n");
    let packages = book.get_path("../site-packages");
    let book = book.with_file("../site-packages/gadget.py", "").with_env("PYTHONPATH", packages);
    book.write_file("../site-packages/Gizmo-1.0.dist-info/RECORD", "gadget.py,,\n").run_successfully("build");
    book.write_file("chapters/made.txt", "y")
        .write_file("chapters/helper.py", "X = 1\r\n")
        .run_successfully("build")
        .assert_never_prints("Measuring");

    book.write_file("chapters/helper.py", "X = 2\r\n")
        .run_successfully("build")
        .assert_prints("helper.py changed");
    assert_contains(&book.read_article("a"), "2 a");
    book.write_file("chapters/data/n.txt", "b").run_successfully("build").assert_prints("data/n.txt changed");
    book.rename_file("../site-packages/Gizmo-1.0.dist-info", "../site-packages/Gizmo-1.1.dist-info")
        .run_successfully("build")
        .assert_prints("gizmo 1.0 → 1.1");
    assert!(!book.get_path("chapters/__pycache__").exists());
    book.with_env("OMP_NUM_THREADS", "7")
        .run_successfully("build")
        .assert_prints("OMP_NUM_THREADS")
        .assert_prints("→ 7");
}

#[test]
fn dependencies_of_subprocesses_commands_and_globs_are_tracked() {
    let create_pool_script = |start_method| {
        format!(
            "import multiprocessing\ndef job(n):\n    import deep\n    return open(f'parts/{{n}}.txt').read()\n\
             with multiprocessing.get_context('{start_method}').Pool(1) as pool:\n    pool.map(job, [1])"
        )
    };
    let cases = [
        ("python", create_pool_script("spawn"), "deep.py"),
        ("python", create_pool_script(if cfg!(unix) { "fork" } else { "spawn" }), "parts/1.txt"),
        ("python", "import os\nos.listdir('par' + 'ts')".into(), "parts/new.txt"),
        ("python", "import glob\nglob.glob('*.dat')".into(), "new.dat"),
        ("python", "import sqlite3\nsqlite3.connect('top' + '.dat')".into(), "top.dat"),
        ("sh", "cat parts/*.txt".into(), "parts/new.txt"),
        ("sh", "#| env: {F: top.dat}\ncat $F".into(), "top.dat"),
        ("rust", "println!(\"{}\", include_str!(\"top.dat\"));".into(), "top.dat"),
    ];
    assert_dependencies_are_tracked(&cases);
}

#[test]
#[cfg(target_os = "linux")]
fn dependencies_that_only_a_tracer_finds_are_tracked() {
    assert_dependencies_are_tracked(&[
        ("sh", "python3 main.py".into(), "deep.py"),
        ("sh", "python3 -m main".into(), "tools/part.py"),
        ("sh", "(cd parts; cat 1.txt)".into(), "parts/1.txt"),
    ]);
}

/// Each case has a language, the code of a `run` block, and a file whose edit makes that stale.
fn assert_dependencies_are_tracked(cases: &[(&str, String, &str)]) {
    for (language, code, dependency) in cases {
        let book = TestBook::from_chapter(format!("```{language} run r\n{code}\n```\n"));
        for path in ["deep.py", "tools/part.py", "parts/1.txt", "top.dat"] {
            book.write_file(&format!("chapters/{path}"), "");
        }
        book.write_file("chapters/main.py", "import deep\nfrom tools import part\n")
            .run_successfully("build");
        book.write_file("chapters/b.md", "Prose.")
            .write_file("chapters/tools/other.txt", "")
            .run_successfully("check");
        book.write_file(&format!("chapters/{dependency}"), "x = 1\n")
            .run_failing("check")
            .assert_prints(" changed");
    }
}

#[test]
fn rust_includes_files_by_relative_and_absolute_paths() {
    let book = TestBook::from_chapter("");
    let absolute_path = book.get_path("chapters/absolute.dat");
    let code =
        format!("print!(\"{{}}{{}}\", include_str!(\"relative.dat\"), include_str!({absolute_path:?}));");
    book.write_file("chapters/a.md", format!("```rust run r\n{code}\n```\n"));
    book.write_file("chapters/relative.dat", "left")
        .write_file("chapters/absolute.dat", "right")
        .run_successfully("build");
    assert_contains(&book.read_article("a"), "leftright");
}

#[test]
fn needs_option_tracks_every_file_in_a_directory() {
    let book =
        TestBook::from_chapter("```sh run r\n#| needs: data\nls d*\n```\n").with_file("chapters/data/1", "");
    book.run_successfully("build");
    book.write_file("chapters/data/2", "").run_successfully("build").assert_prints("data changed");
    book.replace_in_file("chapters/a.md", "needs: data", "needs: gone")
        .run_failing("build")
        .assert_prints("there is no `gone`")
        .assert_prints("a.md:2");
}

#[cfg(unix)]
#[test]
fn cached_build_starts_no_python_process() {
    use std::os::unix::fs::PermissionsExt;
    let book = TestBook::from_chapter("```python run r\nprint(1)\n```\n");
    book.write_file(
        "../python-wrapper",
        format!("#!/bin/sh\necho >> '{}'\nexec python3 \"$@\"\n", book.get_path("../invocations").display()),
    );
    std::fs::set_permissions(book.get_path("../python-wrapper"), PermissionsExt::from_mode(0o755)).unwrap();
    let wrapper = book.get_path("../python-wrapper");
    let book = book.with_env("BENCHBOOK_PYTHON", wrapper);
    book.run_successfully("build");
    let invocations = book.read_file("../invocations");
    book.run_successfully("build");
    assert!(!invocations.is_empty());
    assert_eq!(book.read_file("../invocations"), invocations);
}

#[test]
fn frozen_build_is_reproducible_without_toolchains() {
    let book = TestBook::from_chapter(format!(
        "{SIMULATED_CHAPTER}\n```python bench p\npass\n```\n```c bench c\nkeep(1);\n```\n"
    ));
    book.build_on_quiet_simulation();
    let expected_site = book.read_directory("site");
    let book = book.with_env("PATH", "");
    for output_directory in ["one", "two"] {
        book.run_successfully(&format!("build --frozen --out {output_directory}"));
        assert!(book.read_directory(output_directory) == expected_site);
    }
    book.run_failing("build").assert_prints("install Python").assert_prints("--frozen");
    book.replace_in_file("chapters/a.md", "5e-6", "6e-6")
        .run_failing("build --frozen")
        .assert_prints("`other` has no fresh record")
        .assert_prints("code changed");
}

#[test]
fn failed_block_renders_as_placeholder_and_other_blocks_are_stored() {
    let book = TestBook::from_chapter("```sh run bad\nfalse\n```\n```sh run good\necho fine\n```\n");
    book.run_failing("build").assert_prints("a.md:2");
    assert_contains(&book.read_article("a"), "class=\"placeholder\"");
    assert_contains(&book.read_file(&book.find_record_path("good")), "fine");
}

#[test]
fn name_arguments_select_the_blocks_to_measure() {
    let book = TestBook::from_chapter("```sh run one\n:\n```\n```sh run two\n:\n```\n")
        .with_file("chapters/x/b.md", "```sh run three\n:\n```\n");
    book.run_successfully("build one")
        .assert_prints("a.md: one")
        .assert_never_prints("a.md: two")
        .assert_prints("placeholders for 2 blocks");
    book.run_successfully("build chapters/x/b.md")
        .assert_prints("x/b.md: three")
        .assert_never_prints("a.md: two");
    book.run_failing("build tow").assert_prints("did you mean `two`?");
    book.run_benchbook("build --frozen --force").assert_exit_code(2);
}

#[test]
fn false_when_condition_skips_the_block() {
    let book = TestBook::from_chapter(
        "```python run a\n#| when: no_such_package or machine.cores > 100000\nimport no_such_package\n```\n\
         ```python run b\n#| when: python >= 3.9 and python < 3.100 and not no_such_package\nrecord(x=4)\n```\n{{ a.x }} {{ b.x }}",
    );
    book.run_successfully("build");
    assert_contains(&extract_text(&book.read_article("a")), "n/a 4");
    book.run_successfully("build").assert_never_prints("Measuring");
    book.run_successfully("check");
}

#[test]
fn drafts_are_not_rendered_and_keep_their_records() {
    let book = TestBook::from_chapter(SIMULATED_CHAPTER).with_file("chapters/b.md", "b");
    book.build_on_quiet_simulation();
    let records = book.read_records();
    book.write_file("chapters/a.md", format!("---\ndraft: true\n---\n{SIMULATED_CHAPTER}"))
        .build_on_quiet_simulation();
    book.run_successfully("prune");
    assert!(!book.get_path("site/a.html").exists());
    assert_eq!(book.read_records(), records);
}

#[test]
fn chapters_are_ordered_by_book_yaml_and_then_numerically() {
    let book = ["10", "2", "z", "README"].iter().fold(TestBook::empty(), |book, name| {
        book.with_file(&format!("chapters/{name}.md"), format!("# T{name}"))
    });
    book.write_file("chapters/book.yaml", "title: 3.10\nchapters: [z.md]\n").run_successfully("build");
    let contents = extract_text(&book.read_file("site/_book/contents.html")).replace('\n', " ");
    assert_contains(&contents, "TREADME 1Tz 2T2 3T10");
    assert_contains(&contents, "3.10");
}

#[test]
fn book_templates_override_the_theme() {
    let book = TestBook::from_chapter("text")
        .with_file("templates/chapter.html", "[{{ page.body }}]")
        .with_file("templates/custom.css", "p {}");
    book.run_successfully("build");
    assert_eq!(book.read_file("site/a.html"), "[<p>text</p>\n]");
    assert_eq!(book.read_file("site/_book/custom.css"), "p {}");
    book.write_file("templates/chapter.html", "\n{{ nothing }}")
        .run_failing("build")
        .assert_prints("templates/chapter.html:2");
}

#[test]
fn init_creates_a_buildable_book_and_never_overwrites_one() {
    let book = TestBook::empty();
    book.run_failing("build").assert_prints("benchbook init");
    book.run_successfully("init");
    book.run_successfully("build");
    assert_contains(&book.read_article("lookup"), "<svg");
    book.run_failing("init").assert_prints("already contains a book");
    CommandOutcome::capture(book.create_command("--book book status").current_dir(book.get_path("..")))
        .assert_exit_code(0)
        .assert_prints("1 of 1 block fresh");
    book.run_successfully("completions bash").assert_prints("--frozen");
}

#[test]
fn virtual_environment_is_created_once_and_install_errors_are_reported() {
    let book =
        TestBook::from_chapter("```python run r\nimport sys\nprint(sys.prefix != sys.base_prefix)\n```\n")
            .with_file("chapters/requirements.txt", "\u{feff}# none\r\n");
    book.run_successfully("build").assert_prints("Installing");
    assert_contains(&book.read_article("a"), "True");
    book.run_successfully("build").assert_never_prints("Installing");
    book.write_file("chapters/requirements.txt", "./no-such-directory\n")
        .run_failing("build")
        .assert_prints("cannot install")
        .assert_prints("--frozen");
}
