//! Python cases and blocks behave as scripts do: scopes, `await`, threads, children, output and `agree`.

use crate::support::{TestBook, assert_contains, assert_not_contains};

/// A chapter with one block. `once` keeps the processes few, and every call on new input.
fn create_bench(setup: &str, prepare: &str, code: &str) -> TestBook {
    TestBook::from_chapter(format!(
        "```python setup\n{setup}\n```\n```python bench b\n#| once\n{prepare}\n#| timed\n{code}\n```\n"
    ))
}

fn read_run_output(code: &str) -> String {
    let book = TestBook::from_chapter(format!("```python run r\n{code}\n```\n"));
    book.run_successfully("build");
    book.read_output("r")
}

#[test]
fn case_shares_its_variables_with_the_module() {
    let load = "def load():\n    global rows\n    rows = [2, 1]";
    for (setup, prepare, code) in [
        ("", &*format!("rows = []\n{load}"), "load()\nassert sorted(rows) == [1, 2]"),
        (load, "rows = []", "load()\nassert rows\nrows = 3"),
        ("def get(): return size", "size = 1", "size: int = 2\nassert get() == 2"),
        ("", "items = (x * scale for x in [1])", "scale = 5\nassert list(items) == [5]"),
        ("", "", "count = 0\ndef add():\n    global count\n    count += 1\nadd()\nassert count == 1"),
        ("def get(name): return globals()[name]", "", "x = 4\nassert get('x') == 4"),
        ("", "x = 1", "exec('x = 2; y = 3')\nassert (x, y) == (2, 3) and 'y' in dir()"),
        ("", "", "from math import *\nassert floor(pi) == 3"),
        ("import pickle", "", "class Point: pass\npickle.dumps(Point())"),
        ("", "x = 1", "del x\nmax = max(1, 2)\nresult = 7\n#| cleanup\nassert (result, max) == (7, 2)"),
        ("from __future__ import annotations", "x: Undefined = 1", "def f(y: Undefined): pass"),
    ] {
        create_bench(setup, prepare, code).run_successfully("build");
    }
}

#[test]
fn variables_that_only_the_case_uses_stay_local() {
    let setup = "import sys\nclass Point:\n    def move(self, x): self.total = x";
    let code = "total = 0\nfor x in xs:\n    total += x\n\
        assert {'xs', 'x', 'total'} <= set(sys._getframe().f_code.co_varnames)";
    create_bench(setup, "xs = [1]", code).run_successfully("build");
}

#[test]
fn setup_that_runs_again_for_fresh_input_has_a_file() {
    let book = TestBook::from_chapter(
        "```python setup\nitems = iter([__file__])\n```\n```python bench b\nnext(items)\n```\n",
    );
    book.run_successfully("build");
    assert_eq!(book.export_caveats("b"), ["fresh"]);
}

#[test]
fn top_level_await_works_in_every_part_on_one_running_loop() {
    let book = TestBook::from_chapter(
        "```python setup\nimport asyncio, decimal\nasync def get_loop(): return asyncio.get_running_loop()\n\
         loop = await get_loop()\ndecimal.setcontext(decimal.Context(prec=5))\n```\n\
         ```python bench b\n#| memory\n#| agree: true\nqueue = asyncio.Queue()\nawait queue.put(1)\n\
         #| case: direct\nassert await get_loop() is loop and decimal.getcontext().prec == 5\nqueue.qsize()\n\
         #| case: suspends\nasync with asyncio.Lock():\n    await asyncio.sleep(0)\nawait asyncio.sleep(0, 1)\n\
         #| case: dynamic\nawait asyncio.sleep(0, eval('1'))\n\
         #| cleanup\nawait queue.get()\n```\n\
         ```python run r\nasync def wait():\n    try: await asyncio.Event().wait()\n    finally: print('cancelled')\n\
         task = asyncio.create_task(wait())\nprint(await asyncio.gather(asyncio.sleep(0, 'slept')))\n```\n",
    );
    book.run_successfully("build");
    assert!(book.export_caveats("direct").is_empty() && book.export_caveats("suspends").is_empty());
    assert_eq!(book.read_output("r"), "['slept']\ncancelled\n");
}

#[test]
fn event_loop_starts_once_for_a_batch_of_awaits() {
    let book = TestBook::from_chapter(
        "```python bench b\nimport asyncio, collections\ncalls = collections.Counter()\n\
         async def count(): calls[asyncio.current_task().get_name()] += 1\n#| fresh: false\n#| timed\nawait count()\n\
         #| cleanup\nassert max(calls.values()) > 1\n```\n",
    );
    book.run_successfully("build");
}

#[test]
fn uncaught_exception_in_a_thread_task_or_child_fails_the_benchmark() {
    let setup =
        "import asyncio, multiprocessing, threading\ndef fail(): 1 / 0\nasync def fail_later(): fail()";
    let run_worker =
        |constructor| format!("worker = {constructor}(target=fail)\nworker.start()\nworker.join()");
    for (code, origin) in [
        (run_worker("threading.Thread"), "a thread"),
        (run_worker("multiprocessing.Process"), "a child process"),
        (run_worker("multiprocessing.get_context('spawn').Process"), "a child process"),
        ("asyncio.create_task(fail_later())\nawait asyncio.sleep(0)".into(), "a task"),
    ] {
        create_bench(setup, "", &code)
            .run_failing("build")
            .assert_prints(&format!("{origin} raised ZeroDivisionError"))
            .assert_prints("chapters/a.md:3:")
            .assert_never_prints("benchbook_");
    }
    assert_contains(
        &read_run_output(&format!("{setup}\n{}", run_worker("threading.Thread"))),
        "ZeroDivisionError",
    );
    create_bench("import sys", "", "sys.exit(0)")
        .run_failing("build")
        .assert_prints("must not exit its process");
}

#[test]
fn spawned_child_has_the_variables_that_its_functions_use() {
    let book = TestBook::from_chapter(
        "```python bench b\n#| once\n#| sweep: {n: [2, 3]}\nimport multiprocessing\nscales = []\nscales.append(10 * n)\n\
         def scale(x): return scales[0] * x + n\npool = multiprocessing.get_context('spawn').Pool(1)\n\
         #| timed\nassert pool.map(scale, [1]) == [11 * n]\n#| cleanup\npool.terminate()\n```\n",
    );
    book.run_successfully("build");
    let code = "import multiprocessing\nbase = 5\nprint('once')\ndef add(x): return base + x\n\
        with multiprocessing.get_context('spawn').Pool(1) as pool:\n    print(pool.map(add, [1]))";
    assert_eq!(read_run_output(code), "once\n[6]\n");
}

#[test]
fn final_expression_is_shown_if_nothing_else_is() {
    assert_eq!(read_run_output("x = 'é'\n[x] * 2  # comment"), "['é', 'é']\n");
    assert_eq!(read_run_output("import asyncio\nawait asyncio.sleep(0, 7)"), "7\n");
    assert_eq!(read_run_output("print(1)\n2"), "1\n");
    assert_eq!(read_run_output("x = 2"), "");
    assert!(read_run_output("list(range(10**6))").ends_with("…\n"));
}

#[test]
fn progress_bar_leaves_its_final_line() {
    assert_eq!(read_run_output("for i in range(20_000): print(f'\\r{i}', end='')\nprint()"), "19999\n");
}

#[test]
fn ipython_syntax_has_a_hint() {
    for (code, hint) in [
        ("%timeit -n 10 f()", "#| timed\n"),
        ("t = %timeit -o f()", "```python bench NAME"),
        ("%%time\nf()", "time the code with a `bench` block"),
        ("%matplotlib inline", "`%matplotlib` works only in IPython"),
        ("!pip install numpy", "requirements.txt"),
    ] {
        let book = TestBook::from_chapter(format!("```python run r\n{code}\n```\n"));
        book.run_failing("build").assert_prints("a.md:2:").assert_prints(hint);
    }
}

#[test]
fn unfinished_future_is_lazy() {
    let setup = "from concurrent.futures import Future\ndone = Future()\ndone.set_result(1)";
    for (code, expected) in [("[Future()]", &["lazy"][..]), ("[done]", &[])] {
        let book = create_bench(setup, "", code);
        book.run_successfully("build");
        assert_eq!(book.export_caveats("b"), expected);
    }
}

/// A chapter whose two cases, the expressions `left` and `right`, must agree.
pub fn create_comparison(prepare: &str, agree: &str, left: &str, right: &str) -> TestBook {
    TestBook::from_chapter(format!(
        "```python bench b\n#| once\n#| agree: {agree}\n{prepare}\n#| case: x\n{left}\n#| case: y\n{right}\n```\n"
    ))
}

const BOX: &str = "import datetime, decimal, threading
class Box:
    def __init__(self, content): self.content = content
    def __repr__(self): return 'Box(...)'
xs = list(range(10_000))
cycle = []
cycle.append(cycle)";

#[test]
fn agree_finds_a_difference_anywhere_in_a_result() {
    for (agree, left, right, message) in [
        ("true", "xs", "[4096, *xs[1:4096], 0, *xs[4097:]]", "number 1 of 10000 differs: 0 and 4096"),
        ("1e-3", "[1e9] * 9000 + [1]", "[1e9] * 9000 + [2]", "number 9001 of 9001 differs"),
        ("true", "Box(['a'] * 99 + ['b'])", "Box(['a'] * 100)", "not a number"),
        ("true", "[1, 'a']", "['a', 1]", "not a number"),
        ("true", "2**64", "2**64 + 1", "beyond a 64-bit float's precision"),
        ("true", "10**5000", "10**5000 + 1", "do not agree"),
        ("true", "threading.Lock()", "1", "cannot read the contents of a lock"),
        ("true", "iter(xs)", "1", "cannot compare an iterator"),
        ("true", "cycle", "1", "cyclic"),
    ] {
        create_comparison(BOX, agree, left, right).run_failing("build").assert_prints(message);
    }
}

#[test]
fn agree_accepts_equal_contents() {
    let left = "Box({1, 10, 2}), {'a': 1, (2, 'b'): None}, float('nan'), decimal.Decimal('1.50'), datetime.date.min, xs";
    let right = "Box({2.0, 1.0, 10.0}), {(2, 'b'): None, 'a': 1.0}, float('nan'), 1.5, datetime.date(1, 1, 1), range(10_000)";
    create_comparison(BOX, "true", left, right).run_successfully("build");
}

#[test]
fn worker_and_its_children_start_with_a_safe_path() {
    let code = "import multiprocessing, helper\nwith multiprocessing.get_context('spawn').Pool(1) as pool:\n    \
        print(pool.map(abs, [-helper.VALUE]))";
    let book = TestBook::from_chapter(format!("```python run r\n{code}\n```\n"))
        .with_file("chapters/helper.py", "VALUE = 1")
        .with_env("PYTHONSAFEPATH", "1");
    book.run_successfully("build");
    assert_eq!(book.read_output("r"), "[1]\n");
}

#[test]
fn local_path_is_redacted_in_every_spelling() {
    let directory = if cfg!(windows) { "private é" } else { "private\\é \"x\"" };
    let code = "import json, os, pathlib\npath = os.getcwd()\n\
        spellings = [path, repr(path), repr(path.encode()), json.dumps(path), pathlib.Path(path).as_uri()]\n\
        print(*spellings)\nrecord(paths=spellings)";
    let book = TestBook::empty()
        .with_file(&format!("{directory}/chapters/a.md"), format!("```python run r\n{code}\n```\n"));
    assert!(
        book.create_command("build").current_dir(book.get_path(directory)).output().unwrap().status.success()
    );
    let records = book.read_directory(&format!("{directory}/chapters/_measurements"));
    let text = String::from_utf8(records.into_values().flatten().collect()).unwrap();
    assert_eq!(text.matches("chapters").count(), 10, "{text}");
    assert_not_contains(&text, "private");
}
