//! The checkout in which `diff --measure` runs the old revision, and the blocks that it selects.
#![cfg(unix)]

use crate::support::{TestBook, wait_until};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Stdio;

/// A book whose only block runs `code`, and then prints `old`.
fn create_book(code: &str) -> TestBook {
    TestBook::from_chapter(format!("```sh run r\n{code}\necho old\n```\n"))
}

/// Edits the block, and returns the lines that only the old revision printed, other than `old`.
#[track_caller]
fn read_old_output(book: &TestBook) -> Vec<String> {
    let chapter = book.read_file("chapters/a.md");
    book.write_file("chapters/a.md", "```sh run r\necho new\n```\n");
    let report = book.read_json_output("diff --measure --format json");
    book.write_file("chapters/a.md", chapter);
    let lines = report["outputs"][0]["diff"].as_str().unwrap().lines();
    lines.filter_map(|line| line.strip_prefix('-')).filter(|&line| line != "old").map(str::to_owned).collect()
}

#[test]
fn checkout_has_links_executable_bits_filters_and_tags() {
    let book = create_book("cat link.txt; ../tool.sh; cat a.upper; git describe --tags")
        .with_file("data/real.txt", "old data\n")
        .with_file("tool.sh", "#!/bin/sh\necho old tool\n")
        .with_file(".gitattributes", "*.upper filter=upper\n")
        .with_file("chapters/a.upper", "smudged\n");
    symlink("../data/real.txt", book.get_path("chapters/link.txt")).unwrap();
    std::fs::set_permissions(book.get_path("tool.sh"), PermissionsExt::from_mode(0o755)).unwrap();
    book.commit_all().run_git("tag v1");
    book.write_file(
        ".git/config",
        book.read_file(".git/config") + "[filter \"upper\"]\nsmudge = tr a-z A-Z\n",
    );
    book.write_file("data/real.txt", "new data\n").write_file("tool.sh", "#!/bin/sh\necho new tool\n");
    std::fs::remove_file(book.get_path("chapters/link.txt")).unwrap();
    let repository_files = book.read_directory(".git");
    assert_eq!(read_old_output(&book), ["old data", "old tool", "SMUDGED", "v1"]);
    assert!(book.read_directory(".git") == repository_files);
}

#[test]
fn checkout_has_the_old_commit_of_an_updated_or_removed_submodule() {
    let library = TestBook::empty().with_file("version.txt", "first\n");
    library.commit_all();
    let book = create_book("cat ../library/version.txt");
    let url = library.get_path("").display().to_string();
    book.commit_all().run_git(&format!("-c protocol.file.allow=always submodule add -q {url} library"));
    book.commit_all().write_file("library/version.txt", "second\n").run_git("-C library commit -qam second");
    assert_eq!(read_old_output(&book), ["first"]);
    book.run_git("rm -qf library");
    assert_eq!(read_old_output(&book), ["first"]);
}

#[test]
#[ignore = "needs git-lfs"]
fn checkout_has_the_old_contents_of_lfs_files() {
    let book = create_book("cat rows.csv");
    book.commit_all().run_git("lfs install --local");
    book.run_git("lfs track *.csv");
    book.write_file("chapters/rows.csv", "first\n").commit_all().write_file("chapters/rows.csv", "second\n");
    assert!(book.run_git("show HEAD:chapters/rows.csv").contains("oid sha256"));
    assert_eq!(read_old_output(&book), ["first"]);
}

#[test]
fn checkout_has_ignored_data_but_no_build_products() {
    let book = create_book("cat ../data/small.csv; echo changed >../data/small.csv; ls ../data; ls ..");
    book.commit_all().write_file(".git/info/exclude", "/data\n/build\n*.so\n");
    book.write_file("data/small.csv", "rows\n").write_file("data/large.bin", vec![0; 17 << 20]);
    book.write_file("build/generated.py", "").write_file("extension.so", b"\x7fELF");
    assert_eq!(read_old_output(&book), ["rows", "large.bin", "small.csv", "chapters", "data"]);
    assert_eq!(book.read_file("data/small.csv"), "rows\n");
}

#[test]
fn killed_command_leaves_no_checkout_and_no_change_in_the_repository() {
    let book = create_book("touch \"$MARKER\"; sleep 50").with_file("../tmp/keep", "");
    let (marker, temporary_directory) = (book.get_path("../started"), book.get_path("../tmp"));
    let book = book.with_env("MARKER", &marker).with_env("TMPDIR", &temporary_directory);
    book.commit_all().write_file("chapters/a.md", "```sh run r\necho new\n```\n");
    let repository_files = book.read_directory(".git");
    let mut child = book.create_command("diff --measure").stderr(Stdio::null()).spawn().unwrap();
    wait_until("the old revision runs", || marker.exists());
    child.kill().and_then(|()| child.wait()).unwrap();
    wait_until("the checkout is removed", || temporary_directory.read_dir().unwrap().count() == 1);
    assert!(book.read_directory(".git") == repository_files);
}

#[test]
fn each_side_uses_the_software_that_its_own_revision_names() {
    let book = TestBook::from_chapter(
        "```python run user\nimport gadget\nprint(gadget.VERSION)\n```\n```sh run other\necho same\n```\n",
    );
    for version in ["1.0", "2.0"] {
        let directory = book.get_path(&format!("../{version}")).display().to_string();
        book.write_file(&format!("../{version}/gadget.py"), format!("VERSION = {version}"));
        book.write_file(&format!("../{version}/gadget-{version}.dist-info/RECORD"), "");
        let script = format!("#!/bin/sh\nPYTHONPATH={directory} exec python3 \"$@\"\n");
        book.write_file(&format!("../{version}/python"), script);
        std::fs::set_permissions(format!("{directory}/python"), PermissionsExt::from_mode(0o755)).unwrap();
    }
    book.write_file("chapters/book.yaml", format!("python: {}", book.get_path("../1.0/python").display()));
    book.run_successfully("build");
    book.commit_all().replace_in_file("chapters/book.yaml", "1.0/python", "2.0/python");
    book.run_successfully("diff --measure")
        .assert_prints("gadget 1.0 → 2.0")
        .assert_prints("-1.0\n  +2.0")
        .assert_never_prints("a.md: other");
}

#[test]
fn block_that_reads_an_edited_chapter_is_measured() {
    let book = create_book("cat b.md").with_file("chapters/b.md", "first\n");
    book.run_successfully("build");
    book.commit_all().write_file("chapters/b.md", "second\n");
    book.run_successfully("diff --measure").assert_prints("-first\n  +second");
}

#[test]
fn range_compares_two_commits_and_ignores_the_working_tree() {
    let book = create_book("true");
    book.run_successfully("build");
    book.commit_all().replace_in_file("chapters/a.md", "old", "new").run_successfully("build");
    book.commit_all().replace_in_file("chapters/a.md", "new", "uncommitted");
    for arguments in ["HEAD~..HEAD", "HEAD~..", "HEAD~...main", "HEAD~..HEAD --measure"] {
        book.run_successfully(&format!("diff {arguments}")).assert_prints("-old\n  +new");
    }
    book.run_successfully("diff HEAD..HEAD~").assert_prints("-new\n  +old");
    book.run_failing("diff HEAD..nowhere").assert_prints("no commit `nowhere`");
}

#[test]
fn oversized_file_of_a_revision_is_refused() {
    let book = TestBook::from_chapter("a".repeat(17 << 20));
    book.commit_all().write_file("chapters/a.md", "a");
    book.run_failing("diff").assert_prints("exceeds the limit of 16 MiB").assert_prints("at revision HEAD");
}
