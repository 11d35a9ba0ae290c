// Prepares input and times calls. It reads one request a line, and writes one response a line.
// This file and those that it includes are compiled with a chapter's code, and not as part of benchbook.

use std::hint::black_box;
use std::io::Write;
use std::time::Instant;

mod channel {
    std::include!("channel.rs");
}
#[cfg(bb_memory)]
mod allocation {
    std::include!("allocation.rs");
}
#[cfg(bb_agree)]
mod result {
    std::include!("result.rs");
}
#[cfg(bb_agree)]
mod tokens {
    std::include!("tokens.rs");
}

/// Tells the optimiser that a value is used, and may have changed.
#[cfg(not(bb_agree))]
pub(crate) use std::hint::black_box as keep;

#[cfg(bb_agree)]
pub(crate) use result::keep;

/// The clock's overhead is the lowest of several means. A mean resolves less than one step of the clock,
/// and the lowest has had no interrupt.
const OVERHEAD_ROUND_COUNT: u32 = 4;
const OVERHEAD_READING_COUNT: u32 = 64;
/// The status with which a panic on the main thread ends a process.
const PANIC_EXIT_CODE: i32 = 101;

/// The state of the protocol, which outlives each prepared input.
pub struct Worker {
    channel: channel::Channel,
    verb: String,
    point_index: usize,
    remaining_fresh_calls: u64,
    seconds: f64,
}

fn time_batch(iterations: u64, case: &mut impl FnMut()) -> f64 {
    let start = Instant::now();
    for _ in 0..iterations {
        // The optimiser must assume that the captured variables change, so it reuses no work between calls.
        black_box(&mut *case)();
    }
    start.elapsed().as_secs_f64()
}

/// The seconds that a batch of one empty call takes.
fn measure_clock_overhead() -> f64 {
    let time_round = |_| (0..OVERHEAD_READING_COUNT).map(|_| time_batch(1, &mut || ())).sum::<f64>();
    (0..OVERHEAD_ROUND_COUNT).map(time_round).fold(f64::INFINITY, f64::min)
        / f64::from(OVERHEAD_READING_COUNT)
}

impl Worker {
    fn send_response(&mut self) {
        let seconds = self.seconds;
        let response = match self.verb.as_str() {
            "time" | "fresh" | "empty" => format!("ok {seconds:e}"),
            #[cfg(bb_memory)]
            "memory" => format!("ok {}", allocation::get_peak_bytes()),
            #[cfg(bb_agree)]
            "inspect" => result::format_inspection(seconds),
            #[cfg(not(bb_agree))]
            "inspect" => format!(r#"ok {{"time":{seconds:e}}}"#),
            _ => "ok null".into(),
        };
        std::io::stdout().flush().ok();
        self.channel.write_line(&response);
    }

    /// Sets `verb`, resets the readings of the previous request, and returns the request's number.
    fn read_request(&mut self) -> u64 {
        let Some((verb, number)) = self.channel.read_request() else { std::process::exit(0) };
        self.verb = verb;
        self.seconds = 0.0;
        #[cfg(bb_agree)]
        result::set_inspecting(self.verb == "inspect");
        #[cfg(bb_memory)]
        allocation::set_counting(self.verb == "memory");
        number
    }

    /// Responds to requests until one needs an input other than that which `case` has captured.
    pub(crate) fn time_case(&mut self, mut case: impl FnMut()) {
        if self.remaining_fresh_calls > 0 {
            self.seconds += time_batch(1, &mut case);
            self.remaining_fresh_calls -= 1;
        }
        while self.remaining_fresh_calls == 0 {
            self.send_response();
            let number = self.read_request();
            match self.verb.as_str() {
                "time" | "inspect" | "memory" => self.seconds = time_batch(number, &mut case),
                "empty" => self.seconds = time_batch(number, &mut || ()),
                "fresh" => {
                    self.remaining_fresh_calls = number;
                    self.seconds = -measure_clock_overhead() * number as f64;
                }
                "prepare" => {
                    self.point_index = number as usize;
                    return;
                }
                "finish" => return,
                _ => {}
            }
        }
    }
}

/// Makes a panic on any other thread end the process, so that work which failed is never timed. The main
/// thread can still catch its own panics.
fn exit_on_thread_panic() {
    let main_thread = std::thread::current().id();
    let print_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        print_panic(panic);
        if std::thread::current().id() != main_thread {
            std::process::exit(PANIC_EXIT_CODE);
        }
    }));
}

/// `run_point` prepares the input for a point, passes the case to `Worker::time_case`, and cleans up.
pub(crate) fn serve_requests(run_point: impl Fn(&mut Worker, usize)) {
    let is_run_block = std::env::var("BENCHBOOK_ROLE").as_deref() == Ok("run");
    let channel = channel::Channel::open(is_run_block).expect("the standard streams can be duplicated");
    if !is_run_block {
        exit_on_thread_panic();
    }
    let mut worker =
        Worker { channel, verb: String::new(), point_index: 0, remaining_fresh_calls: 0, seconds: 0.0 };
    worker.channel.write_line("benchbook worker");
    worker.time_case(|| ());
    while worker.verb != "finish" {
        let point_index = worker.point_index;
        run_point(&mut worker, point_index);
    }
    worker.send_response();
}
