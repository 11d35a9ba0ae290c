//! The executor that runs real processes on this machine.

use super::inputs;
use super::process::Process;
use super::program::LocalProgram;
use super::{Executor, ProcessRole, Program, UsageReport, Worker};
use crate::analysis::ProbeReading;
use crate::diagnostic::Result;
use crate::files::{self, RootDirectory};
use crate::inputs::Inputs;
use crate::languages::Language;
use crate::layout::LOCAL_DIRECTORY;
use crate::plan::Task;
use crate::platform::{self, Cores, Thread};
use crate::store::Xray;
use crate::units::Seconds;
use rayon::prelude::*;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Instant;

/// Longer than a scheduler time slice, so that a competing process is sure to run in it.
const PREEMPTION_WINDOW: Seconds = Seconds(8e-3);
const PREEMPTION_TRIES: usize = 3;

/// Builds each task with its toolchain, and runs it in child processes.
pub struct ProcessExecutor {
    cache_root: RootDirectory,
    cores: Cores,
    thread: Thread,
    start: Instant,
    /// The directories into which the workers' source files have been unpacked.
    worker_directories: Mutex<HashMap<&'static dyn Language, Result<PathBuf>>>,
}

impl ProcessExecutor {
    /// Must be used on the thread that creates it. Caches and temporary files go below `book_root`.
    pub(crate) fn new(book_root: &RootDirectory) -> ProcessExecutor {
        platform::raise_open_file_limit();
        platform::restrict_to_usable_cores();
        ProcessExecutor {
            cache_root: book_root.clone(),
            cores: Cores::detect(),
            thread: Thread::get_current(),
            start: Instant::now(),
            worker_directories: Mutex::default(),
        }
    }

    fn build_program<'a>(&'a self, task: &'a Task<'a>) -> Result<Box<dyn Program + 'a>> {
        let worker_directory = self.get_worker_directory(task.case.language)?;
        Ok(Box::new(LocalProgram::build(task, &self.cores, &self.cache_root, &worker_directory)?))
    }

    fn get_worker_directory(&self, language: &'static dyn Language) -> Result<PathBuf> {
        let mut directories =
            self.worker_directories.lock().expect("no thread panics while it holds the lock");
        directories.entry(language).or_insert_with(|| self.unpack_worker(language)).clone()
    }

    /// Writes the worker's files to a directory that is named by their digest, and returns its path.
    fn unpack_worker(&self, language: &dyn Language) -> Result<PathBuf> {
        let worker_files = language.get_worker_files();
        let contents: Vec<&[u8]> = worker_files.files().map(|file| file.contents()).collect();
        let directory = format!("{LOCAL_DIRECTORY}/workers/{}", files::compute_digest(contents.concat()));
        for file in worker_files.files() {
            let path = format!("{directory}/{}", file.path().display());
            if !self.cache_root.root.join(&path).exists() {
                self.cache_root.write(&path, file.contents())?;
            }
        }
        self.cache_root.resolve_path(&directory)
    }
}

impl Executor for ProcessExecutor {
    fn build_programs<'a>(&'a self, tasks: &[&'a Task<'a>]) -> Result<Vec<Box<dyn Program + 'a>>> {
        // Every result is collected first, so that the error is always that of the first failing task.
        let results: Vec<_> = tasks.par_iter().map(|task| self.build_program(task)).collect();
        results.into_iter().collect()
    }

    fn run_probe(&self) -> ProbeReading {
        platform::run_probe()
    }

    /// The minimum of a few tries, so that a process which runs only briefly does not count.
    fn measure_preemption(&self) -> f64 {
        let mut minimum = 1.0f64;
        for _ in 0..PREEMPTION_TRIES {
            let start = self.get_time();
            let waited_before = self.thread.get_run_queue_time();
            while self.get_time() < start + PREEMPTION_WINDOW {
                std::hint::spin_loop();
            }
            minimum =
                minimum.min((self.thread.get_run_queue_time() - waited_before) / (self.get_time() - start));
            if minimum == 0.0 {
                break;
            }
        }
        minimum
    }

    fn pin_to_core(&self, core: Option<usize>) {
        self.cores.pin_thread(&self.thread, core);
    }

    fn get_time(&self) -> Seconds {
        self.start.elapsed().into()
    }

    fn get_date(&self) -> String {
        jiff::Timestamp::now().strftime("%Y-%m-%d").to_string()
    }
}

impl Program for LocalProgram<'_> {
    fn start(&self, role: ProcessRole) -> Result<Box<dyn Worker + '_>> {
        Ok(Box::new(Process::start(self, role)?))
    }

    fn collect_inputs(&self, usage: &UsageReport) -> Result<Inputs> {
        inputs::collect_inputs(self, usage)
    }

    fn get_static_xray(&self) -> Option<Xray> {
        self.built.static_xray.clone()
    }
}
