//! The `cpp` language. These run with `--ignored`, and `.ci/run` repeats some with clang++ in `CXX`.

use crate::compiled::{build_agreeing_cases, read_listing};
use crate::support::{TestBook, assert_contains, assert_not_contains, extract_text};

#[test]
#[ignore = "needs a C++ compiler"]
fn templates_flags_and_parameters_reach_the_case() {
    let book = TestBook::from_chapter(
        r#"```cpp setup
#include <cassert>
template <class T> constexpr T scale(T x) requires (sizeof x > 1) { return x * FACTOR; }
```
```c++ bench b
//| once
//| flags: -DFACTOR=3 -Wall -Wextra -Werror
//| sweep: {n: [5e9], x: [0.5], text: [abc], flag: [true]}
#include "twice.hpp"
#include<cassert>
//| timed
assert(scale(n) == 15'000'000'000 && twice(x) == 1 && text == "abc" && flag);
```
"#,
    )
    .with_file("chapters/twice.hpp", "template <class T> T twice(T x) { return x + x; }\n");
    book.run_successfully("build");
    assert_contains(&book.read_file(&book.find_record_path("b")), "cxx:");
    book.replace_in_file("chapters/twice.hpp", "x + x", "x")
        .run_failing("build")
        .assert_prints("--> chapters/a.md:12:");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn loop_removed_by_the_optimiser_gets_the_trivial_caveat() {
    let book = TestBook::from_chapter(
        "```cpp bench b\nstruct { long items[1000] = {}; } table;\n\
         //| case: removed\nlong total = 0; for (long item : table.items) total += item;\n\
         //| case: kept\nfor (long &item : table.items) { item++; keep(table); }\n```\n",
    );
    book.run_successfully("build").assert_prints("`keep`");
    assert_eq!([book.export_caveats("removed"), book.export_caveats("kept")], [vec!["trivial"], vec![]]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn memory_counts_new_and_malloc_until_they_are_freed() {
    let book = TestBook::from_chapter(
        "```cpp bench b\n//| memory\n//| once\n#include <cstdlib>\n#include <vector>\n\
         struct alignas(256) Page { char bytes[20224]; };\n//| timed\n\
         { std::vector<char> freed(60000); keep(freed); }\n\
         char *array = new char[40000]; Page *page = new Page; void *block = std::malloc(10000);\n\
         keep(array); keep(page); keep(block);\nif ((std::size_t)page % 256) std::abort();\n\
         delete[] array; delete page; std::free(block);\nkeep(std::vector<char>(30000));\n```\n\
         @{{ memory(b) | digits(1) }}",
    );
    book.run_successfully("build");
    assert_contains(&extract_text(&book.read_article("a")), "@70 kB");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn equal_items_agree_in_any_container() {
    let preparation =
        "#include <map>\n#include <optional>\n#include <string>\n#include <unordered_map>\n#include <vector>";
    let bodies = [
        "std::unordered_map<std::string, std::vector<bool>> table; for (auto key : {\"b\", \"c\", \"a\"}) table[key] = {true};\n\
         keep(&table); keep(std::pair(table, 2.0));",
        "std::map<std::string_view, int[1]> table; for (auto key : {\"a\", \"b\", \"c\"}) table[key][0] = 1;\n\
         std::optional count = 2; keep(std::tie(table, count));",
    ];
    build_agreeing_cases("cpp", preparation, &bodies).assert_exit_code(0);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn results_that_differ_in_one_item_do_not_agree() {
    build_agreeing_cases(
        "cpp",
        "static int items[10000] = {7};",
        &["keep(items);", "items[5001] = 1; keep(items);"],
    )
    .assert_exit_code(1)
    .assert_prints("do not agree")
    .assert_prints("gives [7, 0, 0, ");
    let preparation = "static long long items[2000]; items[1999] = -(1LL << 60) - 1;";
    build_agreeing_cases("cpp", preparation, &["keep(items);", "items[1999]--; keep(items);"])
        .assert_exit_code(1)
        .assert_prints("beyond a 64-bit float's precision");
    let bodies =
        ["keep(std::pair(Text(\"a\"), Text(\"bc\")));", "keep(std::pair(Text(\"ab\"), Text(\"c\")));"];
    build_agreeing_cases("cpp", "#include <string_view>\nusing Text = std::string_view;", &bodies)
        .assert_exit_code(1)
        .assert_prints("gives [\"ab\", \"c\"]");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn struct_inside_a_result_cannot_be_compared() {
    build_agreeing_cases("cpp", "struct Point { int x; } points[2] = {};", &["keep(points);"])
        .assert_exit_code(1)
        .assert_prints("`agree` cannot compare")
        .assert_prints("std::tie");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn uncaught_exception_on_any_thread_is_an_error() {
    let throw = "throw std::range_error(\"no \\\"row\\\"\");";
    for body in [throw.to_owned(), format!("std::thread([] {{ {throw} }}).join();")] {
        TestBook::from_chapter(format!(
            "```cpp bench b\n#include <stdexcept>\n#include <thread>\n//| timed\n{body}\n```\n"
        ))
        .run_failing("build")
        .assert_prints("uncaught exception of type `std::range_error`: no \"row\"")
        .assert_prints("--> chapters/a.md:5:");
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn error_inside_a_library_template_is_reported_at_the_chapter_line() {
    TestBook::from_chapter(
        "```cpp run r\n#include <algorithm>\nstruct Point { int x; } points[2];\n\
         std::stable_sort(points, points + 2);\nkeep(points);\n```\n",
    )
    .run_failing("build")
    .assert_prints("the code does not compile")
    .assert_prints("--> chapters/a.md:4:");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn program_prints_what_it_would_print_alone() {
    let book = TestBook::from_chapter(
        "```cpp run r\n#include <iostream>\n\
         struct Noisy { Noisy() { std::cout << \"a\"; } ~Noisy() { std::cout << \"c\"; } } noisy;\n\
         auto main() -> int {\n  std::ios::sync_with_stdio(false);\n  std::cout << \"b\";\n}\n```\n",
    );
    book.run_successfully("build");
    assert_contains(&book.read_article("a"), "<samp>abc</samp>");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn xray_lists_functions_and_templates_with_demangled_names() {
    let book = TestBook::from_chapter(
        "```cpp setup\nnamespace geometry { double norm(double); double total() { return 0; } }\n\
         struct Table { int total() { return 1; } };\n\
         static double total(double x) {\n  return 1 + [&] { return geometry::norm(x); }();\n}\n\
         template <class T>\nT twice(T x) { return x + x; }\ntemplate int twice(int);\n```\n\
         ```yaml xray x\nfunctions: [cpp.total, c++.twice]\nlevels: [O2]\n```\n",
    );
    book.run_successfully("build");
    let listing = read_listing(&book, "cpp.total", "O2");
    assert!(
        listing.lines().any(|line| line.starts_with("2 |") && line.contains(" geometry::norm")),
        "{listing}"
    );
    assert_not_contains(&listing, "_Z");
    assert_contains(&read_listing(&book, "cpp.twice", "O2"), "2 | ");
    assert_contains(&extract_text(&book.read_article("a")), "template <class T>");

    let instantiation = "template int twice(int);";
    for (replacement, expected) in [
        ("", "needs an explicit instantiation"),
        ("template int twice(int); template long twice(long);", "`twice` has 2 instantiations"),
        ("int twice() { return 2; }", "`twice` has 2 overloads"),
    ] {
        TestBook::from_chapter(
            book.read_file("chapters/a.md").replace(instantiation, replacement).replace("cpp.total, ", ""),
        )
        .run_failing("build")
        .assert_prints(expected);
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn fresh_input_is_constructed_and_destroyed_around_each_call() {
    let book = TestBook::from_chapter(
        "```cpp setup\n#include <cstdio>\n\
         void append(char step) { auto file = std::fopen(\"log\", \"a\"); std::fputc(step, file); std::fclose(file); }\n\
         struct Input { Input() { append('p'); } ~Input() { append('d'); } };\n```\n\
         ```cpp bench b\n//| fresh: true\nInput input;\n//| timed\nappend('c');\n//| cleanup\nappend('z');\n```\n",
    );
    book.run_successfully("build");
    let log = book.read_file("chapters/log");
    assert!(log.matches('c').count() > 20 && log.replace("pczd", "").is_empty(), "{log}");
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[ignore = "needs a C++ compiler"]
fn memory_allows_headers_that_declare_the_allocator_again() {
    let book = TestBook::from_chapter(
        "```cpp bench b\n//| memory\n//| once\n#include <malloc.h>\n#include <xmmintrin.h>\n\
         void *block = _mm_malloc(64000, 64); keep(block); _mm_free(block);\n```\n@{{ memory(b) | digits(2) }}",
    );
    book.run_successfully("build");
    assert_contains(&extract_text(&book.read_article("a")), "@64 kB");
}
