//! Results, allocations, failures and listings in C and Rust. `.ci/run` repeats those of C with clang in `CC`.

use crate::support::{CommandOutcome, TestBook, assert_contains, assert_not_contains, extract_text};
use serde_json::Value;

/// Builds a block with `agree`, and one case for each of `bodies`. Each case is called once in a process.
pub fn build_agreeing_cases(language: &str, preparation: &str, bodies: &[&str]) -> CommandOutcome {
    let cases: String =
        bodies.iter().enumerate().map(|(index, body)| format!("//| case: c{index}\n{body}\n")).collect();
    TestBook::from_chapter(format!(
        "```{language} bench b\n//| agree: true\n//| once\n{preparation}\n{cases}```\n"
    ))
    .run_benchbook("build")
}

/// The stored listing of `function` at `level`, in the `xray` block `x`, with one `LINE | TEXT` on each line.
pub fn read_listing(book: &TestBook, function: &str, level: &str) -> String {
    let record: Value = serde_yaml::from_str(&book.read_file(&book.find_record_path("x"))).unwrap();
    let instructions = record["xray"][function]["listings"][level]["instructions"].as_array().unwrap();
    instructions.iter().map(|instruction| format!("{}\n", instruction.as_str().unwrap())).collect()
}

#[test]
fn c_numbers_of_different_types_agree() {
    build_agreeing_cases("c", "", &["keep(&bb_point); keep((signed char)-3);", "keep(-3.0f);"])
        .assert_exit_code(0);
}

#[test]
fn c_pointer_or_struct_cannot_be_compared() {
    for body in ["keep(1); keep(&pair);", "keep(pair);"] {
        build_agreeing_cases("c", "struct { int x, y; } pair = {1, 2};", &[body])
            .assert_exit_code(1)
            .assert_prints("`agree` cannot compare the type of the last value")
            .assert_prints("chapters/a.md:6:");
    }
}

#[test]
fn c_counts_allocations_with_and_without_their_header() {
    let body = "void *p = malloc(50000); keep(p); free(p); p = calloc(30000, 1); keep(p); free(p);";
    let book = TestBook::from_chapter(format!(
        "```c bench b\n//| memory\n//| once\n//| flags: -Wall -Werror\n//| case: bare\n{body}\n\
         //| case: included\n#include <stdlib.h>\n{body}\n```\n@{{{{ [memory(b.bare), memory(b.included)] | digits(1) }}}}"
    ));
    book.run_successfully("build");
    assert_contains(&extract_text(&book.read_article("a")), "@50 kB, 50 kB");
}

#[test]
fn c_integer_parameter_has_64_bits() {
    let body = "_Static_assert(sizeof n == 8, \"\");\nif (n != 5000000000LL || x != 0.5) __builtin_trap();";
    TestBook::from_chapter(format!(
        "```c bench b\n//| once\n//| sweep: {{n: [5e9], x: [0.5]}}\n{body}\n```\n"
    ))
    .run_successfully("build");
}

#[test]
fn c_main_fails_only_with_a_nonzero_status() {
    let book =
        TestBook::from_chapter("```c run r\n#include <stdio.h>\nint main() { printf(\"=%d\", 7); }\n```\n");
    book.run_successfully("build");
    assert_contains(&book.read_article("a"), "<samp>=7</samp>");
    book.replace_in_file("chapters/a.md", "7); }", "7); return 3; }")
        .run_failing("build")
        .assert_prints(": 3)");
}

#[test]
fn c_listing_has_source_lines_a_loop_and_plain_symbols() {
    let book = TestBook::from_chapter(
        "```c setup\nlong step(long);\nlong total(long n) {\n  long t = 0;\n  while (n--)\n    t += step(n);\n  return t;\n}\n```\n\
         ```yaml xray x\nfunctions: [c.total]\nlevels: [O1]\n```\n@{{ x.c.total.O1.per_pass > 2 }}",
    );
    book.run_successfully("build");
    let listing = read_listing(&book, "c.total", "O1");
    assert!(listing.lines().any(|line| line.starts_with("4 |") && line.contains("step")), "{listing}");
    assert_not_contains(&listing, "\"");
    assert_contains(&book.read_article("a"), "@true");
}

#[test]
fn compiler_variable_with_an_unclosed_quote_is_an_error() {
    TestBook::from_chapter("```c run c\n;\n```\n")
        .with_env("CC", "\"cc -O1")
        .run_failing("build")
        .assert_prints("cannot split CC");
}

#[test]
fn missing_cpp_compiler_fails_only_its_blocks() {
    let book = TestBook::from_chapter(
        "```cpp run a\n;\n```\n```c++ run b\n//| when: cxx\n;\n```\n```c run c\n#include <stdio.h>\nputs(\"fine\");\n```\n",
    )
    .with_env("CXX", "no-such-cxx");
    book.run_failing("build")
        .assert_prints("cannot find `no-such-cxx`")
        .assert_prints("name it in CXX")
        .assert_prints("chapters/a.md:1")
        .assert_never_prints("chapters/a.md:4");
    assert_contains(&book.read_article("a"), "<samp>fine");
}

#[test]
fn cpp_listing_highlights_keywords_of_c_and_cpp() {
    let book = TestBook::from_chapter("```c++\ntemplate <class T> T f(T x) { return x; }\n```\n");
    book.run_successfully("build");
    for keyword in ["template", "return"] {
        assert_contains(&book.read_article("a"), &format!("<span class=\"k\">{keyword}</span>"));
    }
}

#[test]
fn rust_blocks_use_edition_2024() {
    let book = TestBook::from_chapter(
        "```rust run r\nif let Some(x) = Some(7) && x > 1 { println!(\"={x}\"); }\n```\n",
    );
    book.run_successfully("build");
    assert_contains(&book.read_article("a"), "<samp>=7</samp>");
}

#[test]
fn rust_results_that_differ_anywhere_do_not_agree() {
    let pairs = [
        ["vec![0; 10_000]", "let mut v = vec![0; 10_000]; v[5001] = 1; v"],
        ["vec![u64::MAX; 2000]", "let mut v = vec![u64::MAX; 2000]; v[1999] -= 1; v"],
        ["vec![vec![1, 2], vec![3]]", "vec![vec![1], vec![2, 3]]"],
        ["\"é, a\"", "\"è, a\""],
    ];
    for bodies in pairs {
        build_agreeing_cases("rust", "", &bodies).assert_exit_code(1).assert_prints("do not agree");
    }
}

#[test]
fn rust_result_may_exceed_the_size_of_a_response() {
    let bodies = ["vec![1u64 << 53; 600_000]", "vec![2f64.powi(53); 600_000]"];
    build_agreeing_cases("rust", "", &bodies).assert_exit_code(0);
}

#[test]
fn rust_hash_table_agrees_with_its_sorted_items() {
    let bodies =
        ["(HashSet::<u32>::from_iter(0..50), \"] ..\", '\\'')", "(Vec::from_iter(0..50), \"] ..\", '\\'')"];
    build_agreeing_cases("rust", "use std::collections::HashSet;", &bodies).assert_exit_code(0);
}

#[test]
fn rust_value_with_incomplete_debug_text_cannot_be_compared() {
    for body in ["(0..9).map(|x| x + 1)", "std::sync::mpsc::channel::<u8>().0"] {
        build_agreeing_cases("rust", "", &[body])
            .assert_exit_code(1)
            .assert_prints("`agree` cannot compare a");
    }
}

#[test]
fn rust_thread_panic_fails_a_bench_and_not_a_run() {
    let body = "let thread = std::thread::spawn(|| {\n    assert!(keep(false), \"lost work\")\n});\nthread.join().ok();";
    let book = TestBook::from_chapter(format!("```rust bench b\n{body}\n```\n"));
    book.run_failing("build").assert_prints("lost work").assert_prints("--> chapters/a.md:3:");
    book.replace_in_file("chapters/a.md", "bench", "run").run_successfully("build");
}

#[test]
fn rust_listing_is_of_the_function_and_not_its_closure() {
    let book = TestBook::from_chapter(
        "```rust setup\n#[inline]\nfn total(xs: &[u64]) -> u64 {\n    fn one() -> u64 { 1 }\n    xs.iter().map(|x| x * 3).sum::<u64>() + one()\n}\n```\n\
         ```yaml xray x\nfunctions: [rust.total]\nlevels: [O0]\n```\n",
    );
    book.run_successfully("build");
    assert_contains(&read_listing(&book, "rust.total", "O0"), "3sum");
}

#[test]
#[cfg(unix)]
fn c_worker_is_compiled_once_for_each_set_of_flags() {
    let book = TestBook::from_chapter(
        "```c run a\nkeep(1);\n```\n```c run b\nkeep(2);\n```\n```c run c\n//| flags: -O1\nkeep(3);\n```\n",
    );
    let log_path = book.get_path("../commands.log");
    let script = format!("echo \"$*\" >> '{}'; exec cc \"$@\"", log_path.display());
    let compiler = format!("sh '{}'", book.get_path("../cc.sh").display());
    let book = book.with_file("../cc.sh", script).with_env("CC", compiler);
    for arguments in ["build", "build --force"] {
        book.write_file("../commands.log", "").run_successfully(arguments);
        let log = book.read_file("../commands.log");
        assert_eq!(log.matches("/worker.c").count(), 2, "{log}");
    }
}

#[test]
fn c_flags_can_name_another_source_file() {
    let book = TestBook::from_chapter(
        "```c run r\n//| flags: extra.c\n#include <stdio.h>\nint get_value(void);\nprintf(\"%d\", get_value());\n```\n",
    )
    .with_file("chapters/extra.c", "int get_value(void) { return 7; }\n");
    book.run_successfully("build");
    assert_eq!(book.read_output("r").trim_end(), "7");
}
