//! Compares benchbook with criterion and Google Benchmark on the same Rust and C++ kernels, and with
//! hyperfine on the same commands. `PEER` selects one of them by the start of its name.

mod common;

use common::peers::{PeerRun, compare_with_peer};
use common::{Book, run_command};
use serde_json::Value;
use std::hint::black_box;
use std::time::Instant;

/// Defines the items for criterion, and their source text as `KERNEL_SOURCE` for benchbook's chapter.
macro_rules! define_kernels {
    ($($item:item)*) => {
        $($item)*
        const KERNEL_SOURCE: &str = stringify!($($item)*);
    };
}

define_kernels! {
    fn create_input() -> Vec<f64> {
        (0..10_000).map(|i| f64::from(i * 7919 % 10_007)).collect()
    }
    fn sum_squares(values: &[f64]) -> f64 {
        values.iter().map(|x| x * x).sum()
    }
    fn hash_values(values: &[f64]) -> u64 {
        values.iter().fold(0, |hash: u64, x| (hash ^ x.to_bits()).wrapping_mul(0x100_0000_01b3))
    }
    fn chain_roots(values: &[f64]) -> f64 {
        values[..100].iter().fold(1.0, |root, x| (root + x).sqrt())
    }
}

const KERNEL_NAMES: [&str; 3] = ["sum_squares", "hash_values", "chain_roots"];
const COMMANDS: [&str; 3] = ["sha256sum data", "gzip -c data", "sleep 0.02"];

const CPP_SETUP: &str = "#include <algorithm>
#include <numeric>
#include <string>
#include <unordered_map>
#include <vector>
struct Input {
    std::vector<double> values;
    std::unordered_map<long, long> table;
    std::string text;
    Input() {
        for (long i = 0; i < 5000; i++) {
            values.push_back(i * 7919 % 5003);
            table[i * 31] = i;
            text += std::to_string(i * i) + ' ';
        }
    }
};
long sum_entries(const Input &input) {
    long total = 0;
    for (long key = 0; key < 3100; key += 31) total += input.table.at(key);
    return total;
}
double find_median(std::vector<double> values) {
    std::nth_element(values.begin(), values.begin() + values.size() / 2, values.end());
    return values[values.size() / 2];
}
";

struct Kernel {
    name: &'static str,
    /// C++, in which `input` is an `Input`.
    expression: &'static str,
}

/// No setting of benchbook was chosen on these.
const CPP_KERNELS: [Kernel; 5] = [
    Kernel { name: "substring", expression: "input.text.substr(100, 200)" },
    Kernel { name: "lookups", expression: "sum_entries(input)" },
    Kernel {
        name: "dot_product",
        expression: "std::inner_product(input.values.begin(), input.values.end(), input.values.begin(), 0.0)",
    },
    Kernel { name: "string_hash", expression: "std::hash<std::string>()(input.text)" },
    Kernel { name: "median", expression: "find_median(input.values)" },
];

/// Another tool, and the book that has the same cases.
struct Peer {
    name: &'static str,
    create_book: fn() -> Book,
    run: fn(&Book) -> PeerRun,
}

const PEERS: [Peer; 3] = [
    Peer { name: "criterion", create_book: create_rust_book, run: run_criterion },
    Peer { name: "Google Benchmark", create_book: create_cpp_book, run: run_google_benchmark },
    Peer { name: "hyperfine", create_book: create_shell_book, run: run_hyperfine },
];

fn read_json_file(book: &Book, path: &str) -> Value {
    serde_json::from_str(&book.read_file(path)).unwrap()
}

fn run_criterion(book: &Book) -> PeerRun {
    let start = Instant::now();
    let values = create_input();
    let mut criterion = criterion::Criterion::default()
        .output_directory(&book.directory.path().join("criterion"))
        .without_plots();
    criterion.bench_function("sum_squares", |bencher| bencher.iter(|| sum_squares(black_box(&values))));
    criterion.bench_function("hash_values", |bencher| bencher.iter(|| hash_values(black_box(&values))));
    criterion.bench_function("chain_roots", |bencher| bencher.iter(|| chain_roots(black_box(&values))));
    let wall_time = start.elapsed().as_secs_f64();
    let read_median = |name| {
        let estimates = read_json_file(book, &format!("criterion/{name}/new/estimates.json"));
        let nanoseconds = estimates["median"]["point_estimate"].as_f64().unwrap();
        nanoseconds * 1e-9
    };
    PeerRun { wall_time, case_times: KERNEL_NAMES.map(read_median).into() }
}

/// Uses the compiler and the flags that benchbook uses. The wall time includes compiling, as benchbook's does.
fn run_google_benchmark(book: &Book) -> PeerRun {
    let mut source = format!("#include <benchmark/benchmark.h>\n{CPP_SETUP}BENCHMARK_MAIN();\n");
    for Kernel { name, expression } in CPP_KERNELS {
        source += &format!(
            "static void {name}(benchmark::State &state) {{\n Input input; benchmark::DoNotOptimize(input);\n\
             for (auto _ : state) {{ auto result = {expression}; benchmark::DoNotOptimize(result); }}\n}}\n\
             BENCHMARK({name});\n"
        );
    }
    book.write_file("peer.cpp", &source);
    let compiler = std::env::var("CXX").unwrap_or("c++".into());
    let arguments = "-std=gnu++20 -pthread -O2 peer.cpp -o peer -lbenchmark";
    let compile_time = run_command(&mut book.make_command(&compiler, arguments)).wall_time;
    let executable = book.directory.path().join("peer");
    let output = run_command(&mut book.make_command(executable.to_str().unwrap(), "--benchmark_format=json"));
    let report: Value = serde_json::from_str(&output.stdout).unwrap();
    let results = report["benchmarks"].as_array().unwrap();
    let case_times = results.iter().map(|result| result["real_time"].as_f64().unwrap() * 1e-9).collect();
    PeerRun { wall_time: compile_time + output.wall_time, case_times }
}

fn run_hyperfine(book: &Book) -> PeerRun {
    let mut command = book.make_command("hyperfine", "--export-json hyperfine.json");
    command.args(COMMANDS).current_dir(book.directory.path().join("chapters"));
    let wall_time = run_command(&mut command).wall_time;
    let export = read_json_file(book, "chapters/hyperfine.json");
    let results = export["results"].as_array().unwrap();
    PeerRun {
        wall_time,
        case_times: results.iter().map(|result| result["median"].as_f64().unwrap()).collect(),
    }
}

fn create_cpp_book() -> Book {
    let cases =
        CPP_KERNELS.map(|Kernel { name, expression }| format!("//| case: {name}\nkeep({expression});\n"));
    Book::with_chapter(&format!(
        "```cpp setup\n{CPP_SETUP}```\n```cpp bench b\nInput input; keep(input);\n{}```\n",
        cases.concat()
    ))
}

fn create_rust_book() -> Book {
    let cases = KERNEL_NAMES.map(|name| format!("//| case: {name}\n{name}(&values)\n")).concat();
    Book::with_chapter(&format!(
        "```rust setup\n{KERNEL_SOURCE}\n```\n```rust bench b\nlet values = create_input();\n{cases}```\n"
    ))
}

fn create_shell_book() -> Book {
    let cases = COMMANDS.map(|command| format!("#| case: {command}\n{command}\n")).concat();
    let book = Book::with_chapter(&format!("```sh bench b\n{cases}```\n"));
    let data: String = (0..100_000u64).map(|index| format!("{}\n", index * index % 9973)).collect();
    book.write_file("chapters/data", &data);
    book
}

fn main() {
    let name_prefix = std::env::var("PEER").unwrap_or_default();
    let peers = PEERS.iter().filter(|peer| peer.name.starts_with(&name_prefix));
    let tables: Vec<String> =
        peers.map(|peer| compare_with_peer(peer.name, &(peer.create_book)(), peer.run)).collect();
    println!("\n{}", tables.join("\n"));
}
