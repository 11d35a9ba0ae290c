//! How often `diff` and `--refresh` are right, on real reruns of code that did or did not get slower.

mod common;

use common::{Book, format_percent, get_python, get_setting, run_command};
use serde_json::Value;

const SCALES: [&str; 4] = ["1.05", "1.08", "1.10", "1.15"];

/// Twelve CPU-bound timings, each proportional to its size, which the expression `scale` multiplies.
fn write_chapter(scale: &str) -> String {
    format!(
        "```python setup
import math, os, zlib
def sum_squares(xs):
    total = 0.0
    for x in xs:
        total += x * x
    return total
```
```python bench b
#| sweep: {{size: [2000, 6000, 20000]}}
n = int(size * {scale})
xs = [i / 7 for i in range(n)]
data = bytes(50 * n)
#| case: loop
sum_squares(xs)
#| case: fsum
math.fsum(xs)
#| case: max
max(xs)
#| case: crc
zlib.crc32(data)
```\n"
    )
}

fn count_verdicts(reports: &[Value], verdicts: &[&str]) -> String {
    let all: Vec<&Value> = reports.iter().flat_map(|report| report["timings"].as_array().unwrap()).collect();
    let count = all.iter().filter(|timing| verdicts.contains(&timing["verdict"].as_str().unwrap())).count();
    format!("{count} of {} ({})", all.len(), format_percent(count as f64 / all.len() as f64))
}

/// Every run is a tagged commit, so that any two can be compared.
fn compare_runs(rerun_count: usize) {
    let book = Book::with_chapter(&write_chapter("float(os.environ['SCALE'])"));
    let measure = |scale: &str, turn: usize| {
        run_command(book.make_benchbook_command("build --force").env("SCALE", scale));
        book.commit();
        let tag = format!("scale-{scale}-turn-{turn}");
        book.run_git(&format!("tag {tag}"));
        tag
    };
    let diff_tags = |before: &str, after: &str| {
        book.run_git(&format!("checkout --force {before}"));
        book.run_git(&format!("restore --source={after} chapters"));
        book.read_json("diff --format json")
    };
    let mut unchanged_tags = Vec::new();
    let mut slower_tags = Vec::new();
    for turn in 0..rerun_count {
        unchanged_tags.push(measure("1", turn));
        if turn % 2 == 0 {
            slower_tags.push(SCALES.map(|scale| measure(scale, turn)));
        }
    }
    let pairs = (0..rerun_count).flat_map(|after| (0..after).map(move |before| (before, after)));
    let reports: Vec<Value> =
        pairs.map(|(before, after)| diff_tags(&unchanged_tags[before], &unchanged_tags[after])).collect();
    println!("unchanged, called faster or slower: {}", count_verdicts(&reports, &["faster", "slower"]));
    println!("unchanged, called unsure: {}", count_verdicts(&reports, &["unsure"]));
    for (index, scale) in SCALES.iter().enumerate() {
        let pairs = slower_tags
            .iter()
            .flat_map(|tags| unchanged_tags.iter().map(move |before| (before, &tags[index])));
        let reports: Vec<Value> = pairs.map(|(before, after)| diff_tags(before, after)).collect();
        println!("{scale} times the work, called slower: {}", count_verdicts(&reports, &["slower"]));
    }
}

fn main() {
    get_python();
    let rerun_count = get_setting("RERUNS", 8);
    compare_runs(rerun_count);

    let book = Book::with_chapter(&write_chapter("1"));
    book.run_benchbook("build");
    book.commit();
    let is_confirmed = |_: &usize| {
        let before = book.run_git("grep -h ± -- chapters").stdout;
        book.run_benchbook("build --refresh");
        before == book.run_git("grep -h ± -- chapters").stdout
    };
    println!(
        "--refresh kept the block {} times in {}",
        (0..rerun_count / 2).filter(is_confirmed).count(),
        rerun_count / 2
    );
}
