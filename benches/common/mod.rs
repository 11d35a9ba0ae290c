//! What the benchmarks share: temporary books, the real program run on them, and summaries of reruns.
#![allow(dead_code, reason = "each benchmark uses a subset")]

pub mod chapters;
pub mod peers;
pub mod suites;

pub use benchbook::analysis::statistics::get_median;
use serde::Deserialize;
use serde_json::Value;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tempfile::TempDir;

pub const BENCHBOOK: &str = env!("CARGO_BIN_EXE_benchbook");

pub struct Book {
    pub directory: TempDir,
    /// The benchbook executable that builds it.
    pub executable: String,
}

/// A row of `export`.
#[derive(Clone, Deserialize)]
pub struct Timing {
    pub case: String,
    pub params: Value,
    pub value: f64,
    pub low: f64,
    pub high: f64,
    pub cycles: Option<f64>,
    pub caveats: Vec<String>,
}

/// One forced build.
pub struct Rerun {
    pub wall_time: f64,
    pub timings: Vec<Timing>,
}

pub struct CommandOutput {
    pub wall_time: f64,
    pub stdout: String,
}

impl Timing {
    pub fn is_busy(&self) -> bool {
        self.caveats.iter().any(|caveat| caveat == "busy")
    }

    /// Cycles where there are any, and otherwise seconds.
    pub fn get_comparable_value(&self) -> f64 {
        self.cycles.unwrap_or(self.value)
    }

    /// Half-width of the interval, as a natural logarithm.
    pub fn get_margin(&self) -> f64 {
        (self.high / self.low).ln() / 2.0
    }
}

impl Book {
    pub fn empty() -> Book {
        Book { directory: TempDir::new().unwrap(), executable: BENCHBOOK.into() }
    }

    pub fn with_chapter(chapter: &str) -> Book {
        let book = Book::empty();
        book.write_file("chapters/a.md", chapter);
        book
    }

    pub fn write_file(&self, path: &str, text: &str) {
        let path = self.directory.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    pub fn read_file(&self, path: &str) -> String {
        std::fs::read_to_string(self.directory.path().join(path)).unwrap()
    }

    pub fn make_command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.directory.path());
        command
    }

    pub fn make_benchbook_command(&self, arguments: &str) -> Command {
        self.make_command(&self.executable, arguments)
    }

    pub fn run_benchbook(&self, arguments: &str) -> CommandOutput {
        run_command(&mut self.make_benchbook_command(arguments))
    }

    pub fn run_git(&self, arguments: &str) -> CommandOutput {
        run_command(&mut self.make_command("git", arguments))
    }

    pub fn read_json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run_benchbook(arguments).stdout).unwrap()
    }

    pub fn commit(&self) {
        self.run_git("init -q");
        self.run_git("add -A");
        self.run_git("-c user.name=bench -c user.email=bench@example.org commit -qm bench");
    }

    pub fn export_timings(&self) -> Vec<Timing> {
        serde_json::from_value(self.read_json("export")["timings"].take()).unwrap()
    }

    pub fn rerun(&self) -> Rerun {
        Rerun { wall_time: self.run_benchbook("build --force").wall_time, timings: self.export_timings() }
    }
}

/// Runs `task` while a thread for each core spins for `duty_cycle` of every 10 ms.
pub fn run_with_load<T>(duty_cycle: f64, task: impl FnOnce() -> T) -> T {
    let period = Duration::from_millis(10);
    // The threads stop when `is_running` is dropped, even if `task` panics.
    let is_running = Arc::new(());
    for _ in 0..std::thread::available_parallelism().unwrap().get() {
        let running = Arc::downgrade(&is_running);
        std::thread::spawn(move || {
            while running.strong_count() > 0 {
                let start = Instant::now();
                while start.elapsed() < period.mul_f64(duty_cycle) {}
                std::thread::sleep(period.mul_f64(1.0 - duty_cycle));
            }
        });
    }
    task()
}

/// Panics if the command fails.
pub fn run_command(command: &mut Command) -> CommandOutput {
    let start = Instant::now();
    let output = command.output().unwrap_or_else(|cause| panic!("cannot run {command:?}: {cause}"));
    let wall_time = start.elapsed().as_secs_f64();
    assert!(output.status.success(), "{command:?} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    CommandOutput { wall_time, stdout: String::from_utf8_lossy_owned(output.stdout) }
}

/// The interpreter that benchbook and its peers all use.
pub fn get_python() -> String {
    std::env::var("BENCHBOOK_PYTHON").expect("set BENCHBOOK_PYTHON to a Python that has numpy and pyperf")
}

pub fn get_setting(variable: &str, default: usize) -> usize {
    std::env::var(variable).map_or(default, |value| value.parse().unwrap())
}

/// The absolute log ratio of every two reruns of one timing.
pub fn get_pairwise_differences(values: &[f64]) -> Vec<f64> {
    let pairs = values.iter().enumerate().flat_map(|(index, a)| values[..index].iter().map(move |b| a / b));
    pairs.map(|ratio| ratio.ln().abs()).collect()
}

/// How many of one timing's reruns have an interval that covers the median of `values`.
pub fn count_covering(values: &[f64], margins: &[f64]) -> usize {
    let median = get_median(values.iter().copied());
    values.iter().zip(margins).filter(|&(value, &margin)| (value / median).ln().abs() <= margin).count()
}

pub fn format_percent(fraction: f64) -> String {
    format!("{:.1} %", fraction * 100.0)
}

pub fn format_time(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (factor, unit) = units.into_iter().find(|&(factor, _)| seconds >= factor).unwrap_or((1e-9, "ns"));
    let value = seconds / factor;
    format!("{value:.*} {unit}", 2usize.saturating_sub(value.log10() as usize))
}
