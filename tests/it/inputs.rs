//! What a block uses is observed, and a change to any of it makes the record stale.

#![cfg(target_os = "linux")]

use crate::support::{CommandOutcome, TestBook, assert_contains, assert_not_contains};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

fn create_run_book(language: &str, code: &str) -> TestBook {
    TestBook::from_chapter(format!("```{language} run r\n{code}\n```\n"))
}

/// Asserts that `status` names `cause`, that the next build prints `expected_output`, and that it is then fresh.
#[track_caller]
fn assert_rebuilds(book: &TestBook, cause: &str, expected_output: &str) {
    book.run_successfully("status").assert_prints("stale").assert_prints(cause);
    book.run_successfully("build");
    assert_contains(&read_record(book), expected_output);
    book.run_successfully("build").assert_never_prints("Measuring");
}

fn read_record(book: &TestBook) -> String {
    book.read_file(&book.find_record_path("r"))
}

fn write_executable(book: &TestBook, path: &str, text: &str) {
    book.write_file(path, text);
    std::fs::set_permissions(book.get_path(path), std::fs::Permissions::from_mode(0o755)).unwrap();
}

fn run_shell(book: &TestBook, script: &str) {
    CommandOutcome::capture(Command::new("sh").args(["-ec", script]).current_dir(book.get_path("")))
        .assert_exit_code(0);
}

/// Clones the book's repository, and returns the arguments that select the clone.
fn clone_book(book: &TestBook) -> &'static str {
    book.run_git("clone -q . ../clone");
    "--book ../clone"
}

#[test]
fn file_with_a_computed_name_is_source() {
    let cases = [
        ("sh", "n=1; sort data/in-$n.txt"),
        (
            "c",
            "char name[32], line[9]; sprintf(name, \"data/in-%d.txt\", 1); puts(fgets(line, 9, fopen(name, \"r\")));",
        ),
        (
            "python",
            "import ctypes\nc = ctypes.CDLL(None)\nprint(__import__('os').read(c.open(b'data/in-%d.txt' % 1, 0), 9))",
        ),
    ];
    for (language, code) in cases {
        let chapter = format!("```c setup\n#include <stdio.h>\n```\n```{language} run r\n{code}\n```\n");
        let book = TestBook::from_chapter(chapter).with_file("chapters/data/in-1.txt", "old");
        book.run_successfully("build");
        book.write_file("chapters/data/in-1.txt", "new")
            .run_failing("check")
            .assert_prints("data/in-1.txt changed");
        assert_rebuilds(&book, "data/in-1.txt changed", "new");
    }
}

#[test]
fn file_that_is_only_tested_is_source() {
    let book = create_run_book("sh", "if [ -e flag ]; then echo present; fi; [ rule -nt . ] || :")
        .with_file("chapters/rule", "1");
    book.run_successfully("build");
    book.write_file("chapters/flag", "").run_failing("check").assert_prints("flag was added");
    assert_rebuilds(&book, "flag was added", "present");
    book.write_file("chapters/rule", "2").run_failing("check").assert_prints("rule changed");
}

#[test]
fn listing_depends_on_names_but_not_on_chapters_or_module_searches() {
    let book = TestBook::from_chapter("```sh run r\necho *.csv\n```\n```python run p\nimport json\n```\n");
    book.write_file("chapters/1.csv", "").run_successfully("build");
    book.write_file("chapters/b.md", "# B").run_successfully("build").assert_never_prints("Measuring");
    book.write_file("chapters/2.csv", "")
        .run_failing("check")
        .assert_prints("./ changed")
        .assert_never_prints("`p`");
    assert_rebuilds(&book, "./ changed", "1.csv 2.csv");
}

#[test]
fn new_module_is_measured_only_if_it_is_then_imported() {
    let book = create_run_book("python", "import colorsys\nprint(hasattr(colorsys, 'mine'))");
    book.run_successfully("build");
    book.write_file("chapters/other.py", "").run_successfully("build").assert_prints("unchanged");
    book.write_file("chapters/colorsys.py", "mine = 1")
        .run_successfully("status")
        .assert_prints("unverified");
    book.run_successfully("build");
    assert_contains(&read_record(&book), "True");
}

#[test]
fn command_is_environment_and_appears_in_the_stamp() {
    let book = create_run_book("sh", "mytool");
    let path = format!(
        "{}:{}:{}",
        book.get_path("../first").display(),
        book.get_path("../bin").display(),
        env!("PATH")
    );
    let book = book.with_env("PATH", path);
    write_executable(&book, "../bin/mytool", "#!/bin/sh\necho one\n");
    book.run_successfully("build");
    assert_contains(&book.read_file("site/a.html"), ", mytool");
    write_executable(&book, "../bin/mytool", "#!/bin/sh\necho two\n");
    book.run_successfully("check");
    assert_rebuilds(&book, "mytool changed", "two");
    write_executable(&book, "../first/mytool", "#!/bin/sh\necho three\n");
    assert_rebuilds(&book, "mytool changed", "three");
}

#[test]
fn library_that_flags_name_is_linked_again() {
    let book = TestBook::from_chapter(
        "```c setup\n#include <stdio.h>\nint v(void);\n```\n```c run r\n//| flags: -L../lib -lv\nprintf(\"=%d\", v());\n```\n",
    );
    let build_library = |value: u32| {
        book.write_file("lib/v.c", format!("int v(void) {{ return {value}; }}"));
        run_shell(&book, "cd lib; cc -c v.c; ar rcs libv.a v.o");
    };
    build_library(1);
    book.run_successfully("build");
    build_library(2);
    assert_rebuilds(&book, "libv.a changed", "=2");
}

#[test]
fn each_machine_has_its_own_executable() {
    let book = create_run_book("c", "keep(1);");
    book.run_successfully("build");
    let file_count = book.read_directory(".benchbook/compiled").len();
    book.run_successfully("build --label other");
    assert_eq!(book.read_directory(".benchbook/compiled").len(), 2 * file_count);
}

#[test]
fn variable_that_the_code_reads_is_environment_and_is_not_revealed() {
    let cases = [
        ("sh", "echo \"rows ${#ROWS}\""),
        ("python", "import os\nname = 'RO' + 'WS'\nprint('rows', len(os.environ.get(name, '')))"),
        (
            "c",
            "char name[] = {'R', 'O', 'W', 'S', 0};\nchar *rows = getenv(name);\nprintf(\"rows %zu\", rows ? strlen(rows) : 0);",
        ),
    ];
    for (language, code) in cases {
        let headers = "```c setup\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n```\n";
        let book = TestBook::from_chapter(format!("{headers}```{language} run r\n{code}\n```\n"));
        book.run_successfully("build");
        let book = book.with_env("UNRELATED", "1");
        book.run_successfully("build").assert_never_prints("Measuring");
        let book = book.with_env("ROWS", "hunter2");
        assert_rebuilds(&book, "$ROWS changed", "rows 7");

        // Another checkout stores another digest of the same value, so guesses cannot be tested against it.
        let first_record = read_record(&book);
        assert_contains(&first_record, "variable ROWS");
        std::fs::remove_dir_all(book.get_path(".benchbook")).unwrap();
        book.run_successfully("build");
        assert_ne!(read_record(&book), first_record);
    }
}

#[test]
fn copy_of_the_environment_is_not_a_lookup() {
    let book = create_run_book("python", "import os\ncopies = dict(os.environ), os.environ.copy()")
        .with_env("UNRELATED", "1");
    book.run_successfully("build");
    assert_not_contains(&read_record(&book), "UNRELATED");
}

#[test]
fn setting_of_a_runtime_or_compiler_is_environment() {
    let cases = [("python", "pass", "PYTHONTRACEMALLOC", "1"), ("c", "keep(1);", "CC", "cc -fwrapv")];
    for (language, code, name, value) in cases {
        let mut book = create_run_book(language, code).with_env(name, value);
        book.run_successfully("build");
        book.env.clear();
        book.run_successfully("status").assert_prints("stale");
    }
}

#[test]
fn another_build_of_the_same_python_is_named_by_diff() {
    let book = create_run_book("python", "import os\nprint(os.getpid())");
    let book = {
        let path = book.get_path("../python");
        book.with_env("BENCHBOOK_PYTHON", path)
    };
    write_executable(&book, "../python", "#!/bin/sh\nexec python3 \"$@\"\n");
    book.run_successfully("build");
    book.commit_all();
    write_executable(&book, "../python", "#!/bin/sh\nexec python3 -O \"$@\"\n");
    assert_rebuilds(&book, "toolchain python changed", "output");
    book.run_successfully("diff").assert_prints("toolchain python changed");
}

#[test]
fn file_outside_the_repository_is_environment_and_has_no_path_in_the_record() {
    let book = TestBook::from_chapter(
        "```c setup\n#include <stdio.h>\n#include <hidden.h>\n```\n```c run r\n//| needs: ../../private/needed.txt\nprintf(\"=%d\", K);\n```\n",
    );
    let book = {
        let path = book.get_path("../private");
        book.with_env("CPATH", path)
    };
    book.write_file("../private/hidden.h", "#define K 1").write_file("../private/needed.txt", "1");
    book.run_successfully("build");
    for name in ["private", "hidden", "needed"] {
        assert_not_contains(&read_record(&book), name);
    }
    book.write_file("../private/hidden.h", "#define K 2");
    assert_rebuilds(&book, "hidden.h changed", "=2");
    book.write_file("../private/needed.txt", "2");
    assert_rebuilds(&book, "needed.txt changed", "=2");
}

#[test]
fn environment_inside_the_repository_is_not_source() {
    let book = create_run_book("sh", "cat ../env/lib/os.py").with_file("env/conda-meta/history", "");
    book.write_file("env/lib/os.py", "old").run_successfully("build");
    assert_not_contains(&read_record(&book), "os.py");
    book.write_file("env/lib/os.py", "new");
    assert_rebuilds(&book, "os.py changed", "new");
}

#[test]
fn ignored_input_has_the_same_verdict_in_a_clone() {
    let book =
        create_run_book("sh", "#| needs: data\ncat data/*").with_file("chapters/data/kept.txt", "kept");
    book.commit_all().write_file(".gitignore", "site\n*.big\n").write_file("chapters/data/a.big", "old");
    book.run_successfully("build");
    book.commit_all().run_successfully(&format!("check {}", clone_book(&book)));
    book.write_file("chapters/data/a.big", "new").run_successfully("check");
    assert_rebuilds(&book, "a.big changed", "new");
    book.write_file("chapters/data/b.big", "more").run_successfully("check");
    book.run_successfully("build");
    assert_contains(&read_record(&book), "more");
}

#[test]
fn lfs_pointer_is_as_fresh_as_its_contents() {
    let book = create_run_book("sh", "cat a.bin").with_file(".gitattributes", "*.bin filter=lfs\n");
    book.commit_all().write_file("chapters/a.bin", "abc").run_successfully("build");
    let write_pointer = |object_id: &str| {
        book.write_file(
            "chapters/a.bin",
            format!("version https://git-lfs.github.com/spec/v1\noid sha256:{object_id}\nsize 3\n"),
        )
    };
    // The SHA-256 test vector for `abc`.
    write_pointer("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad")
        .run_successfully("check");
    write_pointer(&"0".repeat(64)).run_failing("check").assert_prints("a.bin changed");
}

#[test]
fn submodule_is_tracked_by_its_commit_whether_or_not_it_is_checked_out() {
    let book = create_run_book("sh", "cat ../vendor/a.txt");
    book.commit_all().write_file("vendor/a.txt", "old");
    for arguments in ["init -q", "add -A", "commit -qm one"] {
        book.run_git(&format!("-C vendor {arguments}"));
    }
    book.run_successfully("build");
    book.commit_all().run_successfully(&format!("check {}", clone_book(&book)));
    book.write_file("vendor/a.txt", "new").run_successfully("status").assert_prints("a.txt changed");
    book.run_git("-C vendor commit -qam two");
    book.run_failing("check").assert_prints("../vendor changed");
}

#[test]
fn link_is_source_in_the_working_tree_and_in_a_revision() {
    let book = create_run_book("sh", "cat link.txt").with_file("one.txt", "one").with_file("two.txt", "two");
    symlink("../one.txt", book.get_path("chapters/link.txt")).unwrap();
    book.run_successfully("build");
    book.commit_all();
    run_shell(&book, "ln -sf ../two.txt chapters/link.txt");
    assert_rebuilds(&book, "link.txt changed", "two");
    book.run_successfully("diff").assert_prints("-one");
}

#[test]
fn input_that_is_edited_while_its_block_runs_is_read_again() {
    let book = create_run_book(
        "sh",
        "cat a.txt; : > ../.benchbook/read; until [ -e ../.benchbook/edited ]; do sleep 0.01; done",
    );
    book.write_file("chapters/a.txt", "old");
    let mut build = book.create_command("build").stderr(std::process::Stdio::null()).spawn().unwrap();
    crate::support::wait_until("the block to read its input", || book.get_path(".benchbook/read").exists());
    book.write_file("chapters/a.txt", "new").write_file(".benchbook/edited", "");
    assert!(build.wait().unwrap().success());
    assert_contains(&read_record(&book), "output: new");
}

#[test]
fn run_block_runs_again_if_its_output_file_is_deleted() {
    let book = create_run_book("sh", "echo GIF > scene.gif; cat scene.gif");
    book.run_successfully("build");
    assert_not_contains(&read_record(&book), "scene.gif");
    std::fs::remove_file(book.get_path("chapters/scene.gif")).unwrap();
    assert_rebuilds(&book, "scene.gif is missing", "GIF");
    assert!(book.get_path("chapters/scene.gif").exists());
}

#[test]
fn clone_on_the_same_machine_keeps_records_whose_environment_is_unchanged() {
    let book = TestBook::from_chapter(
        "```python bench p\nsum(range(9))\n```\n```c run c\nkeep(1);\n```\n```sh run r\ncat ../../data\n```\n",
    );
    book.write_file("../data", "old".repeat(999)).run_successfully("build");
    let clone = clone_book(book.commit_all());
    book.run_successfully(&format!("status {clone}")).assert_prints("3 blocks is unverified");
    book.write_file("../data", "new".repeat(999)).run_successfully(&format!("build {clone}"));
    let changed_paths = book.run_git("-C ../clone status --short");
    assert!(changed_paths.lines().count() == 1 && changed_paths.contains("r.yaml"), "{changed_paths}");
}

#[test]
fn record_names_the_cases_that_use_an_input() {
    let book = TestBook::from_chapter(
        "```sh bench r\n#| case: reader\nread -r line < a.txt\n#| case: idle\n:\n```\n",
    );
    book.write_file("chapters/a.txt", "1\n").run_successfully("build");
    assert_contains(&read_record(&book), "used_by:\n  a.txt: reader\n");
    // The tracer paused each call of `reader`, which must not make it seem to wait.
    assert_not_contains(&read_record(&book), "waiting");
}

#[test]
fn code_that_uses_ptrace_itself_still_runs() {
    let book = create_run_book(
        "python",
        "import ctypes, os\nif os.fork() == 0:\n    os._exit(-ctypes.CDLL(None).ptrace(0, 0, 0, 0))\nassert os.wait()[1] == 0",
    );
    book.run_successfully("build").assert_prints("list them in `needs`");
}

#[test]
fn old_revision_that_reads_the_working_tree_is_an_error() {
    let book = TestBook::empty().with_file("data.txt", "1\n");
    book.write_file(
        "chapters/a.md",
        format!("```sh bench r\nread -r line < '{}'\n```\n", book.get_path("data.txt").display()),
    );
    book.commit_all().write_file("data.txt", "2\n");
    book.run_failing("diff --measure").assert_prints("reads `data.txt` from the working tree");
}

#[test]
fn prune_keeps_the_record_of_a_renamed_draft() {
    let book = create_run_book("sh", "echo 1");
    book.run_successfully("build");
    let records = book.read_records();
    book.write_file("chapters/b.md", format!("---\ndraft: true\n---\n{}", book.read_file("chapters/a.md")));
    book.write_file("chapters/a.md", "# A").run_successfully("prune");
    assert_eq!(book.read_records(), records);
}

#[test]
fn prune_tells_apart_equal_code_with_different_data() {
    let book = TestBook::empty();
    for name in ["one", "two"] {
        book.write_file(&format!("chapters/{name}/a.md"), "```sh run r\ncat data\n```\n");
        book.write_file(&format!("chapters/{name}/data"), name);
    }
    book.run_successfully("build");
    std::fs::remove_dir_all(book.get_path("chapters/one")).unwrap();
    book.rename_file("chapters/two", "chapters/three").run_successfully("prune");
    book.run_successfully("check");
}

#[test]
fn timings_survive_a_python_that_lacks_their_package() {
    let book = create_run_book("python", "#| when: mine\nprint('measured')");
    let mut book = {
        let path = book.get_path("../packages");
        book.with_env("PYTHONPATH", path)
    };
    book.write_file("../packages/mine-1.0.dist-info/RECORD", "").run_successfully("build");
    book.env.clear();
    book.run_successfully("build").assert_prints("kept");
    assert_contains(&read_record(&book), "output: |\n  measured");
    book.run_successfully("build --force");
    assert_contains(&read_record(&book), "skipped");
}

#[test]
fn file_is_source_however_the_block_touches_or_links_it() {
    let scripts = [
        "chmod +x a.txt; cat a.txt",
        "touch a.txt; cat a.txt",
        "ln a.txt t; cat t; rm t",
        "ln -s \"$PWD/a.txt\" t; cat t; rm t",
    ];
    for script in scripts {
        let book = create_run_book("sh", script).with_file("chapters/a.txt", "old");
        book.run_successfully("build");
        book.write_file("chapters/a.txt", "new");
        assert_rebuilds(&book, "a.txt changed", "new");
    }
}

#[test]
fn directory_that_is_tested_entered_or_listed_is_an_input() {
    let cases = [
        ("[ -d two ] || echo changed", "rm -r chapters/two"),
        ("cd link; cat a", "ln -sfn two chapters/link"),
        ("ls -A one", ": > chapters/one/.changed"),
        ("ls one", ": > chapters/one/changed.md"),
    ];
    for (code, edit) in cases {
        let book = create_run_book("sh", code)
            .with_file("chapters/one/a", "old")
            .with_file("chapters/two/a", "changed");
        symlink("one", book.get_path("chapters/link")).unwrap();
        book.run_successfully("build");
        run_shell(&book, edit);
        book.run_successfully("build");
        assert_contains(&read_record(&book), "changed");
    }
}

#[test]
fn open_directory_and_standard_input_are_not_inputs() {
    let book =
        create_run_book("sh", "find data; cat /dev/fd/3 3<<END\n1\nEND").with_file("chapters/data/a", "");
    book.run_successfully("build");
    book.write_file("chapters/picture.png", "").run_successfully("build").assert_never_prints("Measuring");
}

#[test]
fn variable_that_resembles_a_session_variable_or_matches_a_prefix_counts() {
    let code = "import os\nprint(os.environ.get('USER_COUNT'), [v for k, v in os.environ.items() if k.startswith('APP_')])";
    let book = create_run_book("python", code);
    book.run_successfully("build");
    let book = book.with_env("USER_COUNT", "first");
    assert_rebuilds(&book, "$USER_COUNT changed", "first");
    assert_rebuilds(&book.with_env("APP_MODE", "second"), "$APP_* changed", "second");
}

#[test]
fn reverted_block_writes_its_file_again() {
    let book =
        TestBook::from_chapter("```sh run w\necho first > out.txt\n```\n```sh run r\ncat out.txt\n```\n");
    book.commit_all().write_file(".gitignore", "site\nout.txt\n").run_successfully("build");
    book.commit_all().replace_in_file("chapters/a.md", "first", "second").run_successfully("build");
    book.run_git("checkout -q .");
    book.run_successfully("build");
    assert_contains(&read_record(&book), "first");
}

#[test]
fn blocks_that_keep_changing_each_others_input_are_an_error() {
    let block = |name: &str| format!("```sh run {name}\ncat log > /dev/null; echo {name} >> log\n```\n");
    let book = TestBook::from_chapter(block("a") + &block("b")).with_file("chapters/log", "");
    book.run_failing("build").assert_prints("change each time").assert_prints("log changed");
}

#[test]
fn untracked_hidden_file_and_absent_personal_file_stay_out_of_the_record() {
    let book = create_run_book("sh", ". ./.env; [ -e \"$USER.ini\" ] || :").with_env("USER", "somebody");
    book.commit_all().write_file("chapters/.env", "KEY=1").run_successfully("build");
    assert_not_contains(&read_record(&book), ".env");
    assert_not_contains(&read_record(&book), "somebody");
}

#[test]
fn compiled_xray_does_not_depend_on_python_settings() {
    let book = TestBook::from_chapter(
        "```c setup\nint f(void) { return 1; }\n```\n```yaml xray r\nfunctions: [c.f]\n```\n",
    );
    book.run_successfully("build");
    book.with_env("PYTHONOPTIMIZE", "1").run_successfully("build").assert_never_prints("Measuring");
}
