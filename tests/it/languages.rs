//! The behaviour that every worker shares, and that which is particular to compiled languages.

use crate::support::DEFAULT_PYTHON_COMMAND;
use crate::support::{TestBook, assert_contains, assert_not_contains, extract_text};
use serde_json::Value;

/// Equivalent statements in one language.
struct Snippets {
    name: &'static str,
    option_prefix: &'static str,
    /// Appends `{}` and the value of `n` to the file `log`.
    log: &'static str,
    /// Gives `n` plus `{}` as the case's result.
    result: &'static str,
    /// Prints a line that is not a valid response, so that it fails the build if it is read as one.
    print: &'static str,
    crash: &'static str,
    hang: &'static str,
}

const SNIPPETS: [Snippets; 4] = [
    Snippets {
        name: "python",
        option_prefix: "#|",
        log: "print('{}', n, file=open('log', 'a'))",
        result: "n + {}",
        print: "print('plain output')",
        crash: "raise KeyError",
        hang: "while True: pass",
    },
    Snippets {
        name: "c",
        option_prefix: "//|",
        log: "#include <stdio.h>\n{ FILE *f = fopen(\"log\", \"a\"); fprintf(f, \"%s %ld\\n\", \"{}\", n); fclose(f); }",
        result: "keep(n + {});",
        print: "#include <stdio.h>\nputs(\"plain output\");",
        crash: "__builtin_trap();",
        hang: "for (;;) keep(1);",
    },
    Snippets {
        name: "rust",
        option_prefix: "//|",
        log: "std::io::Write::write_all(&mut std::fs::File::options().create(true).append(true).open(\"log\").unwrap(), format!(\"{} {n}\\n\").as_bytes()).unwrap();",
        result: "n + {}",
        print: "println!(\"plain output\");",
        crash: "assert!(keep(false));",
        hang: "while keep(true) {}",
    },
    Snippets {
        name: "sh",
        option_prefix: "#|",
        log: "echo {} $n >> log",
        result: "echo $((n + {}))",
        print: "echo plain output",
        crash: "false",
        hang: "sleep 100",
    },
];

/// The languages whose toolchains the README does not require.
const OPTIONAL_SNIPPETS: [Snippets; 2] = [
    Snippets { name: "bash", ..SNIPPETS[3] },
    Snippets {
        name: "js",
        option_prefix: "//|",
        log: "process.getBuiltinModule('fs').appendFileSync('log', `{} ${n}\\n`);",
        result: "n + {}",
        print: "console.log('plain output')",
        crash: "throw new Error()",
        hang: "for (;;);",
    },
];

#[test]
#[ignore = "needs bash and Node.js 26"]
fn optional_workers_follow_the_protocol() {
    for check in [check_call_order, check_agreement, check_output, check_crash_and_timeout] {
        check(&OPTIONAL_SNIPPETS);
    }
}

impl Snippets {
    /// A book with one block, `b`. In `body`, `@` stands for the option prefix.
    fn create_book(&self, kind: &str, body: &str) -> TestBook {
        TestBook::from_chapter(format!(
            "```{} {kind} b\n{}\n```\n",
            self.name,
            body.replace('@', &format!("{} ", self.option_prefix))
        ))
    }
}

#[test]
fn every_worker_prepares_calls_and_cleans_up_in_order() {
    check_call_order(&SNIPPETS);
}

fn check_call_order(languages: &[Snippets]) {
    for snippets in languages {
        let [prepare, call, cleanup] = ["p", "c", "z"].map(|step| snippets.log.replace("{}", step));
        let book = snippets.create_book(
            "bench",
            &format!("@sweep: {{n: [7]}}\n@fresh: true\n{prepare}\n@timed\n{call}\n@cleanup\n{cleanup}"),
        );
        book.run_successfully("build");
        let log = book.read_file("chapters/log").replace(" 7", "").replace(['\r', '\n'], "");
        assert!(
            log.matches('c').count() > 20 && log.replace("pcz", "").is_empty(),
            "{}: {log}",
            snippets.name
        );
    }
}

#[test]
fn every_worker_checks_agreement() {
    check_agreement(&SNIPPETS);
}

fn check_agreement(languages: &[Snippets]) {
    for snippets in languages {
        let create_book = |other| {
            snippets.create_book(
                "bench",
                &format!(
                    "@agree: true\n@sweep: {{n: [5]}}\n@case: x\n{}\n@case: y\n{}",
                    snippets.result.replace("{}", "1"),
                    snippets.result.replace("{}", other)
                ),
            )
        };
        create_book("1").run_successfully("build");
        create_book("2").run_failing("build").assert_prints("do not agree at n=5");
    }
}

#[test]
fn every_worker_separates_output_from_responses() {
    check_output(&SNIPPETS);
}

fn check_output(languages: &[Snippets]) {
    for snippets in languages {
        let book = snippets.create_book("run", snippets.print);
        book.run_successfully("build");
        assert_contains(&book.read_article("a"), "<samp>plain output</samp>");
        snippets.create_book("bench", snippets.print).run_successfully("build");
    }
}

#[test]
fn every_worker_reports_a_crash_or_timeout_at_its_line() {
    check_crash_and_timeout(&SNIPPETS);
}

fn check_crash_and_timeout(languages: &[Snippets]) {
    for snippets in languages {
        snippets
            .create_book("bench", &format!("@case: a\n{}", snippets.crash))
            .run_failing("build")
            .assert_prints("chapters/a.md:3:");
        snippets
            .create_book("bench", &format!("@timeout: 0.2\n{}", snippets.hang))
            .run_failing("build")
            .assert_prints("chapters/a.md:3:")
            .assert_prints("did not finish");
    }
}

#[test]
fn compiler_errors_have_chapter_line_numbers() {
    TestBook::from_chapter("\n```c setup\nint f(void) {\n  return nothing;\n}\n```\n```c run r\nf();\n```\n")
        .run_failing("build")
        .assert_prints("chapters/a.md:4:")
        .assert_prints("nothing");
    TestBook::from_chapter("```rust bench b\nlet x = 1;\n//| case: a\nx + y\n```\n")
        .run_failing("build")
        .assert_prints("chapters/a.md:4:")
        .assert_prints("`y`");
}

#[test]
fn loop_removed_by_the_optimiser_gets_the_trivial_caveat() {
    let c_block = "```c bench c\n// | case: removed\nlong t = 0; for (long i = 0; i < 1000; i++) t += i * i;\n#| case: kept\nfor (long i = 0; i < 1000; i++) keep(i);\n```\n";
    let book = TestBook::from_chapter(format!(
        "{c_block}```rust bench r\n(0..1000u64).map(|i| i * i).sum::<u64>();\n```\n@{{{{ c.removed * 2 }}}}"
    ));
    book.run_successfully("build").assert_prints("`keep`");
    assert_eq!(
        [book.export_caveats("removed"), book.export_caveats("kept"), book.export_caveats("r")],
        [vec!["trivial"], vec![], vec!["trivial"]]
    );
    assert_contains(extract_text(&book.read_article("a")).rsplit('@').next().unwrap(), "trivial");
}

#[test]
fn compiled_worker_is_cached_until_a_header_changes() {
    let book = TestBook::from_chapter(
        "```c setup\n#include <stdio.h>\n#include \"k.h\"\n```\n```c run r\n//| flags: -DM=10\nint main(void) { printf(\"=%d\", K * M); return 0; }\n```\n",
    );
    book.write_file("chapters/k.h", "#define K 1\n").run_successfully("build");
    book.write_file("chapters/k.h", "#define K 2\n").run_successfully("build").assert_prints("k.h changed");
    assert_contains(&book.read_article("a"), "=20");
    let get_latest_modification = || {
        book.get_path(".benchbook/compiled")
            .read_dir()
            .unwrap()
            .map(|file| file.unwrap().metadata().unwrap().modified().unwrap())
            .max()
    };
    let before = get_latest_modification();
    book.run_successfully("build --refresh");
    assert_eq!(get_latest_modification(), before);
    book.run_successfully("build --force");
    assert_ne!(get_latest_modification(), before);
}

#[test]
fn compiled_code_reports_peak_memory() {
    let book = TestBook::from_chapter(
        "```c bench c\n//| memory\n#include <stdlib.h>\nvoid *p = malloc(100000); keep(p); free(p);\n```\n```rust bench r\n//| memory\nvec![1u8; 100_000]\n```\n@{{ [memory(c), memory(r)] | digits(1) }}",
    );
    book.run_successfully("build");
    assert_contains(&extract_text(&book.read_article("a")), "@100 kB, 100 kB");
}

#[cfg(unix)]
#[test]
fn c_counts_aligned_allocations_without_an_include() {
    let book = TestBook::from_chapter(
        "```c bench c\n//| memory\nchar *p = aligned_alloc(64, 64000); keep(p); free(p);\n```\n@{{ memory(c) | digits(2) }}",
    );
    book.run_successfully("build");
    assert_contains(&extract_text(&book.read_article("a")), "@64 kB");
}

#[test]
fn c_results_must_agree_in_all_64_bits() {
    let book = TestBook::from_chapter(
        "```c bench c\n//| agree: true\n//| case: a\nkeep(-9007199254740993LL);\n//| case: b\nkeep(-9007199254740992LL);\n```\n",
    );
    book.run_failing("build").assert_prints("do not agree").assert_prints("gives -9007199254740993");
}

#[test]
fn missing_compiler_fails_only_its_blocks() {
    let book = TestBook::from_chapter("```c run c\n;\n```\n```sh run s\necho fine\n```\n")
        .with_env("CC", "no-such-cc");
    book.run_failing("build").assert_prints("cannot find `no-such-cc`").assert_prints("chapters/a.md:1");
    assert_contains(&book.read_article("a"), "<samp>fine");
}

#[test]
fn xray_lists_instructions_and_counts_loop_lengths() {
    let book = TestBook::from_chapter(
        "```python setup\ndef total(xs):\n    t = 0\n    for x in xs:\n        t += x\n    return t\ndef ints(): total([5, 6])\n```\n\
         ```c setup\nstatic double total(double *x, long n) {\n  double t = 0;\n  for (long i = 0; i < n; i++)\n    t += x[i];\n  return t;\n}\n```\n\
         ```rust setup\nfn twice(x: u64) -> u64 {\n    x * 2\n}\n```\n\
         ```yaml xray x\nfunctions: [python.total, c.total, rust.twice]\nwarm: [ints]\nlevels: [O0, O1]\n```\n\
         @{{ x.c.total.O0.per_pass > x.c.total.O1.per_pass > 2 and 5 < x.python.total.per_pass < 10 and x.rust.twice.O1.instructions < 6 }}",
    );
    book.run_successfully("build");
    let book = book.with_env("PATH", "");
    book.run_successfully("build --frozen");
    for part in ["@true", "FOR_ITER", "t = 11", "data-line=\"4\" class=\"repeats\"", "-O1"] {
        assert_contains(&book.read_article("a"), part);
    }
    assert_not_contains(&book.read_article("a"), ".cfi");
}

#[test]
fn xray_source_is_exactly_the_function_definition() {
    let c_definition = "NOINLINE char *\nfind(char *text) { // }\n  return *text == '}' ? text : 0;\n}";
    let rust_definition = "fn find(byte: u8) -> bool {\n    byte == b'{'\n}";
    let book = TestBook::from_chapter(format!(
        "```c setup\n#define NOINLINE __attribute__((noinline))\nchar *find(char *text);\n\
         {c_definition}\nint next(void) {{ return 1; }}\n```\n\
         ```rust setup\nstruct Table;\nimpl Table {{\nfn find(&self) {{}}\n}}\n{rust_definition}\nfn next() {{}}\n```\n\
         ```yaml xray x\nfunctions: [c.find, rust.find]\nlevels: [O1]\n```\n"
    ));
    book.run_successfully("build");
    let record: Value = serde_yaml::from_str(&book.read_file(&book.find_record_path("x"))).unwrap();
    assert_eq!(record["xray"]["c.find"]["source"], c_definition);
    assert_eq!(record["xray"]["rust.find"]["source"], rust_definition);
    book.replace_in_file("chapters/a.md", "c.find", "c.text")
        .run_failing("build")
        .assert_prints("no earlier `c setup` block defines `text`");
}

#[test]
fn string_parameters_reach_every_worker_unchanged() {
    let cases = [
        ("python", "#|", r#"assert text == 'é"\'\\\x01'"#),
        ("c", "//|", r#"if (__builtin_strcmp(text, "é\"'\\\001")) __builtin_trap();"#),
        ("rust", "//|", r#"assert_eq!(text, "é\"'\\\x01");"#),
        ("sh", "#|", r#"[ "$text" = "$(printf 'é"\047\\\001')" ]"#),
    ];
    let sweep = r#"sweep: {text: ["é\"'\\\x01"]}"#;
    for (language, prefix, assertion) in cases {
        TestBook::from_chapter(format!(
            "```{language} bench b\n{prefix} once\n{prefix} {sweep}\n{assertion}\n```\n"
        ))
        .run_successfully("build");
    }
}

/// A failure here means that stored records would become stale.
#[test]
fn cache_keys_are_stable_for_every_language_and_option() {
    let book = TestBook::from_chapter(EVERY_OPTION).with_file("chapters/data", "");
    book.write_file("chapters/book.yaml", format!("python: {{other: {DEFAULT_PYTHON_COMMAND}}}"));
    book.run_successfully("build");
    let expected_keys = [
        ("in_python", ["439b983d1b57", "1f0b8c0dc7e2", "5e81733c3800"]),
        ("in_c", ["6be071604a35", "b33dddfbe72c", "d53d18c23212"]),
        ("in_rust", ["61b02a1f255b", "32af01ddfeb1", "d53d18c23212"]),
        ("in_sh", ["7a594f458705", "8f6ea16c1926", "d53d18c23212"]),
        ("listing", ["6d758db2e062", "d8ef94abd2bd", "5e81733c3800"]),
    ];
    for (block, expected) in expected_keys {
        let key =
            serde_yaml::from_str::<Value>(&book.read_file(&book.find_record_path(block))).unwrap()["source"]
                .take();
        assert_eq!(["code", "options", "setup"].map(|name| key[name].as_str().unwrap()), expected, "{block}");
    }
}

const EVERY_OPTION: &str = "```python setup
#| when: python >= 3
#| needs: data
def f(): pass
```
```python bench in_python
#| agree: 1e-9
#| sweep: {n: [1]}
#| case: cold
#| once
#| python: other
n
#| case: primed
#| once: primed
#| memory
#| when: machine.cores > 0
n
```
```c bench in_c
//| fresh: false
//| flags: -O1 -g
//| env: {A: b}
int x = 1;
//| timed
keep(x);
//| cleanup
x = 0;
```
```rust run in_rust
//| needs: data
//| timeout: 5
1
```
```sh bench in_sh
#| fresh: true
:
```
```yaml xray listing
functions: [python.f]
warm: [f]
levels: [O1]
```
";

#[test]
#[cfg(target_os = "linux")]
fn threads_started_by_a_long_first_call_are_not_pinned() {
    let setup = "#include <assert.h>\n#include <pthread.h>\n#include <sched.h>\n#include <unistd.h>\n\
        int all;\npthread_t helper;\n\
        int cores(void) { cpu_set_t set; sched_getaffinity(0, sizeof set, &set); return CPU_COUNT(&set); }\n\
        void *check(void *none) { assert(cores() == all); pause(); return none; }";
    let bench = "//| flags: -D_GNU_SOURCE -pthread\nif (!all) all = cores();\n//| timed\n\
        if (!helper) pthread_create(&helper, 0, check, 0);\n\
        unsigned long x = 3;\nfor (long i = 0; i < 80000000; i++) x = x * x + 1;\nkeep(x);";
    TestBook::from_chapter(format!("```c setup\n{setup}\n```\n```c bench b\n{bench}\n```\n"))
        .run_successfully("build");
}
