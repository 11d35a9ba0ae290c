//! The `plot` directive, and the captions of `run` blocks. Those that draw run with `--ignored`.

use crate::simulation::Simulation;
use crate::support::{SIMULATED_CHAPTER, TestBook, assert_contains, assert_not_contains, find_between};
use benchbook::RemeasurePolicy;

const STILL_PLOT: &str = "
```python plot gap
#| data: {loop: race.slow, each: per_item, line: fit(race.fast)}
#| caption: Where the loop
#|   stops at {{ 2 + 3 }}.
#| alt: Two \"lines\".
import matplotlib.pyplot as plt
assert loop.x == loop.params.n == [1, 3, 10, 30, 100, 300, 1000]
assert 1e-8 < each.low < each.value < each.high < 1e-7 and loop.low[0] < loop.value[0]
plt.loglog(loop.x, loop.value)
plt.axhline(line.intercept.value)
plt.show()
```
";

fn create_book(chapter: &str) -> TestBook {
    let python = std::env::var("SCIENTIFIC_PYTHON").expect("SCIENTIFIC_PYTHON is set");
    TestBook::from_chapter(chapter).with_file("chapters/book.yaml", format!("python: '{python}'\n"))
}

fn list_figure_files(book: &TestBook) -> Vec<String> {
    book.read_directory("chapters/_figures").into_keys().collect()
}

#[test]
fn undrawn_plot_fails_check_and_frozen_build() {
    let book = TestBook::from_chapter("```python plot gap\n#| data: {size: 8 kB}\nprint(size)\n```\n");
    for command in ["check", "build --frozen"] {
        book.run_failing(command).assert_prints("the plot `gap` has not been drawn").assert_prints("a.md:1");
    }
    book.run_successfully("check --allow-stale").assert_prints("warning: the plot `gap`");
}

#[test]
fn invalid_plots_are_reported() {
    let cases = [
        ("sh plot p\nls", "a `plot` block cannot be in `sh`"),
        ("python plot p\n#| data: [1 + 2]\npass", "`1 + 2` cannot be the name of a variable"),
        ("python plot p\n#| data: {a: nothing}\npass", "unknown name `nothing`"),
        ("python plot p\n#| sweep: {n: 1}\npass", "`sweep` is not an option here"),
        ("python plot p\n#| caption: x", "this plot has no code"),
        ("python bench b\n#| caption: x\npass", "`caption` is not an option here"),
    ];
    for (block, expected) in cases {
        let book = TestBook::from_chapter(format!("```{block}\n```\n"));
        book.run_failing("check").assert_prints(expected).assert_prints("chapters/a.md:");
    }
}

#[test]
#[ignore = "needs matplotlib"]
fn plot_is_drawn_for_every_machine_when_code_or_data_changes() {
    let book = create_book(&format!("{SIMULATED_CHAPTER}{STILL_PLOT}\nSee [](#gap)."));
    let build = |label: &str, seed, remeasure| {
        book.build_simulated(&Simulation::quiet(seed), remeasure, label).assert_exit_code(0).stdout
    };
    build("first", 1, RemeasurePolicy::Never);
    build("second", 2, RemeasurePolicy::Never);
    let figures = book.read_directory("chapters/_figures");
    assert_eq!(figures.len(), 4);

    // A caption is no part of the figure, and no edit of a plot measures anything.
    book.replace_in_file("chapters/a.md", "Where the loop", "Where it");
    assert_eq!(build("first", 1, RemeasurePolicy::Never), "");
    assert!(book.read_directory("chapters/_figures") == figures);
    book.replace_in_file("chapters/a.md", "loglog", "semilogx");
    book.run_failing("check --machine second").assert_prints("has not been drawn");
    assert_eq!(build("first", 1, RemeasurePolicy::Never), "");
    assert_eq!(list_figure_files(&book).len(), 8);
    build("first", 3, RemeasurePolicy::Force);
    assert_eq!(list_figure_files(&book).len(), 10);

    book.write_file("chapters/_figures/mine.svg", "<svg/>");
    book.run_successfully("prune --dry-run").assert_prints("6 files of unused figures");
    book.run_successfully("prune");
    assert_eq!(list_figure_files(&book).len(), 5);

    book.write_file("chapters/book.yaml", "python: no-such-python\n");
    book.run_successfully("build --frozen --machine second");
    let article = book.read_article("a");
    for expected in
        ["<b>Figure 1.2.</b> Where it stops at 5.", "alt=\"Two &quot;lines&quot;.\"", ">Figure 1.2</a>"]
    {
        assert_contains(&article, expected);
    }
    assert_not_contains(&article, "stops at {{");
    assert_contains(
        &book.read_file(&format!("site/{}", find_between(&article, "drawn\" src=\"", "\""))),
        "<svg",
    );
    assert_contains(&book.read_file("site/_book/search.js"), "Where it stops at 5");
    assert_contains(&book.read_file("site/a.data.csv"), ",cell,gap,");
}

#[test]
#[ignore = "needs matplotlib"]
fn animation_is_drawn_again_when_module_or_file_changes() {
    let book = create_book(
        "```python plot moving\n#| data: {ys: '[1, 3, 2]'}\nimport matplotlib.pyplot as plt, style\n\
         from matplotlib.animation import FuncAnimation\nfigure = plt.figure(figsize=(2, 2))\n\
         def draw(frame):\n    plt.plot(ys.value[: frame + 1], color=style.COLOR)\n    \
         plt.title(open('title.txt').read())\nFuncAnimation(figure, draw, frames=3)\n```\n",
    );
    book.write_file("chapters/style.py", "COLOR = 'red'").write_file("chapters/title.txt", "one");
    book.run_successfully("build").assert_prints("Drawing a.md: moving");
    let gif_path = find_between(&book.read_article("a"), "<img class=\"drawn\" src=\"", "\"").to_owned();
    let gif = std::fs::read(book.get_path(&format!("site/{gif_path}"))).unwrap();
    let frame_count = gif.windows(3).filter(|bytes| *bytes == b"\x21\xf9\x04").count();
    assert_eq!((&gif[..3], frame_count), (&b"GIF"[..], 3));
    book.run_successfully("build").assert_never_prints("Drawing");

    for (path, text) in [("chapters/style.py", "COLOR = 'tan'"), ("chapters/title.txt", "two")] {
        book.write_file(path, text).run_failing("check").assert_prints("has not been drawn");
        book.run_successfully("build").assert_prints("Drawing");
        book.run_successfully("check");
    }
    book.replace_in_file("chapters/a.md", "```python", "---\ndraft: true\n---\n```python");
    book.run_successfully("prune");
    assert_eq!(list_figure_files(&book).len(), 3);
}

#[test]
#[ignore = "needs matplotlib"]
fn failing_plot_is_reported_at_its_line() {
    let book = create_book(
        "```python plot a\nx = 1\nx / 0\n```\n```python plot b\npass\n```\n\
         ```python plot c\n#| data: {never: 1 / 0}\nraise SystemExit\n```\n",
    );
    let outcome = book.run_failing("build").assert_prints("ZeroDivisionError").assert_prints("a.md:3");
    outcome.assert_prints("a plot must draw one figure, but this one has 0").assert_never_prints("a.md: c");
    assert_contains(&book.read_article("a"), "never is not shown in full");
}

#[test]
#[ignore = "needs matplotlib"]
fn run_figure_takes_caption_without_running_again() {
    let book =
        create_book("```python run r\nimport matplotlib.pyplot as plt\nplt.plot([1, 2])\n```\nSee [](#r).");
    book.run_successfully("build");
    book.replace_in_file("chapters/a.md", "import", "#| caption: A *line*.\n#| alt: It rises.\nimport");
    book.run_successfully("build --frozen");
    let article = book.read_article("a");
    for expected in ["<b>Figure 1.1.</b> A <em>line</em>.", "alt=\"It rises.\"", ">Figure 1.1</a>"] {
        assert_contains(&article, expected);
    }
    assert_eq!(article.matches("<img").count(), 1);
}
