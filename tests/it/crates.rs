//! `crates` in book.yaml. Every crate is a local directory or git repository.

use crate::support::{TestBook, assert_contains, assert_not_contains};
use std::time::SystemTime;

const CHAPTER: &str = "```rust run user\n//| when: mine >= 0.2\nprintln!(\"{}\", mine::get_name());\n```\n\
    ```rust run other\nprintln!(\"no crate\");\n```\n";
const LIBRARY: &str = "#![doc = include_str!(\"../README.md\")]\n\
    pub fn get_name() -> &'static str { if cfg!(feature = \"loud\") { \"LOUD\" } else { inner::NAME } }\n";

fn format_manifest(name: &str, rest: &str) -> String {
    format!("[package]\nname = '{name}'\nversion = '0.2.0'\nedition = '2024'\n{rest}")
}

/// The crate `mine` at the book's root, which depends on `inner` in the same workspace.
fn create_project(chapter: &str) -> TestBook {
    let sections = "[workspace]\n[features]\nloud = []\n[dependencies]\ninner = {path = 'inner'}\n";
    let book = TestBook::from_chapter(chapter)
        .with_file("chapters/book.yaml", "crates:\n  mine: {path: ..}\n")
        .with_file("Cargo.toml", format_manifest("mine", sections))
        .with_file("README.md", "# mine\n")
        .with_file("src/lib.rs", LIBRARY)
        .with_file("inner/Cargo.toml", format_manifest("inner", ""))
        .with_file("inner/src/lib.rs", "pub const NAME: &str = \"first\";\n");
    let cargo_home = book.get_path("../cargo-home");
    book.commit_all();
    book.with_env("CARGO_HOME", cargo_home)
}

#[track_caller]
fn assert_builds_output(book: &TestBook, expected: &str) {
    book.run_successfully("build");
    assert_contains(&book.read_article("a"), &format!("<samp>{expected}"));
}

#[test]
fn path_crate_is_source_of_the_blocks_that_use_it() {
    let book = create_project(CHAPTER);
    book.run_successfully("status");
    assert!(!book.get_path(".benchbook").exists() && !book.get_path("chapters/Cargo.lock").exists());
    assert_builds_output(&book, "first");
    assert_contains(&book.read_file("site/a.html"), "mine 0.2.0");
    assert_not_contains(&book.read_file("site/a.html"), "crate-graph");
    let root = book.get_path("").parent().unwrap().display().to_string();
    for path in ["chapters/Cargo.lock", &book.find_record_path("user")] {
        assert_not_contains(&book.read_file(path), &root);
    }
    book.commit_all().write_file("README.md", "# mine takes 5 ns\n");
    book.run_successfully("build").assert_never_prints("Building the crates");

    // Cargo alone would miss this edit, since the file seems older than the library.
    book.replace_in_file("inner/src/lib.rs", "first", "later");
    let file = std::fs::File::options().write(true).open(book.get_path("inner/src/lib.rs")).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    book.run_failing("check");
    book.run_successfully("status")
        .assert_prints("1 of 2 blocks fresh")
        .assert_prints("user (../inner/src/lib.rs changed)");
    assert_builds_output(&book, "later");
    book.run_successfully("diff --measure HEAD").assert_prints("first").assert_prints("later");

    book.commit_all().replace_in_file("chapters/book.yaml", "..}", ".., features: [loud]}");
    book.run_successfully("status").assert_prints("1 of 2 blocks fresh");
    book.run_successfully("diff --measure HEAD").assert_prints("LOUD");
    assert_builds_output(&book, "LOUD");
}

#[test]
fn git_crate_stays_at_the_commit_in_the_lock_file() {
    let book = create_project(CHAPTER);
    let declaration = format!("crates:\n  mine: {{git: 'file://{}'}}\n", book.get_path(".git").display());
    book.write_file("chapters/book.yaml", declaration);
    assert_builds_output(&book, "first");
    assert_contains(
        &book.read_file("site/a.html"),
        &format!("mine 0.2.0@{:.10}", book.run_git("rev-parse HEAD")),
    );

    book.replace_in_file("inner/src/lib.rs", "first", "later").commit_all();
    std::fs::remove_dir_all(book.get_path(".benchbook")).unwrap();
    book.run_successfully("status").assert_prints("unverified");
    assert_builds_output(&book, "first");
    std::fs::remove_file(book.get_path("chapters/Cargo.lock")).unwrap();
    assert_builds_output(&book, "later");
}

#[cfg(unix)]
#[test]
fn native_libraries_xray_and_memory_work_with_crates() {
    let build_script = r#"fn main() {
        let directory = std::env::var("OUT_DIR").unwrap();
        let library = format!("{directory}/libnative.{}", std::env::consts::DLL_EXTENSION);
        std::process::Command::new("cc").args(["-shared", "-fPIC", "native.c", "-o", &library]).status().unwrap();
        println!("cargo::rustc-link-search=native={directory}\ncargo::rustc-link-lib=native");
    }"#;
    let library = "unsafe extern \"C\" { safe fn get_size() -> i32; }\n\
        pub fn allocate() -> Vec<u8> { vec![1; get_size() as usize] }\n";
    let chapter = "```rust setup\ninclude!(\"shared.rs\");\nfn count() -> usize { allocate().len() }\n```\n\
        ```rust bench sized\n//| memory: true\nallocate()\n```\n\
        ```yaml xray listing\nfunctions: [rust.count]\n```\nIt takes {{ memory(sized) }}.\n";
    let book = create_project(chapter)
        .with_file("chapters/shared.rs", "use mine::allocate;\n")
        .with_file("src/lib.rs", library)
        .with_file("build.rs", build_script)
        .with_file("native.c", "int get_size(void) { return 300; }\n");
    book.run_successfully("build");
    assert_contains(&book.read_article("a"), "300 B");
    assert_contains(&book.read_file(&book.find_record_path("listing")), "allocate");
    book.replace_in_file("native.c", "300", "700").run_failing("check").assert_prints("../native.c changed");
    book.run_successfully("build");
    assert_contains(&book.read_article("a"), "700 B");
}

#[test]
fn errors_name_the_line_to_change_and_keep_the_records() {
    let book = create_project(CHAPTER);
    assert_builds_output(&book, "first");
    let (records, lock) = (book.read_records(), book.read_file("chapters/Cargo.lock"));
    book.replace_in_file("src/lib.rs", "inner::NAME", "absent");
    let outcome = book
        .run_failing("build")
        .assert_prints("cannot find value `absent`")
        .assert_prints(&format!("--> src{}lib.rs:2", std::path::MAIN_SEPARATOR));
    assert_eq!(outcome.stderr.matches("cannot build the crate `mine`").count(), 1, "{}", outcome.stderr);
    book.write_file("src/lib.rs", LIBRARY);

    for (entry, expected) in [
        ("inner: {path: ../absent}", "absent/Cargo.toml"),
        ("inner: {path: ../inner, features: [quiet]}", "does not have that feature"),
        ("inner: {path: ../inner, version: latest}", "version requirement"),
        ("inner: {pth: ../inner}", "did you mean `path`"),
        ("inner: {features: [a]}", "needs `version`, `path` or `git`"),
    ] {
        book.write_file("chapters/book.yaml", format!("crates:\n  mine: {{path: ..}}\n  {entry}\n"));
        book.run_failing("build").assert_prints(expected).assert_prints("chapters/book.yaml:3");
    }
    book.write_file("chapters/book.yaml", "crates:\n  mine: {path: ..}\n");
    assert_builds_output(&book, "first");
    assert_eq!((book.read_records(), book.read_file("chapters/Cargo.lock")), (records, lock));
}
