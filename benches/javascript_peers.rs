//! Compares benchbook with mitata and tinybench on the same JavaScript kernels. Only `promises` was used
//! to tune the warm-up. It needs Node.js 26, and installs both libraries from npm.

mod common;

use common::peers::{PeerRun, compare_with_peer};
use common::{Book, get_setting, run_command};

const MANIFEST: &str = r#"{"dependencies": {"mitata": "1.0.34", "tinybench": "6.2.7"}}"#;

const SETUP: &str =
    "const words = Array.from({ length: 2000 }, (_, i) => ((i * 2654435761) % 99991).toString(36));
const line = words.join(' ');
const text = JSON.stringify(words.slice(0, 200).map((word, index) => ({ word, index })));
const numbers = Float64Array.from(words, (word) => parseInt(word, 36));
function measureDistance(a, b) {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const next = [i];
    for (let j = 1; j <= b.length; j++) {
      next.push(Math.min(row[j] + 1, next[j - 1] + 1, row[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1)));
    }
    row = next;
  }
  return row[b.length];
}
function countWords(words) {
  const counts = new Map();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}
const [head, tail] = [line.slice(0, 60), line.slice(-60)];
const countNodes = (depth) => (depth === 0 ? 1 : 1 + countNodes(depth - 1) + countNodes(depth - 1));
const getLength = async (word) => word.length;";

/// The name and the expression of each case.
const KERNELS: [(&str, &str); 7] = [
    ("distance", "measureDistance(head, tail)"),
    ("map", "countWords(words)"),
    ("regex", r"line.match(/\d[a-z]+/g)"),
    ("parse", "JSON.parse(text)"),
    ("sort", "numbers.toSorted()"),
    ("recursion", "countNodes(18)"),
    ("promises", "await Promise.all(words.map(getLength))"),
];

/// Each script prints the mean seconds per call of each of `kernels`, since benchbook's time is a mean too.
const MITATA_SCRIPT: &str = "import { do_not_optimize as keep, measure } from 'mitata';
for (const kernel of kernels) console.log((await measure(kernel)).avg / 1e9);";
const TINYBENCH_SCRIPT: &str = "import { Bench } from 'tinybench';
function keep(value) { globalThis.sink = value; }
const bench = new Bench();
kernels.forEach((kernel, index) => bench.add(String(index), kernel));
for (const task of await bench.run()) console.log(task.result.latency.mean / 1e3);";

fn create_book() -> Book {
    let mut cases = String::new();
    let mut functions = String::new();
    for (name, code) in KERNELS.iter().take(get_setting("KERNELS", KERNELS.len())) {
        cases += &format!("//| case: {name}\n{code}\n");
        functions +=
            &format!("{}() => {{ keep({code}); }},\n", if code.starts_with("await") { "async " } else { "" });
    }
    let book = Book::with_chapter(&format!("```js setup\n{SETUP}\n```\n```js bench b\n{cases}```\n"));
    book.write_file("chapters/package.json", MANIFEST);
    for (name, script) in [("mitata", MITATA_SCRIPT), ("tinybench", TINYBENCH_SCRIPT)] {
        book.write_file(
            &format!("chapters/{name}.mjs"),
            &format!("{SETUP}\nconst kernels = [{functions}];\n{script}\n"),
        );
    }
    book
}

fn run_peer(book: &Book, name: &str) -> PeerRun {
    let output = run_command(&mut book.make_command("node", &format!("chapters/{name}.mjs")));
    PeerRun {
        wall_time: output.wall_time,
        case_times: output.stdout.lines().map(|line| line.parse().unwrap()).collect(),
    }
}

fn main() {
    let book = create_book();
    // The first build installs the libraries, which is no part of the wall time.
    book.run_benchbook("build");
    println!("\n{}", compare_with_peer("mitata", &book, |book| run_peer(book, "mitata")));
    println!("{}", compare_with_peer("tinybench", &book, |book| run_peer(book, "tinybench")));
}
