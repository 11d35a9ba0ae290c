//! A seeded machine with a virtual clock, for tests of scheduling and stopping. The code `cost A B` takes
//! A + B·n seconds. Whether the estimator suits real noise is tested on real traces, in `replay`.

use benchbook::Diagnostic;
use benchbook::analysis::ProbeReading;
use benchbook::executor::Task;
use benchbook::executor::ThreadUsage;
use benchbook::executor::Xray;
use benchbook::executor::{
    BatchKind, CallEffects, Executor, ProcessRole, Program, Response, UsageReport, Worker,
};
use benchbook::units::{Cycles, Hertz, Seconds};
use fastrand::Rng;
use std::sync::Mutex;

type Result<T> = std::result::Result<T, Diagnostic>;

const NOMINAL_FREQUENCY: f64 = 3e9;
const PROBE_CYCLES: f64 = 300_000.0;
/// The factor by which contention slows the probe and the code.
const CONTENTION_SLOWDOWN: f64 = 1.7;
/// Contention starts and stops only at multiples of this many seconds.
const CONTENTION_STEP: f64 = 0.25;

pub struct Simulation {
    /// The fraction of the time for which another hardware thread shares the core.
    pub contention_fraction: f64,
    /// The core is shared without a break until this time.
    pub contended_until: f64,
    /// Other processes take half of every core until this time.
    pub preempted_until: f64,
    /// Multiplies the cost of all code.
    pub cost_factor: f64,
    /// Multiplies the clock frequency.
    pub frequency_factor: f64,
    /// Relative standard deviation of the cost between processes.
    pub process_deviation: f64,
    /// Whether the code blocks, as a command does.
    pub is_blocking: bool,
    seed: u64,
    state: Mutex<State>,
}

struct State {
    random: Rng,
    time: f64,
    /// The case index of each timer process, in the order in which they finished.
    finished_cases: Vec<usize>,
    started_count: usize,
}

impl Simulation {
    pub fn quiet(seed: u64) -> Simulation {
        let state =
            State { random: Rng::with_seed(seed), time: 0.0, finished_cases: Vec::new(), started_count: 0 };
        Simulation {
            contention_fraction: 0.0,
            contended_until: 0.0,
            preempted_until: 0.0,
            cost_factor: 1.0,
            frequency_factor: 1.0,
            process_deviation: 0.01,
            is_blocking: false,
            seed,
            state: Mutex::new(state),
        }
    }

    pub fn noisy(seed: u64) -> Simulation {
        Simulation { contention_fraction: 0.5, ..Simulation::quiet(seed) }
    }

    pub fn scaled(seed: u64, cost_factor: f64) -> Simulation {
        Simulation { cost_factor, ..Simulation::quiet(seed) }
    }

    pub fn with(mut self, configure: impl FnOnce(&mut Simulation)) -> Simulation {
        configure(&mut self);
        self
    }

    pub fn get_finished_cases(&self) -> Vec<usize> {
        self.state.lock().unwrap().finished_cases.clone()
    }

    pub fn get_started_count(&self) -> usize {
        self.state.lock().unwrap().started_count
    }

    fn sample_factor(&self, deviation: f64) -> f64 {
        let random = &mut self.state.lock().unwrap().random;
        (deviation * ((0..12).map(|_| random.f64()).sum::<f64>() - 6.0)).exp()
    }

    /// Advances the clock by work that takes `nominal_seconds` on a quiet core. Returns the time taken.
    fn run_work(&self, nominal_seconds: f64) -> f64 {
        let time = &mut self.state.lock().unwrap().time;
        let step_random = Rng::with_seed(self.seed << 32 | (*time / CONTENTION_STEP) as u64).f64();
        let is_contended = *time < self.contended_until || step_random < self.contention_fraction;
        let duration =
            nominal_seconds / self.frequency_factor * if is_contended { CONTENTION_SLOWDOWN } else { 1.0 };
        *time += duration;
        duration
    }

    fn is_preempted(&self) -> bool {
        self.get_time().0 < self.preempted_until
    }
}

impl Executor for Simulation {
    fn build_programs<'a>(&'a self, tasks: &[&'a Task<'a>]) -> Result<Vec<Box<dyn Program + 'a>>> {
        let build_program = |(case_index, task): (usize, &&Task)| {
            let arguments = task.get_timed_code().strip_prefix("cost ").unwrap_or("").split_whitespace();
            // Real code states no cost, so it gets one of two by the length of its case's name.
            let default = if task.get_case_name().len() > 4 { [1e-6, 1e-9] } else { [1e-7, 2e-8] };
            let [fixed, per_item] =
                arguments.flat_map(str::parse).collect::<Vec<f64>>().try_into().unwrap_or(default);
            let sizes =
                task.list_numeric_parameters().into_iter().map(|parameters| parameters.into_iter().product());
            let costs = sizes.map(|size: f64| fixed + per_item * size).collect();
            Box::new(SimulatedProgram { machine: self, case_index, costs }) as Box<dyn Program>
        };
        Ok(tasks.iter().enumerate().map(build_program).collect())
    }

    fn run_probe(&self) -> ProbeReading {
        let frequency = Hertz(NOMINAL_FREQUENCY * self.frequency_factor);
        let duration = self.run_work(PROBE_CYCLES / NOMINAL_FREQUENCY) * self.sample_factor(0.001);
        ProbeReading { cycles: Cycles(duration * frequency.0), frequency }
    }

    fn measure_preemption(&self) -> f64 {
        self.run_work(8e-3);
        if self.is_preempted() { 0.5 } else { 0.0 }
    }

    fn pin_to_core(&self, _: Option<usize>) {}

    fn get_time(&self) -> Seconds {
        Seconds(self.state.lock().unwrap().time)
    }

    fn get_date(&self) -> String {
        "2030-01-01".into()
    }
}

struct SimulatedProgram<'a> {
    machine: &'a Simulation,
    case_index: usize,
    /// Seconds per call at each point.
    costs: Vec<f64>,
}

impl Program for SimulatedProgram<'_> {
    fn start(&self, role: ProcessRole) -> Result<Box<dyn Worker + '_>> {
        self.machine.run_work(0.02);
        self.machine.state.lock().unwrap().started_count += usize::from(role == ProcessRole::Timer);
        let cost_factor =
            self.machine.cost_factor * self.machine.sample_factor(self.machine.process_deviation);
        Ok(Box::new(SimulatedWorker { program: self, role, cost_factor, point_index: 0 }))
    }
}

struct SimulatedWorker<'a> {
    program: &'a SimulatedProgram<'a>,
    role: ProcessRole,
    cost_factor: f64,
    point_index: usize,
}

impl Worker for SimulatedWorker<'_> {
    fn wait_until_ready(&mut self) -> Result<()> {
        Ok(())
    }

    fn prepare(&mut self, point_index: usize, _: &[String]) -> Result<Seconds> {
        self.point_index = point_index;
        Ok(Seconds(self.program.machine.run_work(1e-5)))
    }

    fn time_batch(&mut self, kind: BatchKind, iterations: u64) -> Result<Response<Seconds>> {
        let machine = self.program.machine;
        let cost = if kind == BatchKind::Empty {
            1e-9
        } else {
            self.program.costs[self.point_index] * self.cost_factor
        };
        let cpu_time = Seconds(machine.run_work(cost * iterations as f64 * machine.sample_factor(0.002)));
        let run_queue_time = Seconds(if machine.is_preempted() { machine.run_work(cpu_time.0) } else { 0.0 });
        let value = cpu_time + run_queue_time;
        let usage = ThreadUsage {
            cpu_time,
            run_queue_time,
            has_blocked: machine.is_blocking,
            has_started_threads: false,
        };
        Ok(Response { value, elapsed: value + Seconds(machine.run_work(2e-5)), usage: Some(usage) })
    }

    fn inspect_call(&mut self) -> Result<Response<CallEffects>> {
        let Response { value, elapsed, usage } = self.time_batch(BatchKind::REPEATED, 1)?;
        let value =
            CallEffects { time: Some(value), changed_names: Some(Vec::new()), ..CallEffects::default() };
        Ok(Response { value, elapsed, usage })
    }

    fn specialise(&mut self) -> Result<()> {
        Ok(())
    }

    fn collect_garbage(&mut self) -> Result<()> {
        Ok(())
    }

    fn measure_collection_period(&mut self, _: u64) -> Result<Option<u64>> {
        Ok(None)
    }

    fn measure_memory(&mut self) -> Result<u64> {
        Ok(0)
    }

    fn report_usage(&mut self) -> Result<UsageReport> {
        Ok(UsageReport::default())
    }

    fn get_xray(&mut self) -> Result<Xray> {
        Ok(Xray::default())
    }

    fn finish(&mut self) -> Result<String> {
        if self.role == ProcessRole::Timer {
            self.program.machine.state.lock().unwrap().finished_cases.push(self.program.case_index);
        }
        Ok(String::new())
    }

    fn get_core(&self) -> Option<usize> {
        None
    }

    fn pin_to_core(&mut self, _: Option<usize>) {}

    fn get_other_threads_cpu_time(&self) -> Seconds {
        Seconds::ZERO
    }
}
