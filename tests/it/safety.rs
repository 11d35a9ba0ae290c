//! Protection against data loss, publication of private files, and leaked processes.

use crate::support::{SIMULATED_CHAPTER, TestBook};

#[test]
fn output_directory_overlapping_the_book_is_rejected_before_any_write() {
    let book = TestBook::from_chapter("```sh run r\n:\n```\n");
    let before = book.read_directory("..");
    for output_directory in [".", "..", "chapters", "chapters/x", "templates", ".git"] {
        book.run_failing(&format!("build --out {output_directory}")).assert_prints("as the output directory");
    }
    assert_eq!(book.read_directory(".."), before);
}

#[test]
fn only_files_that_benchbook_wrote_are_changed_or_removed() {
    let book = TestBook::from_chapter("a")
        .with_file("chapters/b.md", "b")
        .with_file("site/CNAME", "x")
        .with_file("site/.git/HEAD", "x")
        .with_file("keep", "x");
    book.run_successfully("build");
    let get_modification_time = |path| book.get_path(path).metadata().unwrap().modified().unwrap();
    let first_write_time = get_modification_time("site/b.html");
    book.write_file("chapters/a.md", "changed").run_successfully("build");
    assert_eq!(get_modification_time("site/b.html"), first_write_time);

    book.write_file(
        "site/.benchbook-files",
        book.read_file("site/.benchbook-files") + "../keep\n.git/HEAD\n",
    );
    book.rename_file("chapters/b.md", "chapters/c.md").run_successfully("build");
    assert!(!book.get_path("site/b.html").exists());
    for path in ["site/CNAME", "site/.git/HEAD", "keep"] {
        assert!(book.get_path(path).exists(), "{path} was removed");
    }
    book.write_file("docs/a.html", "mine").run_failing("build --out docs").assert_prints("did not write it");
    assert_eq!(book.read_file("docs/a.html"), "mine");
}

#[test]
fn external_and_hidden_files_are_not_published() {
    let book =
        TestBook::from_chapter("").with_file("../secret.png", "secret").with_file("chapters/.env", "secret");
    for text in ["![](../../secret.png)", "<img src=\"..%2F..%2Fsecret.png\">", "[x](.env)"] {
        book.write_file("chapters/a.md", text).run_failing("build").assert_prints("a.md:1");
    }
    book.write_file("chapters/a.md", "")
        .write_file("chapters/book.yaml", "assets: [../..]")
        .run_failing("build")
        .assert_prints("outside");
    assert!(book.read_directory("site").values().all(|bytes| bytes != b"secret"));
}

#[test]
fn read_only_commands_do_not_run_book_code() {
    let book =
        TestBook::from_chapter(format!("{SIMULATED_CHAPTER}```python bench p\nopen('ran', 'w')\n```\n"));
    book.build_on_quiet_simulation();
    std::fs::remove_dir_all(book.get_path(".benchbook")).unwrap();
    book.write_file("json.py", "open('chapters/ran', 'w')").commit_all();
    let before = book.read_directory("");
    for command in ["check", "diff", "status", "export"] {
        book.run_successfully(command);
    }
    assert!(book.read_directory("") == before);
    book.run_successfully("build --frozen");
    assert!(!book.get_path("chapters/ran").exists());
}

#[cfg(unix)]
mod unix {
    use crate::support::{CommandOutcome, TestBook, assert_contains, wait_until};
    use std::io::{BufRead, BufReader};
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::{Command, Stdio};

    #[test]
    fn configured_interpreter_runs_only_in_a_measuring_build() {
        let book = TestBook::from_chapter("```python run p\n1\n```\n")
            .with_file("chapters/book.yaml", "python: ./own")
            .with_file("own", "#!/bin/sh\ntouch ran\n");
        std::fs::set_permissions(book.get_path("own"), PermissionsExt::from_mode(0o755)).unwrap();
        for command in ["check", "status", "export", "build --frozen"] {
            book.run_benchbook(command);
            assert!(!book.get_path("ran").exists(), "`{command}` ran the interpreter");
        }
        book.run_failing("build");
        assert!(book.get_path("ran").exists());
    }

    #[test]
    fn symlinks_to_external_paths_are_rejected() {
        let links = [
            ("chapters/p.png", "file"),
            ("chapters/b.md", "file"),
            ("site", ""),
            ("site/_book", ""),
            ("chapters/_measurements", ""),
            (".benchbook", ""),
        ];
        for (link, target) in links {
            let book = TestBook::from_chapter("![](p.png)\n\n```sh run r\n:\n```\n")
                .with_file("../outside/file", "secret")
                .with_file("chapters/p.png", "");
            std::fs::remove_file(book.get_path(link)).ok();
            std::fs::create_dir_all(book.get_path(link).parent().unwrap()).unwrap();
            symlink(book.get_path("../outside").join(target), book.get_path(link)).unwrap();
            book.run_failing("build").assert_prints("outside");
            assert_eq!(book.read_directory("../outside").len(), 1, "{link}");
            assert!(link == "site" || book.read_directory("site").values().all(|bytes| bytes != b"secret"));
        }
    }

    #[test]
    fn symlinks_to_hidden_files_are_rejected() {
        let book = TestBook::from_chapter("").with_file(".git/config", "secret");
        symlink("../.git/config", book.get_path("chapters/b.md")).unwrap();
        book.run_failing("build").assert_prints("link to a hidden file").assert_never_prints("secret");
    }

    fn is_process_running(command_line: &str) -> bool {
        CommandOutcome::capture(Command::new("ps").args(["-A", "-o", "args="])).stdout.contains(command_line)
    }

    #[test]
    fn killed_builds_lose_no_records_and_leave_no_processes() {
        // The duration makes this command line unique to this test run.
        let marker = format!("sleep 9{}", std::process::id());
        let blocks: String = (0..4)
            .map(|index| {
                format!("```sh run r{index}\n(trap '' TERM; {marker}) &\necho {index}; sleep 0.01\n```\n")
            })
            .collect();
        let book = TestBook::from_chapter(format!("{blocks}```sh bench b\n{marker}\n```\n"));
        let mut random = fastrand::Rng::with_seed(1);
        let list_records =
            || book.read_records().into_keys().filter(|path| path.ends_with(".yaml")).collect::<Vec<_>>();
        for round in 0..100 {
            if round % 10 == 0 {
                std::fs::remove_dir_all(book.get_path("chapters/_measurements")).ok();
            }
            let records_before = list_records();
            let mut build = book.create_command("build --force").stderr(Stdio::null()).spawn().unwrap();
            std::thread::sleep(std::time::Duration::from_millis(random.u64(0..120)));
            Command::new("kill")
                .args([if round % 2 == 0 { "-KILL" } else { "-INT" }, &build.id().to_string()])
                .status()
                .unwrap();
            // SIGINT is ignored if a shell started the tests as a background job.
            build.kill().and_then(|()| build.wait()).unwrap();
            let records_after = list_records();
            assert!(records_before.iter().all(|path| records_after.contains(path)), "round {round}");
            book.run_successfully("status");
        }
        wait_until("all child processes to exit", || !is_process_running(&marker));
        book.write_file("chapters/a.md", blocks).run_successfully("build");
        book.run_successfully("build").assert_never_prints("Measuring");
        wait_until("all child processes to exit", || !is_process_running(&marker));
    }

    #[test]
    fn concurrent_build_waits_for_the_lock_and_reuses_the_record() {
        let book = TestBook::from_chapter(
            "```sh run r\necho >> ../runs; until [ -e ../.benchbook/release ]; do sleep 0.01; done\n```\n",
        );
        let mut first_build = book.create_command("build").stderr(Stdio::null()).spawn().unwrap();
        wait_until("the first build to run its block", || book.get_path("runs").exists());

        let mut second_build = book.create_command("build").stderr(Stdio::piped()).spawn().unwrap();
        let mut stderr_lines = BufReader::new(second_build.stderr.take().unwrap()).lines();
        let first_line = stderr_lines.next().unwrap().unwrap();
        book.write_file(".benchbook/release", "");
        assert!(first_build.wait().unwrap().success());
        assert!(second_build.wait().unwrap().success());
        assert_contains(&first_line, "Waiting for another benchbook process");
        assert_eq!(book.read_file("runs"), "\n");
    }

    #[test]
    fn failed_write_preserves_the_old_file() {
        let book = TestBook::from_chapter("```sh run r\nyes | head -n 9\n```\n");
        book.run_successfully("build");
        let records = book.read_records();
        let site = book.read_directory("site");
        book.replace_in_file("chapters/a.md", "-n 9", "-n 20000");
        // `ulimit -f` makes writes beyond a few kilobytes fail, which simulates a full disk.
        let mut limited_build = Command::new("sh");
        limited_build.args([
            "-c",
            "trap '' XFSZ; ulimit -f 16; exec \"$0\" build",
            env!("CARGO_BIN_EXE_benchbook"),
        ]);
        CommandOutcome::capture(
            limited_build.current_dir(book.get_path("")).env("BENCHBOOK_CACHE", book.get_path("../cache")),
        )
        .assert_exit_code(1)
        .assert_prints("cannot write chapters/_measurements");
        assert_eq!(book.read_records(), records);
        assert!(book.read_directory("site") == site);
    }
}
