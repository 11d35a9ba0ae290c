//! Code whose cost is known, measured by the real program: on a quiet machine, then on an oversubscribed one.

mod common;

use common::{Book, Timing, format_percent, format_time, get_median, get_python, run_with_load};

const SETUP: &str = "```python setup
import atexit, dataclasses, os, pickle
from random import random
from time import perf_counter, sleep
def spin(seconds):
    end = perf_counter() + seconds
    while perf_counter() < end:
        pass
def work(n):
    total = 0.0
    for _ in range(n):
        total += 0.5
    return total
def count(n):
    while n > 0:
        n -= 1
```\n";

/// Code with a known cost in seconds.
const KNOWN_COSTS: [(&str, &str, f64); 9] = [
    ("a 20 ms sleep", "sleep(0.02)", 0.02),
    ("a 20 µs spin", "spin(20e-6)", 20e-6),
    ("a 50 ms spin", "spin(0.05)", 0.05),
    (
        "one call in 50 costs 1 ms more",
        "calls = 0\n#| timed\ncalls += 1\nspin(20e-6 + 1e-3 * (calls % 50 == 0))",
        40e-6,
    ),
    (
        "the same, on a longer call",
        "calls = 0\n#| timed\ncalls += 1\nspin(1e-4 + 1e-3 * (calls % 50 == 0))",
        120e-6,
    ),
    (
        "a 9 µs call flushes for 0.4 s every 5,000 calls",
        "calls = 0\n#| timed\ncalls += 1\nspin(9e-6)\nif calls % 5000 == 0: sleep(0.4)",
        89e-6,
    ),
    (
        "every other call costs 40 % more",
        "calls = 0\n#| timed\ncalls += 1\nspin(140e-6 if calls % 2 else 100e-6)",
        120e-6,
    ),
    ("three calls in ten, at random, cost 40 % more", "spin(420e-6 if random() < 0.3 else 300e-6)", 336e-6),
    ("half of the processes are 50 % slower", "spin(150e-6 if id(None) >> 22 & 1 else 100e-6)", 125e-6),
];

/// Code that repeats its work `n` times, with two values of `n`.
const SCALED_COSTS: [(&str, &str, [u32; 2]); 4] = [
    ("a `for` loop", "work(n)", [20_000, 4_000_000]),
    ("a `while` loop", "count(n)", [10_000, 1_000_000]),
    (
        "NumPy calls",
        "import numpy as np\nx = np.linspace(0, 1, 30_000)\n#| timed\nfor _ in range(n):\n    np.sum(x * x)",
        [4, 4000],
    ),
    (
        "objects that trigger collections",
        "heap = [[] for _ in range(100_000)]\n#| timed\nfor _ in range(n):\n    [[] for _ in range(5000)]",
        [1, 1000],
    ),
];

/// Each process logs the median of a stopwatch's readings.
const STOPWATCH: &str = "readings = []
def log_median():
    with open('stopwatch', 'a') as log:
        print(sorted(readings)[len(readings) // 2], file=log)
atexit.register(log_median)
#| timed
start = perf_counter()
work(20_000)
readings.append(perf_counter() - start)";

fn create_book(code: &str) -> Book {
    Book::with_chapter(&format!("{SETUP}```python bench b\n{code}\n```\n"))
}

fn print_row(description: &str, expected: f64, timing: &Timing) {
    let error = format_percent(timing.value / expected - 1.0);
    let [expected, measured] = [expected, timing.value].map(format_time);
    println!("| {description} | {expected} | {measured} | {error} | {} |", timing.caveats.join(" "));
}

fn compare_with_stopwatch() {
    for (description, baseline_factor) in [("right", 1.0), ("20 % too low", 0.8), ("25 % too high", 1.25)] {
        let book = create_book(STOPWATCH);
        book.rerun();
        let path = format!(
            "chapters/_measurements/{}/machine.yaml",
            book.read_json("export")["machine"].as_str().unwrap()
        );
        let text = book.read_file(&path);
        let (facts, baseline) = text.split_once("baseline: ").unwrap();
        book.write_file(
            &path,
            &format!("{facts}baseline: {}\n", baseline.trim().parse::<f64>().unwrap() * baseline_factor),
        );
        book.write_file("chapters/stopwatch", "");
        // A cache of its own, since the wrong baseline would be cached.
        common::run_command(
            book.make_benchbook_command("build --force --patience 3").env("BENCHBOOK_CACHE", "cache"),
        );
        let expected =
            get_median(book.read_file("chapters/stopwatch").lines().map(|line| line.parse().unwrap()));
        print_row(
            &format!("a stopwatch in the case, stored baseline {description}"),
            expected,
            &book.export_timings()[0],
        );
    }
}

fn main() {
    get_python();
    println!("| code | expected | measured | error | caveats |\n|---|--:|--:|--:|---|");
    compare_with_stopwatch();
    for (description, code, expected) in KNOWN_COSTS {
        print_row(description, expected, &create_book(code).rerun().timings[0]);
    }
    for (description, code, sizes @ [small, large]) in SCALED_COSTS {
        let timings = create_book(&format!("#| sweep: {{n: {sizes:?}}}\n{code}")).rerun().timings;
        let ratio = large / small;
        print_row(
            &format!("{description}, against {ratio} times as many"),
            timings[1].value / f64::from(ratio),
            &timings[0],
        );
    }

    let book = create_book("#| sweep: {n: [20000, 4000000]}\nwork(n)");
    let quiet = book.rerun().timings;
    let loaded = run_with_load(1.0, || book.rerun());
    for (quiet, loaded) in quiet.iter().zip(&loaded.timings) {
        print_row("a competing thread on every core", quiet.value, loaded);
    }
    println!("\nThe build with competing threads took {:.1} s.", loaded.wall_time);
}
