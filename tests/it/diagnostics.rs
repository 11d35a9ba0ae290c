//! Invalid input produces an error with the correct line number and a useful message.

use crate::support::{SIMULATED_CHAPTER, TestBook};

/// Each case is a chapter's text, the expected line number, and a substring of the expected message or hint.
#[track_caller]
fn assert_errors(cases: &[(&str, usize, &str)]) {
    for (text, line_number, expected) in cases {
        TestBook::from_chapter(text)
            .run_failing("check --allow-stale")
            .assert_prints(&format!("chapters/a.md:{line_number}:"))
            .assert_prints(expected);
    }
}

#[test]
fn directive_errors_have_location_and_hint() {
    assert_errors(&[
        ("\n```python bnech x\n1\n```", 2, "did you mean `bench`?"),
        ("```python bench\n1\n```", 1, "needs a name"),
        ("```ruby bench x\n1\n```", 1, "use python, c, "),
        ("```python bench x\n#| swep: {n: 1}\n1\n```", 2, "did you mean `sweep`?"),
        ("```python bench x\n#| sweep: {n: 10..1}\n1\n```", 2, "range start 10 is greater than end 1"),
        ("```python bench x\n#| sweep: {n: [1,000]}\n1\n```", 2, "not 1,000"),
        (
            "```python bench x\n#| sweep: {n: 1..9}\n#| case: a\n#| sweep: {n: [2]}\n1\n```",
            4,
            "not in the block's sweep",
        ),
        ("```python bench x\n#| case: a\n#| case: b\n1\n```", 2, "no code to time"),
        ("```python bench x\n#| flags: -O2\n1\n```", 1, "`flags` is not supported for python"),
        ("```sh run x\n:\n```\n```sh run x\n:\n```", 4, "first here"),
        ("```yaml chart c\nof: x\ncaption: {{ a }} is it\n```", 3, "quote"),
        ("```yaml chart c\nof: x\ncaption: Note: this\n```", 3, "quote"),
        ("```yaml chart c\nof: x\ncaption: Run #3\n```", 3, "quote"),
        ("```yaml chart c\nof: x\nkind: pie\n```", 3, "heatmap"),
        ("```yaml model\na: {is: 1, means: one, two}\n```", 2, "a comma has split"),
        ("```yaml model\na: 1\nb: 2\na: 3\n```", 2, "duplicate"),
        ("---\ntitel: x\n---\n", 2, "did you mean `title`?"),
        ("---\ntitle:\u{a0}x\n---\n", 2, "no-break space"),
        ("---\ntitle: x\n\ntext", 1, "never closed"),
    ]);
}

#[test]
fn formula_errors_have_location_and_hint() {
    assert_errors(&[
        ("```yaml model\nspeed: 1\n```\n\n{{ sped }}", 5, "did you mean `speed`?"),
        ("{{ 1 ns + 2 }}", 1, "cannot add a time and a plain number"),
        ("{{ 2 ^ 3 }}", 1, "`**`"),
        ("a\n{{ (1 + }}", 2, "unexpected end of expression"),
        ("{{ 1\n\n}}", 1, "never closed"),
        ("{{ 1 | digts(2) }}", 1, "did you mean `digits`?"),
        ("{{ 1 | percent(2) }}", 1, "`percent` takes no argument"),
        ("{{ [1, 2][2] }}", 1, "index 2 is invalid for a list of length 2"),
        ("{{ 1 | unit(ms) }}", 1, "cannot be shown in ms"),
        ("{{ claim('x', 3) }}", 1, "expected a condition"),
        ("\n$$\na + \\nosuch\n$$", 3, "nosuch"),
        ("```yaml model\na: b\nb: a\n```", 2, "a → b → a"),
    ]);
    let append_to_race = |text: &str| format!("{SIMULATED_CHAPTER}{text}");
    assert_errors(&[
        (&append_to_race("{{ race.slow(n=7) }}"), 20, "it has 1, 3, 10"),
        (&append_to_race("{{ race.slwo(n=1) }}"), 20, "did you mean `slow`?"),
        (&append_to_race("{{ race.slow }}"), 20, "select a point, as in `(n=1000)`"),
        (&append_to_race("{{ memory(other) }}"), 20, "memory: true"),
        (&append_to_race("{{ first(per_item) }}"), 20, "first(block.case)"),
    ]);
}

#[test]
fn uses_cycle_error_cites_both_chapters() {
    let book = TestBook::from_chapter("---\nuses: [b.md]\n---\n")
        .with_file("chapters/b.md", "---\nuses: [a.md]\n---\n");
    book.run_failing("build").assert_prints("chapters/a.md:2").assert_prints("chapters/b.md:2");
}

#[test]
fn ambiguous_name_is_reported_even_if_uses_repeats_a_chapter() {
    let model = "```yaml model\nspeed: 1\n```\n";
    TestBook::from_chapter("---\nuses: [b.md, b.md, c.md]\n---\n{{ speed }}")
        .with_file("chapters/b.md", model)
        .with_file("chapters/c.md", model)
        .run_failing("build")
        .assert_prints("both b.md and c.md define `speed`");
}

#[test]
fn one_run_reports_errors_of_all_chapters() {
    TestBook::from_chapter("{{ one }}\n\n{{ two }}")
        .with_file("chapters/b.md", "{{ three }}")
        .run_failing("build")
        .assert_prints("`one`")
        .assert_prints("`two`")
        .assert_prints("`three`");
}

#[test]
fn input_exceeding_a_limit_is_rejected() {
    let chain: String = (0..3000).map(|i| format!("v{i}: v{} + 1\n", i + 1)).collect();
    let doubling: String = (0..40).map(|i| format!("v{}: \"[v{i}, v{i}]\"\n", i + 1)).collect();
    let cases = [
        ("x".repeat(17 << 20), "limit of 16 MiB"),
        (">".repeat(100_000), "nested more than 64"),
        (format!("{{{{ {}1 }}}}", "(".repeat(100)), "64 nested brackets"),
        (format!("{{{{ {}1 }}}}", "-".repeat(5000)), "4000 bytes"),
        (format!("${}x$", "{".repeat(5000)), "64 nested braces"),
        ("```sh bench b\n#| sweep: {a: 1..1e9 +1}\n:\n```".into(), "more than 2000 points"),
        ("```sh bench b\n#| sweep: {a: 1..99 +1, b: 1..99 +1}\n:\n```".into(), "more than 2000 points"),
        (format!("```yaml model\n{chain}v3000: 1\n```"), "4000 steps"),
        (format!("```yaml model\nv0: 1\n{doubling}```"), "100,000 items"),
    ];
    for (text, expected) in cases {
        TestBook::from_chapter(text).run_failing("check --allow-stale").assert_prints(expected);
    }
}
