//! A worker process: sends it requests, and reads its responses.

use super::commands;
use super::failure::RequestContext;
use super::output::OutputCapture;
use super::program::{LocalProgram, SCRATCH_DIRECTORY};
use super::protocol::{self, Request};
use super::redaction::PathRedactor;
use super::supervisor::Supervisor;
use super::{BatchKind, CallEffects, ProcessRole, Response, TracingEffect, UsageReport, Worker};
use crate::book::{BlockKind, OnceMode};
use crate::diagnostic::{Diagnostic, Result, error, wrap_error};
use crate::inputs::InputRecorder;
use crate::languages::COMMAND_OUTPUT_FILE;
use crate::limits;
use crate::platform::{ProcessSnapshot, ProcessTree, Thread};
use crate::store::Xray;
use crate::units::Seconds;
use serde::de::{DeserializeOwned, IgnoredAny};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Added to the timeout of a request that does more than one preparation or call.
const GRACE_PERIOD: Duration = Duration::from_secs(5);

/// The `Worker` of `ProcessExecutor`.
pub(super) struct Process<'a> {
    program: &'a LocalProgram<'a>,
    supervisor: Supervisor,
    requests: ChildStdin,
    responses: BufReader<ChildStdout>,
    capture: OutputCapture,
    redactor: PathRedactor,
    process_id: u32,
    main_thread: Thread,
    point_index: Option<usize>,
    /// Present if the process is traced.
    recorder: Option<&'a InputRecorder>,
    /// The point of the last call.
    called_point_index: Option<usize>,
    has_slowed_calls: bool,
    /// Declared last, so that it is removed after the process has ended.
    private_directory: TempDir,
}

impl<'a> Process<'a> {
    pub(crate) fn start(program: &'a LocalProgram<'a>, role: ProcessRole) -> Result<Process<'a>> {
        let spawn = || {
            let private_directory = TempDir::with_prefix_in("", program.build_directory.path())?;
            std::fs::create_dir(private_directory.path().join(SCRATCH_DIRECTORY))?;
            let mut command = program.create_command(role, private_directory.path());
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
            let recorder = program.claim_recorder(role);
            let mut tree = match recorder {
                Some(recorder) => recorder.spawn(&mut command, program.build_directory.path())?,
                None => ProcessTree::spawn(&mut command, program.build_directory.path(), None)?,
            };
            let child = &mut tree.root;
            io::Result::Ok(Process {
                program,
                requests: child.stdin.take().expect("stdin is piped"),
                responses: BufReader::new(child.stdout.take().expect("stdout is piped")),
                redactor: program.create_redactor(private_directory.path()),
                capture: OutputCapture::start(child.stderr.take().expect("stderr is piped")),
                process_id: child.id(),
                main_thread: Thread::get_main(child.id()),
                supervisor: Supervisor::new(tree),
                point_index: None,
                recorder,
                called_point_index: None,
                has_slowed_calls: false,
                private_directory,
            })
        };
        spawn().map_err(wrap_error(format!("start {}", program.built.command[0].display())))
    }

    /// Returns nothing once the process has ended.
    fn read_line(&mut self) -> Option<String> {
        let mut line = Vec::new();
        self.responses.by_ref().take(limits::MAX_REPLY_BYTES).read_until(b'\n', &mut line).ok()?;
        (!line.is_empty()).then(|| String::from_utf8_lossy_owned(line))
    }

    fn exchange_lines(&mut self, request: Request) -> Option<String> {
        match request.encode() {
            Some(line) => self.requests.write_all(line.as_bytes()).ok()?,
            None => while !self.read_line()?.trim_end().ends_with(protocol::GREETING) {},
        }
        self.read_line()
    }

    fn get_timeout(&self, request: Request) -> Duration {
        let timeout = Duration::from_secs_f64(self.program.task.get_timeout_seconds());
        match request {
            Request::Time { kind: BatchKind::Fresh, .. } | Request::Memory => 2 * timeout,
            Request::WarmUp(_) => 2 * timeout + GRACE_PERIOD,
            Request::Prepare { .. }
            | Request::Time { iterations: 1, .. }
            | Request::Inspect
            | Request::Report
            | Request::Xray
            | Request::Finish => timeout,
            Request::Ready
            | Request::Time { .. }
            | Request::Specialise
            | Request::Collect
            | Request::CollectionPeriod { .. } => timeout + GRACE_PERIOD,
        }
    }

    fn send_request<T: DeserializeOwned + Default>(&mut self, request: Request) -> Result<Response<T>> {
        let runs_case = matches!(request, Request::Time { .. } | Request::Inspect);
        let counters_before = runs_case.then(|| self.main_thread.read_counters()).flatten();
        let event_count = self.recorder.map(InputRecorder::get_event_count);
        let start = Instant::now();
        self.supervisor.set_deadline(Some(start + self.get_timeout(request)));
        let line = self.exchange_lines(request);
        let elapsed = start.elapsed().into();
        self.supervisor.set_deadline(None);
        if runs_case {
            // A point's first call, which may import or compile, calibrates nothing unless it is the only one.
            let is_first_call =
                std::mem::replace(&mut self.called_point_index, self.point_index) != self.point_index;
            let is_calibrating = !is_first_call || self.program.task.case.options.once != OnceMode::No;
            self.has_slowed_calls |=
                is_calibrating && self.recorder.map(InputRecorder::get_event_count) != event_count;
        }
        let Some(mut line) = line else { return Err(self.diagnose_exit(request)) };
        let usage =
            counters_before.and_then(|before| Some(self.main_thread.read_counters()?.subtract(before)));

        // A successful timing is only a number, and as little as possible should run between batches.
        if !(matches!(request, Request::Time { .. }) && line.starts_with("ok")) {
            line = self.redactor.redact_paths(&line);
        }
        match protocol::decode_response(&line) {
            Some(Ok(value)) => Ok(Response { value, elapsed, usage }),
            Some(Err(failure)) => Err(self.get_context(request).diagnose_failure(failure)),
            None => {
                let limit = limits::MAX_REPLY_BYTES >> 20;
                let message =
                    format!("the worker's response is malformed, or exceeds the limit of {limit} MiB");
                Err(self.get_context(request).add_location(error(message), None))
            }
        }
    }

    /// Sends a request whose response has no value, and returns the elapsed time.
    fn send_command(&mut self, request: Request) -> Result<Seconds> {
        Ok(self.send_request::<IgnoredAny>(request)?.elapsed)
    }

    /// Times calls on fresh input from outside, for a worker that has no clock.
    fn time_fresh_calls(&mut self, iterations: u64) -> Result<Response<Seconds>> {
        let mut total = Response { value: Seconds::ZERO, elapsed: Seconds::ZERO, usage: None };
        for _ in 0..iterations {
            total.elapsed += self.prepare(self.point_index.unwrap_or(0), &[])?;
            let call = self.time_batch(BatchKind::REPEATED, 1)?;
            total.value += call.value;
            total.elapsed += call.elapsed;
        }
        Ok(total)
    }

    fn inspect_commands(&mut self) -> Result<Response<CallEffects>> {
        let snapshot = ProcessSnapshot::take(self.process_id);
        let mut response = self.send_request::<CallEffects>(Request::Inspect)?;
        if let Some(name) = snapshot.and_then(ProcessSnapshot::find_new_process) {
            let diagnostic = commands::diagnose_background_process(&name);
            return Err(self.get_context(Request::Inspect).add_location(diagnostic, None));
        }
        let output_path = self.private_directory.path().join(SCRATCH_DIRECTORY).join(COMMAND_OUTPUT_FILE);
        response.value.result = commands::read_output_result(&output_path, &self.program.task.book_root);
        Ok(response)
    }

    fn get_context<'b>(&'b self, request: Request<'b>) -> RequestContext<'b> {
        RequestContext { program: self.program, point_index: self.point_index, request }
    }

    fn diagnose_exit(&mut self, request: Request) -> Diagnostic {
        let status = self.supervisor.wait_for_exit();
        let printed = self.kill_and_read_output();
        self.get_context(request).diagnose_exit(status, self.supervisor.has_timed_out(), &printed)
    }

    fn kill_and_read_output(&mut self) -> String {
        self.supervisor.kill();
        self.redactor.redact_paths(&self.capture.read_text())
    }
}

impl Worker for Process<'_> {
    fn wait_until_ready(&mut self) -> Result<()> {
        self.send_command(Request::Ready).map(drop)
    }

    fn prepare(&mut self, point_index: usize, restored_names: &[String]) -> Result<Seconds> {
        self.point_index = Some(point_index);
        self.send_command(Request::Prepare { point_index, restored_names })
    }

    fn time_batch(&mut self, kind: BatchKind, iterations: u64) -> Result<Response<Seconds>> {
        if kind == BatchKind::Fresh && !self.program.task.case.language.has_worker_clock() {
            return self.time_fresh_calls(iterations);
        }
        let Response { value, elapsed, usage } =
            self.send_request::<Option<Seconds>>(Request::Time { kind, iterations })?;
        // A worker that has no clock responds with null.
        Ok(Response { value: value.unwrap_or(elapsed), elapsed, usage })
    }

    fn inspect_call(&mut self) -> Result<Response<CallEffects>> {
        let task = self.program.task;
        if task.case.language.runs_commands() && *task.kind == BlockKind::Bench {
            return self.inspect_commands();
        }
        let mut response = self.send_request::<CallEffects>(Request::Inspect)?;
        if let Some(result) = &mut response.value.result {
            let outcome = result.read_floats(self.private_directory.path());
            outcome
                .map_err(|diagnostic| self.get_context(Request::Inspect).add_location(diagnostic, None))?;
        }
        Ok(response)
    }

    fn specialise(&mut self) -> Result<()> {
        self.send_command(Request::Specialise).map(drop)
    }

    fn warm_up(&mut self, kind: BatchKind) -> Result<()> {
        if self.program.task.case.language.has_tiered_compiler() {
            self.send_command(Request::WarmUp(kind))?;
        }
        Ok(())
    }

    fn collect_garbage(&mut self) -> Result<()> {
        self.send_command(Request::Collect).map(drop)
    }

    fn measure_collection_period(&mut self, step: u64) -> Result<Option<u64>> {
        Ok(self.send_request(Request::CollectionPeriod { step })?.value)
    }

    fn measure_memory(&mut self) -> Result<u64> {
        Ok(self.send_request(Request::Memory)?.value)
    }

    fn report_usage(&mut self) -> Result<UsageReport> {
        Ok(self.send_request(Request::Report)?.value)
    }

    fn get_xray(&mut self) -> Result<Xray> {
        Ok(self.send_request(Request::Xray)?.value)
    }

    fn finish(&mut self) -> Result<String> {
        self.send_command(Request::Finish)?;
        Ok(self.kill_and_read_output())
    }

    fn get_core(&self) -> Option<usize> {
        self.program.cores.find_last_used(&self.main_thread)
    }

    fn pin_to_core(&mut self, core: Option<usize>) {
        self.program.cores.pin_thread(&self.main_thread, core);
    }

    fn get_other_threads_cpu_time(&self) -> Seconds {
        self.main_thread.get_sibling_cpu_time()
    }

    fn get_tracing_effect(&self) -> TracingEffect {
        if self.recorder.is_some_and(InputRecorder::has_conflict) {
            TracingEffect::Conflict
        } else if self.has_slowed_calls {
            TracingEffect::SlowedCalls
        } else {
            TracingEffect::None
        }
    }
}
