//! The real Python worker, on common benchmarks that a naive timing loop measures incorrectly.

use crate::support::DEFAULT_PYTHON_COMMAND;
use crate::support::{TestBook, assert_contains, assert_not_contains, extract_text};

fn build_bench(setup: &str, prepare: &str, code: &str) -> TestBook {
    let book = TestBook::from_chapter(format!(
        "```python setup\n{setup}\n```\n```python bench b\n{prepare}\n#| timed\n{code}\n```\n"
    ));
    book.run_successfully("build");
    book
}

const DATABASE: &str = "import sqlite3\ndb = sqlite3.connect(':memory:')\ndb.execute('create table t(a)')
db.executemany('insert into t values (?)', zip(range(2000)))";
const SHUFFLED: &str = "import random; values = random.sample(range(3000), 3000)";
/// Like a data frame, it updates a counter on every call, and builds an index on the first lookup.
const TABLE: &str = "import array, random
class Table:
    def __init__(self):
        self.column, self.index, self.uses = array.array('l', random.sample(range(3000), 3000)), None, 0
    def sort(self):
        self.column, self.uses = array.array('l', sorted(self.column)), self.uses + 1
    def contains(self, value):
        self.index, self.uses = self.index or set(self.column), self.uses + 1
        return value in self.index";

#[test]
fn call_that_consumes_its_input_gets_fresh_input() {
    let cases = [
        ("", SHUFFLED, "values.sort()"),
        (SHUFFLED, "", "values.sort()"),
        ("", "it = iter(range(500))", "sum(it)"),
        ("it = map(abs, [1] * 500)", "", "sum(it)"),
        ("", "xs = [1] * 5", "xs.pop()"),
        ("", "xs = [1] * 5", "xs.remove(1)"),
        ("", "xs = []", "xs.insert(0, 1)"),
        (TABLE, "table = Table()", "table.sort()"),
        (
            SHUFFLED,
            "state = {'values': values[:], 'sorts': 0}",
            "state['values'].sort()\nstate['sorts'] += 1",
        ),
        ("", DATABASE, "db.execute('delete from t where a > 9')"),
        ("", DATABASE, "db.execute('update t set a = 0 where a > 9')"),
        // Fingerprints do not cover an index, or the end of a large dictionary.
        ("", DATABASE, "db.execute('create index if not exists i on t(a)')"),
        ("", "d = dict.fromkeys(range(150))", "for k in range(99, 150): d[k] = d[k] or sum(range(999))"),
        ("", "d = dict.fromkeys(range(99))", "if not d[98]: d[98] = sum(range(3_000_000))"),
        // They do not cover a file descriptor's offset.
        ("import os", "fd = os.open(os.__file__, os.O_RDONLY)", "os.read(fd, 4096)"),
        ("import os\nfd = os.open(os.__file__, os.O_RDONLY)", "", "os.read(fd, 20_000)"),
        // They do not cover the object to which a method is bound.
        (SHUFFLED, "get = values.copy", "get = sorted(get()).copy"),
    ];
    for (setup, prepare, code) in cases {
        assert_eq!(build_bench(setup, prepare, code).export_caveats("b"), ["fresh"], "{code}");
    }
    // This call fails unless its input is fresh.
    build_bench("xs = []", "#| fresh: true", "assert not xs\nxs.append(1)");
}

#[test]
fn repeatable_call_shares_its_input() {
    for (setup, prepare, code) in [
        ("", "xs = list(range(1000))", "xs.append(1)"),
        ("total = 0", "", "total += 1"),
        ("", "a = bytes(10**8)", "a[3] + a[4]"),
        (TABLE, "table = Table()", "table.contains(7)"),
        ("", "class Point: pass\np = Point()", "p.x = 1"),
        ("", "", "import decimal"),
        (
            "import dataclasses, pickle",
            "@dataclasses.dataclass\nclass Item:\n    name: str\nitem = Item('a')",
            "pickle.dumps(item)",
        ),
        (
            "import sqlite3\nlong_statement = 'insert into t values (case 1' + ' when 1 then 1' * 500 + ' end)'",
            "db = sqlite3.connect(':memory:')\ndb.execute('create table t(a)')",
            "db.execute(long_statement)",
        ),
        ("", &format!("{DATABASE}\ndb.close()"), "str(db)"),
    ] {
        assert!(build_bench(setup, prepare, code).export_caveats("b").is_empty(), "{code}");
    }
}

#[test]
fn code_that_does_no_work_has_a_caveat_in_every_output() {
    let cache = "import functools\n@functools.cache\ndef f(n): return sum(range(n))";
    let cases = [
        ("", "60 * 60 * 24", "trivial"),
        ("", "(v * v for v in [1])", "lazy"),
        ("async def f(): pass", "f()", "lazy"),
        (cache, "f(100)", "cached"),
        ("text = 'ab' * 200_000", "hash(text)", "cached"),
    ];
    for (setup, code, caveat) in cases {
        let book = build_bench(setup, "", code);
        assert_eq!(book.export_caveats("b"), [caveat]);
        book.run_successfully("build").assert_prints(&format!("is {caveat}"));
        assert_contains(&book.read_file(&book.find_record_path("b")), caveat);
        assert_contains(&book.read_article("a"), &format!("{caveat})"));
    }
}

#[test]
fn timed_code_behaves_as_in_a_script() {
    build_bench("", "", "text = \"\"\"a\n  b\n\"\"\"\nassert text == 'a\\n  b\\n'");
    build_bench("import gc", "", "assert gc.isenabled()\nprint('ok 1\\n' * 1000)");
    build_bench(
        "def total(): return sum(xs)\ncount = 0",
        "xs = [1, 2]",
        "global count\ncount += total()\nassert [x for x in xs]",
    );
}

#[test]
#[ignore = "needs CPython 3.11 or later"]
fn while_loop_is_specialised_after_one_long_call() {
    let setup = "import dis, sys, time
assert sys.version_info >= (3, 11), 'this test needs an interpreter that specialises bytecode'
def count(n, *, step):
    while n > 0:
        n -= step
def must_not_run(n):
    try: n += 1
    finally:
        while not n: pass
async def stream(n):
    while n:
        yield
def list_opnames(code, adaptive):
    return [instruction.opname for instruction in dis.get_instructions(code, adaptive=adaptive)]
def check(code, calls=[]):
    if calls and 'benchbook_preflight' not in sys.modules:
        assert list_opnames(code, adaptive=True) != list_opnames(code, adaptive=False)
        print(len(calls), file=open('log', 'a'), flush=True)
    calls.append(code)";
    let book = build_bench(setup, "", "count(5, step=1)\ncheck(count.__code__)\ntime.sleep(0.03)");
    assert!(book.read_file("chapters/log").lines().any(|line| line == "1"), "no second call was checked");
}

#[test]
fn every_process_times_a_full_collection() {
    let setup = "import atexit, gc, sys
heap = [[] for _ in range(400_000)]
gc.collect()
is_inside, sys.collections = False, 0
# An incremental collector has no third threshold, and reports its increments as generation 1.
oldest_generation = 2 if gc.get_threshold()[2] else 1
# A free-threaded collector reports generation 0, and runs only if garbage accumulates.
is_free_threaded = 'free-threading' in sys.version
if is_free_threaded: oldest_generation = 0
def count_collection(phase, info):
    sys.collections += is_inside and info['generation'] == oldest_generation
gc.callbacks.append(count_collection)
def allocate():
    global is_inside
    is_inside = sys.was_called = True
    lists = [[] for _ in range(5000)]
    if is_free_threaded: lists.append(lists)
    is_inside = False
    sum(range(100_000))
@atexit.register
def report():
    with open('log', 'a') as log:
        print(sys.collections > 0 if hasattr(sys, 'was_called') else '', file=log)";
    let log = build_bench(setup, "", "allocate()").read_file("chapters/log");
    assert!(log.matches("True").count() >= 6 && !log.contains("False"), "{log}");
}

#[test]
fn every_process_times_a_cost_that_recurs_after_thousands_of_calls() {
    let setup = "import atexit, sys, time
call_count = flush_count = 0
def write():
    global call_count, flush_count
    call_count += 1
    sum(range(200))
    if call_count % 10_000 == 0:
        flush_count += 1
        time.sleep(0.1)
if 'benchbook_preflight' not in sys.modules:
    atexit.register(lambda: print(flush_count > 0, file=open('log', 'a'), flush=True))";
    let log = build_bench(setup, "", "write()").read_file("chapters/log");
    assert!(log.matches("True").count() >= 6 && !log.contains("False"), "{log}");
}

#[test]
#[cfg(target_os = "linux")]
fn only_single_threaded_code_that_never_waits_has_cycles() {
    let book = TestBook::from_chapter(
        "```python bench b\nimport threading, time\n#| case: compute\nsum(range(1000))\n#| case: sleep\ntime.sleep(0.001)\n\
         #| case: poll\nend = time.perf_counter() + 1e-3\nwhile time.perf_counter() < end: pass\n\
         #| case: thread\nthread = threading.Thread(target=sum, args=[range(1000)])\nthread.start()\nthread.join()\n```\n",
    );
    book.run_successfully("build");
    let has_cycles =
        ["compute", "sleep", "poll", "thread"].map(|case| book.export_timing(case)["cycles"].is_f64());
    assert_eq!(has_cycles, [true, false, false, false]);
}

#[test]
fn published_samples_match_traced_batches() {
    let book = TestBook::from_chapter("```python bench b\nimport time\n#| timed\ntime.sleep(0.02)\n```\n");
    book.run_successfully("build --trace trace.jsonl");
    let trace = book.read_file("trace.jsonl");
    let events: Vec<serde_json::Value> =
        trace.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(events.iter().any(|event| event["type"] == "probe" && event["frequency"].is_f64()));
    // A call of this duration is a whole batch, and with a patience of 0 each process runs one batch.
    let readings: Vec<f64> = events
        .iter()
        .filter(|event| event["type"] == "batch")
        .map(|batch| batch["time"].as_f64().unwrap())
        .collect();
    let samples: Vec<f64> = serde_json::from_value(book.export_timing("b")["samples"].clone()).unwrap();
    let is_reading = |sample: &f64| readings.iter().any(|reading| (reading / sample - 1.0).abs() < 0.001);
    assert!(samples.len() >= 3 && samples.iter().all(is_reading), "{samples:?} {readings:?}");
    book.run_failing("build --force --trace missing/trace.jsonl")
        .assert_prints("cannot write missing/trace.jsonl");
}

#[test]
fn cases_have_separate_processes_and_environments() {
    let cases = "#| case: a\nos.mark = 'a'\n#| case: b\nassert not hasattr(os, 'mark') and 'MALLOC_TRIM_THRESHOLD_' not in os.environ\n#| env: {MALLOC_TRIM_THRESHOLD_: ''}";
    TestBook::from_chapter(format!("```python bench b\nimport os\n{cases}\n```\n")).run_successfully("build");
}

#[test]
fn openblas_timeout_applies_only_to_setup_and_env_overrides_it() {
    let setup = "import os\nspin = lambda: os.environ.get('OPENBLAS_THREAD_TIMEOUT')\nat_setup = spin()";
    let cases = "#| case: a\nassert (at_setup, spin()) == ('24', None)\n\
        #| case: b\n#| env: {OPENBLAS_THREAD_TIMEOUT: '28'}\nassert at_setup == spin() == '28'";
    TestBook::from_chapter(format!("```python setup\n{setup}\n```\n```python bench b\n{cases}\n```\n"))
        .run_successfully("build");
}

#[test]
fn worker_does_not_shadow_a_module_named_signal() {
    let book =
        TestBook::from_chapter("```python bench b\nfrom signal import smooth\n#| timed\nsmooth(1)\n```\n");
    book.write_file("chapters/signal.py", "def smooth(x):\n    return x + 1\n");
    book.run_successfully("build");
}

#[test]
fn failures_have_chapter_line_numbers() {
    let cases = [
        ("def f():\n    return 1 / 0\nf()", 3, "ZeroDivisionError"),
        ("x = (", 2, "SyntaxError"),
        ("x = 1\ninput()", 3, "has no standard input"),
        ("import sys\nsys.exit(3)", 3, "must not exit its process"),
        ("import os; os.abort()", 2, "terminated its process"),
        ("#| timeout: 0.2\nwhile True: pass", 3, "did not finish within 0.2 s"),
        ("record(x=object())", 2, "record takes"),
    ];
    for (code, line, message) in cases {
        let outcome = TestBook::from_chapter(format!("```python run r\n{code}\n```\n")).run_failing("build");
        outcome
            .assert_prints(&format!("chapters/a.md:{line}:"))
            .assert_prints(message)
            .assert_never_prints("benchbook_");
    }
    let book =
        TestBook::from_chapter("```python run one\nshared = 1\n```\n```python bench two\nshared\n```\n");
    book.run_failing("build").assert_prints("move `shared` from `one` to a `setup` block");
}

#[test]
fn agree_compares_results() {
    let book = TestBook::from_chapter(
        "```python bench b\n#| agree: true\n#| case: x\n[0.1 + 0.2, 1]\n#| case: y\n(0.3, 1.0)\n```\n",
    );
    book.run_failing("build").assert_prints("`x` and `y` do not agree").assert_prints("0.30000000000000004");
    book.replace_in_file("chapters/a.md", "true", "1e-9").run_successfully("build");
}

#[test]
fn record_memory_first_and_once_reach_the_page() {
    let book = TestBook::from_chapter(
        "```python bench b\n#| sweep: {n: [1e5, 1e6]}\n#| memory\nassert type(n) is int\nrecord(size=n, units={'size': 'B'})\n#| timed\nbytearray(n)\n```\n\
         ```python bench cold\n#| once\nimport os, sys\nis_preflight = os.environ['PYTHONHASHSEED'] == '1'\n#| timed\nassert is_preflight or 'json' not in sys.modules\nimport json\n```\n\
         ```python run r\nrecord(xs=(1, 2), word='hi')\n```\n\
         @{{ b.size(n=1e6) }} {{ memory(b(n=1e6)) | digits(2) }} {{ r.xs }} {{ r.word }} {{ first(b(n=1e5)) > 0 and first(cold) == cold }}",
    );
    book.run_successfully("build");
    assert_contains(&extract_text(&book.read_article("a")), "@1 MB 1.0 MB 1, 2 hi true");
}

#[test]
fn spawned_children_and_getsource_see_the_chapters_functions() {
    let book = TestBook::from_chapter(
        "```python setup\nimport inspect, multiprocessing\ndef double(x):\n    return 2 * x\n```\n```python run r\ndef triple(x): return 3 * x\n\
         with multiprocessing.get_context('spawn').Pool(1) as pool:\n    print(pool.map(double, [1]), pool.map(triple, [1]))\nprint(inspect.getsource(double))\n```\n",
    );
    book.run_successfully("build");
    assert_contains(&book.read_article("a"), "[2] [3]\ndef double(x):\n    return 2 * x");
}

#[test]
fn output_is_truncated_and_local_paths_are_redacted() {
    let book = TestBook::from_chapter(
        "```python run r\nimport os\nprint(os.getcwd(), os.environ['BENCHBOOK_TMP'])\nprint('x\\n' * 10**6, 'end')\n```\n",
    );
    book.run_successfully("build");
    let record = book.read_file(&book.find_record_path("r"));
    assert!(record.len() < 200_000);
    ["$BENCHBOOK_TMP", "bytes left out", " end"].iter().for_each(|part| assert_contains(&record, part));
    assert_not_contains(&record, &book.get_path("").to_string_lossy());
    assert!(book.read_directory(".benchbook/tmp").is_empty());
}

#[test]
fn case_can_select_another_interpreter() {
    let book = TestBook::from_chapter(
        "```python bench b\n#| case: a\nabs(1)\n#| case: b\n#| python: 3.10\nabs(1)\n```\n",
    );
    book.run_failing("build").assert_prints("names no interpreter `3.10`");
    book.write_file("chapters/book.yaml", format!("python: {{3.10: {}}}", DEFAULT_PYTHON_COMMAND))
        .run_successfully("build");
    assert_contains(&book.read_file(&book.find_record_path("b")), "python (3.10):");
}

#[test]
fn package_with_the_name_of_another_tool_stays_fresh() {
    let book = TestBook::from_chapter("```python run r\nimport sh\n```\n")
        .with_file("../site-packages/sh.py", "")
        .with_file("../site-packages/sh-2.0.dist-info/RECORD", "sh.py,,\n");
    let packages = book.get_path("../site-packages");
    let book = book.with_env("PYTHONPATH", packages);
    book.run_successfully("build").assert_prints("Measuring");
    book.run_successfully("build").assert_never_prints("Measuring");
}

#[test]
fn memory_with_once_is_that_of_the_first_call() {
    let book = TestBook::from_chapter("```python bench b\n#| once\n#| memory\nimport json\n```\n");
    book.run_successfully("build");
    assert!(book.export_timing("b")["memory"].as_u64().unwrap() > 20_000);
}

#[test]
fn cases_cannot_record_different_values_under_one_name() {
    let case = |name| format!("#| case: {name}\nrecord(size=len('{name}'))\n#| timed\npass\n");
    let book = TestBook::from_chapter(format!("```python bench b\n{}{}```\n", case("one"), case("three")));
    book.run_failing("build").assert_prints("different values as `size`").assert_prints("a.md:6");
}
