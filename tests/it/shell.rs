//! The `sh` and `bash` languages: pipelines, background processes, `agree` and scopes.

use crate::support::{TestBook, assert_contains};

fn create_book(language: &str, kind: &str, code: &str) -> TestBook {
    TestBook::from_chapter(format!("```{language} {kind} b\n{code}\n```\n"))
}

fn check_pipeline_failures(language: &str) {
    let pipelines = [
        "sort absent.txt | wc -l",
        "echo a | sort absent.txt 2>/dev/null | wc -l",
        "echo a | sort absent.txt",
        "count=$(sort absent.txt | wc -l)",
        "echo \"$(sort absent.txt | wc -l)\"",
        "true && { sort absent.txt; echo a; } | wc -l > /dev/null",
        "sort absent.txt <<END | wc -l\nEND",
    ];
    for (index, pipeline) in pipelines.into_iter().enumerate() {
        let kind = ["bench", "run"][index % 2];
        let book = create_book(language, kind, &format!("echo a | cat\n{pipeline}\n: > reached"));
        book.run_failing("build")
            .assert_prints("--> chapters/a.md:3:")
            .assert_prints("a command of this pipeline failed with status 2");
        assert!(!book.get_path("chapters/reached").exists(), "{pipeline}");
    }
    let setup = "count() {\n  sort absent.txt | wc -l\n}";
    TestBook::from_chapter(format!(
        "```{language} setup\n{setup}\n```\n```{language} bench b\ncount 2>&-\n```\n"
    ))
    .run_failing("build")
    .assert_prints("--> chapters/a.md:3:");
}

fn check_expected_pipeline_failures(language: &str) {
    let code = "#| fresh: false\nyes | head -1\nwhile :; do echo y; done | head -1\nif false | true; then :; else exit 1; fi\n\
        false | true || exit 1\n{ grep absent /dev/null || true; } | wc -l";
    create_book(language, "bench", code).run_successfully("build");
}

fn check_background_processes(language: &str) {
    for code in ["sleep 20 &", "(sleep 20 &)", "{ sleep 20; echo; } &\nsleep 0.1"] {
        create_book(language, "bench", code)
            .run_failing("build")
            .assert_prints("the timed code left `sleep` running")
            .assert_prints("--> chapters/a.md:2:");
    }
    let code = "#| once\nsleep 20 &\nserver=$!\n#| timed\nsleep 0.01 & wait $!\n#| cleanup\nkill $server";
    create_book(language, "bench", code).run_successfully("build");
}

#[test]
fn sh_fails_at_the_line_of_a_failing_pipeline() {
    check_pipeline_failures("sh");
}

#[test]
fn sh_allows_broken_pipes_and_tested_failures() {
    check_expected_pipeline_failures("sh");
}

#[test]
#[cfg(unix)]
fn sh_names_a_process_that_the_timed_code_left_running() {
    check_background_processes("sh");
}

#[test]
#[ignore = "needs bash"]
fn bash_checks_pipelines_and_background_processes() {
    check_pipeline_failures("bash");
    check_expected_pipeline_failures("bash");
    check_background_processes("bash");
    create_book("bash", "bench", "#| once\nsleep 0.01 &> /dev/null\ncmp <(seq 9) <(seq 9)\nhead -1 <(yes)")
        .run_successfully("build");
}

#[test]
#[cfg(unix)]
#[ignore = "needs dash"]
fn bash_redirection_under_dash_names_the_command_and_suggests_bash() {
    let book = create_book("sh", "bench", "echo '&>'\nsleep 0.05 &> /dev/null");
    std::fs::create_dir(book.get_path("../bin")).unwrap();
    std::os::unix::fs::symlink(which::which("dash").unwrap(), book.get_path("../bin/sh")).unwrap();
    let search_path = format!("{}:{}", book.get_path("../bin").display(), std::env::var("PATH").unwrap());
    book.with_env("PATH", search_path)
        .run_failing("build")
        .assert_prints("`sleep` would be left running")
        .assert_prints("--> chapters/a.md:3:12")
        .assert_prints("use `bash`");
}

#[test]
#[ignore = "needs bash"]
fn bash_fails_at_the_line_of_a_failing_command() {
    for kind in ["bench", "run"] {
        create_book("bash", kind, "true\n[[ -d absent ]]\ntrue")
            .run_failing("build")
            .assert_prints("--> chapters/a.md:3:")
            .assert_prints("`[[ -d absent ]]` failed with status 1");
    }
}

#[test]
#[ignore = "needs bash"]
fn bash_declarations_reach_the_case_and_the_cleanup() {
    let book = TestBook::from_chapter(
        "```bash setup\ndeclare -A ages=([x]=3)\nshopt -s extglob\n```\n```sh setup\nexit 1\n```\n\
         ```bash bench b\n#| once\n#| sweep: {n: [4]}\ndeclare -a items=(a b)\nIFS=,\n#| timed\n\
         case ${ages[x]}${items[1]}$n in +(3)b4) ;; *) exit 1 ;; esac\n#| cleanup\necho \"${items[*]}\" > log\n```\n",
    );
    book.run_successfully("build");
    assert_eq!(book.read_file("chapters/log"), "a,b\n");
    assert_contains(&book.read_file(&book.find_record_path("b")), "  bash: ");
}

#[test]
fn preparation_may_return_early() {
    let book =
        create_book("sh", "bench", "#| once\nx=1\nreturn\nx=2\n#| timed\n[ $x = 1 ]\n#| cleanup\n: > done");
    book.run_successfully("build");
    assert!(book.get_path("chapters/done").exists());
}

#[test]
fn agree_compares_the_whole_output() {
    let create_agreement_book = |left: &str, right: &str| {
        create_book(
            "sh",
            "bench",
            &format!("#| agree: true\n#| once\n#| case: x\n{left}\n#| case: y\n{right}"),
        )
    };
    create_agreement_book("seq 100000", "seq 50000; seq 50001 100000").run_successfully("build");
    create_agreement_book("seq 100000", "seq 100000 | sed s/^50000$/50001/")
        .run_failing("build")
        .assert_prints("do not agree")
        .assert_prints("gives \"1\\n2\\n3")
        .assert_prints("588895 bytes");
    create_agreement_book("echo a > x", "echo b > y").run_failing("build").assert_prints("gives no result");
}
