//! The `js` language: modules, `await`, `agree`, caveats and errors.

use crate::support::{TestBook, assert_contains, assert_not_contains, find_between};

fn create_book(kind: &str, code: &str) -> TestBook {
    TestBook::from_chapter(format!("```js {kind} b\n{code}\n```\n"))
}

#[test]
#[cfg(unix)]
fn missing_node_fails_only_its_blocks() {
    let book = TestBook::from_chapter("```javascript run j\n1\n```\n```sh run s\necho fine\n```\n");
    book.write_file("../bin/keep", "");
    std::os::unix::fs::symlink(which::which("sh").unwrap(), book.get_path("../bin/sh")).unwrap();
    let search_path = book.get_path("../bin");
    let book = book.with_env("PATH", search_path);
    book.run_failing("build")
        .assert_prints("cannot find `node`")
        .assert_prints("install Node.js 26")
        .assert_prints("chapters/a.md:1");
    assert_contains(&book.read_article("a"), "<samp>fine");
    book.with_env("OMP_NUM_THREADS", "7").run_failing("build").assert_prints("Measuring a.md: s");
}

#[test]
fn listings_are_highlighted() {
    let book = TestBook::from_chapter("```javascript\nconst x = await f(1);\n```\n");
    book.run_successfully("build");
    assert_contains(&book.read_article("a"), "<span class=\"k\">await</span>");
}

#[test]
#[ignore = "needs Node.js 26"]
fn imports_resolve_from_the_chapter_directory_in_every_part() {
    let chapter = "```js setup\nimport { one } from './one.mjs'\nimport assert from 'node:assert';\n```\n\
        ```js bench b\n//| once\n//| sweep: {n: [2]}\nimport assert from \"node:assert\"\n\
        const two = (await import('./two.cjs')).default\n//| timed\n\
        import {\n  three\n} from '../three.mjs'\nassert.equal(one + two + await three(), 3 * n)\n\
        //| cleanup\nimport { writeFile } from 'node:fs/promises'\nawait writeFile('done', import.meta.dirname)\n```\n";
    let book = TestBook::empty()
        .with_file("chapters/part #1 é/a.md", chapter)
        .with_file("chapters/part #1 é/one.mjs", "export const one = 1")
        .with_file("chapters/part #1 é/two.cjs", "module.exports = 2")
        .with_file("chapters/three.mjs", "export const three = async () => 3");
    book.run_successfully("build");
    assert!(book.read_file("chapters/part #1 é/done").ends_with("part #1 é"));
    assert_not_contains(&book.read_file(&book.find_record_path("b")), "a.md.mjs");
}

#[test]
#[ignore = "needs Node.js 26"]
fn awaited_call_ends_before_the_next_begins() {
    let code = "let isRunning = false\n//| timed\nif (isRunning) throw new Error('overlap')\n\
        isRunning = true\nawait new Promise(setImmediate)\nisRunning = false";
    let book = create_book("bench", code);
    book.run_successfully("build");
    assert_eq!(book.export_caveats("b"), [""; 0]);
}

#[test]
#[ignore = "needs Node.js 26"]
fn caveats_mark_removed_work_unawaited_results_and_fresh_input() {
    let code = "const xs = Array.from({ length: 5000 }, (_, i) => (i * 7919) % 5003)\n\
        //| case: removed\nfor (let i = 0; i < 1000; i++) Math.sqrt(i)\n\
        //| case: kept\nfor (let i = 0; i < 1000; i++) keep(Math.sqrt(i))\n\
        //| case: unawaited\n(async () => xs.indexOf(-1))()\n\
        //| case: sorted\nxs.sort((a, b) => a - b)";
    let book = create_book("bench", code);
    book.run_successfully("build").assert_prints("`keep`");
    assert_eq!(
        ["removed", "kept", "unawaited", "sorted"].map(|case| book.export_caveats(case)),
        [vec!["trivial"], vec![], vec!["lazy"], vec!["fresh"]]
    );
}

#[test]
#[ignore = "needs Node.js 26"]
fn timed_code_reaches_the_top_tier_in_every_process() {
    let chapter = "```js setup\nimport { appendFileSync } from 'node:fs'\nimport v8 from 'node:v8'\n\
        v8.setFlagsFromString('--allow-natives-syntax')\nconst getTier = new Function('f', 'return %ActiveTierIsTurbofan(f)')\n\
        function total(xs) { let t = 0; for (const x of xs) t += x; return t }\n```\n\
        ```js bench b\n//| fresh: false\nconst xs = new Float64Array(20000)\n//| timed\ntotal(xs)\n\
        //| cleanup\nappendFileSync('log', getTier(total) + ' ')\n```\n";
    let book = TestBook::from_chapter(chapter);
    book.run_successfully("build");
    assert_contains(&book.read_file("chapters/log"), "true");
    assert_not_contains(&book.read_file("chapters/log"), "false");
}

fn create_agreement_book(left: &str, right: &str) -> TestBook {
    create_book("bench", &format!("//| agree: 1e-9\n//| once\n//| case: x\n{left}\n//| case: y\n{right}"))
}

#[test]
#[ignore = "needs Node.js 26"]
fn agree_ignores_container_types_and_key_order() {
    create_agreement_book(
        "({ a: [0.1 + 0.2, 2], b: new Set(['p', 'q']), c: 5n, d: new (class { e = null })() })",
        "keep(new Map(Object.entries({ d: { e: null }, c: 5, b: new Set(['q', 'p']), a: Float64Array.of(0.3, 2) })));;",
    )
    .run_successfully("build");
}

#[test]
#[ignore = "needs Node.js 26"]
fn agree_compares_whole_values() {
    for (left, right) in [
        ("new Int32Array(300000)", "new Int32Array(300000).fill(1, 250000, 250001)"),
        ("[[[[[[{ a: 'x'.repeat(20000) + 'y' }]]]]]]", "[[[[[[{ a: 'x'.repeat(20000) + 'z' }]]]]]]"),
        ("[1, 'a']", "['a', 1]"),
        ("['1']", "[1]"),
        ("new Date(1e12)", "new Date(1e12 + 1)"),
    ] {
        create_agreement_book(left, right).run_failing("build").assert_prints("do not agree");
    }
    create_agreement_book("2n ** 80n", "2n ** 80n + 1n")
        .replace_in_file("chapters/a.md", "1e-9", "true")
        .run_failing("build")
        .assert_prints("do not agree");
}

#[test]
#[ignore = "needs Node.js 26"]
fn agree_rejects_values_that_it_cannot_read() {
    for (code, expected) in [
        ("[() => 1]", "cannot compare a function"),
        ("new (class Secret { #x = 1; get() { return this.#x } })()", "an object of type Secret"),
        ("[1].values()", "an object of type Array Iterator"),
        ("Promise.resolve(1)", "an object of type Promise"),
        ("const a = []; a.push(a); a", "contains itself"),
        ("if (true) {}", "gives no result"),
    ] {
        create_agreement_book(code, code).run_failing("build").assert_prints(expected).assert_prints("a.md:");
    }
}

#[test]
#[ignore = "needs Node.js 26"]
fn errors_are_at_the_chapter_line() {
    let thread =
        "new (await import('node:worker_threads')).Worker('throw new Error(`in thread`)', { eval: true })";
    let cases = [
        ("null.x", "TypeError: Cannot read properties of null", 9),
        ("fail()", "RangeError: from setup", 2),
        ("const = 1", "SyntaxError: Unexpected token '='", 9),
        ("import x from 'absent-package'", "list the package in chapters/package.json", 9),
        ("await import('./absent.mjs')", "Cannot find module", 9),
        ("import { absent } from 'node:fs'", "does not provide an export named 'absent'", 9),
        ("Promise.reject(new Error('unhandled'))", "Error: unhandled", 9),
        ("setTimeout(() => { throw new Error('late') }, 20)", "Error: late", 9),
    ];
    let blocks = ["bench b\n//| once\n//| timed", "run b\n\n"];
    let create_failing_book = |block: &str, code: &str| {
        TestBook::from_chapter(format!(
            "```js setup\nfunction fail() {{ throw new RangeError('from setup') }}\n```\n\n\
             ```js {block}\nkeep(1);\n{code}\nkeep(2);\n```\n"
        ))
    };
    for block in blocks {
        for (code, message, line) in cases {
            create_failing_book(block, code)
                .run_failing("build")
                .assert_prints(message)
                .assert_prints(&format!("--> chapters/a.md:{line}:"));
        }
        create_failing_book(block, thread).run_failing("build").assert_prints("Error: in thread");
        create_failing_book(block, "await new Promise(() => {})")
            .run_failing("build")
            .assert_prints("settle");
    }
}

#[test]
#[ignore = "needs Node.js 26"]
fn static_import_cannot_be_the_timed_code() {
    create_book("bench", "//| once\nimport 'node:zlib'").run_failing("build").assert_prints("await import(");
}

#[test]
#[ignore = "needs Node.js 26"]
fn manual_example_builds() {
    let manual = include_str!("../../docs/directives.md").replace('\r', "");
    let book = TestBook::from_chapter(find_between(&manual, "## JavaScript\n\n````md\n", "````"));
    book.run_successfully("build");
    assert_eq!(book.export_caveats("awaited"), [""; 0]);
}
