//! Calls the command that the arguments name, and prints its result to standard output.

use super::arguments::{
    Arguments, BuildArguments, Command, DiffArguments, EmbedArguments, ExportFormat, LogFormat, WaitArguments,
};
use super::{diff, log, status};
use crate::commands::embed::{EmbedOptions, embed_files};
use crate::commands::export::Export;
use crate::commands::{self, BuildOptions, Event, Observer, Project, RemeasurePolicy};
use crate::diagnostic::{Diagnostics, Result, format_count, replace_control_characters, wrap_error};
use crate::render::export;
use crate::runner::{Executor, ProcessExecutor};
use crate::units::Seconds;
use clap::CommandFactory;
use std::io::{ErrorKind, Write};
use std::path::Path;

/// The result of a command that ran to its end.
#[derive(Default)]
pub(crate) struct CommandOutcome {
    /// The diagnostics that remain to be printed.
    pub diagnostics: Diagnostics,
    /// Whether the exit code is 1 even if `diagnostics` has no error.
    pub has_failed: bool,
}

impl From<Diagnostics> for CommandOutcome {
    fn from(diagnostics: Diagnostics) -> CommandOutcome {
        CommandOutcome { diagnostics, has_failed: false }
    }
}

/// The global options, and the observer, that every command shares.
struct Context<'a> {
    book_path: &'a Path,
    label: Option<&'a str>,
    observer: Observer<'a>,
}

/// Runs one command. `Err` has the diagnostics that aborted it.
pub(crate) fn run_command(arguments: Arguments, observer: Observer) -> Result<CommandOutcome, Diagnostics> {
    let context = Context { book_path: &arguments.book, label: arguments.label.as_deref(), observer };
    match arguments.command {
        Command::Build(build_arguments) => context.run_build(build_arguments),
        Command::Check { allow_stale, machine } => context.run_check(machine.as_deref(), allow_stale),
        Command::Embed(embed_arguments) => context.run_embed(&embed_arguments),
        Command::Diff(diff_arguments) => context.run_diff(diff_arguments),
        Command::Log { name, machine, format } => {
            context.run_log(name.as_deref(), machine.as_deref(), format)
        }
        Command::Status { machine } => context.run_status(machine.as_deref()),
        Command::Export { format, machine } => context.run_export(machine.as_deref(), format),
        Command::Serve { port, measure, wait } => context.run_serve(port, measure, wait),
        Command::Init { directory } => context.run_init(directory.as_deref()),
        Command::Prune { dry_run, machine } => context.run_prune(machine.as_deref(), dry_run),
        Command::Completions { shell } => print_completions(shell),
        Command::ChildPeakMemory => print_child_peak_memory(),
    }
}

impl Context<'_> {
    fn run_build(&self, arguments: BuildArguments) -> Result<CommandOutcome, Diagnostics> {
        let output_path = arguments.output_directory.as_deref();
        if arguments.frozen {
            let machine_query = arguments.machine.as_deref();
            return Ok(commands::build::build_frozen(
                self.book_path,
                output_path,
                arguments.format,
                machine_query,
                self.observer,
            )?
            .into());
        }
        let remeasure = if arguments.force {
            RemeasurePolicy::Force
        } else if arguments.refresh {
            RemeasurePolicy::Refresh
        } else {
            RemeasurePolicy::Never
        };
        let options = BuildOptions {
            names: arguments.names,
            format: arguments.format,
            remeasure,
            trace_path: arguments.trace,
            ..self.create_options(arguments.wait)
        };
        let executor = self.create_executor()?;
        Ok(commands::build::build_book(self.book_path, output_path, &options, &executor, self.observer)?
            .into())
    }

    fn run_check(
        &self,
        machine_query: Option<&str>,
        allow_stale: bool,
    ) -> Result<CommandOutcome, Diagnostics> {
        Ok(commands::build::check_book(self.book_path, machine_query, allow_stale, self.observer)?.into())
    }

    fn run_embed(&self, arguments: &EmbedArguments) -> Result<CommandOutcome, Diagnostics> {
        let options = EmbedOptions {
            paths: &arguments.paths,
            image_directory: arguments.assets.as_deref(),
            machine_name: arguments.machine.as_deref(),
            is_check: arguments.check,
        };
        Ok(embed_files(self.book_path, &options, self.observer)?.into())
    }

    fn run_diff(&self, arguments: DiffArguments) -> Result<CommandOutcome, Diagnostics> {
        let output = if let Some([first, second]) = arguments.machines.as_deref() {
            commands::diff::diff_machines(&Project::open(self.book_path)?, first, second)?
        } else if arguments.measure {
            let options = BuildOptions { trace_path: arguments.trace, ..self.create_options(arguments.wait) };
            let executor = self.create_executor()?;
            let project = Project::open(self.book_path)?;
            commands::diff::measure_diff(&project, &arguments.revision, &options, &executor, self.observer)?
        } else {
            commands::diff::diff_revision(self.book_path, &arguments.revision, arguments.machine.as_deref())?
        };
        print_output(&diff::format_reports(&output, arguments.format))?;
        let has_failed = output.reports.iter().any(|report| {
            arguments.exit_code && report.has_changes()
                || arguments.fail_on.iter().any(|&outcome| report.has_outcome(outcome))
        });
        Ok(CommandOutcome { diagnostics: output.diagnostics, has_failed })
    }

    fn run_log(
        &self,
        name: Option<&str>,
        machine_query: Option<&str>,
        format: LogFormat,
    ) -> Result<CommandOutcome, Diagnostics> {
        let output = commands::log::read_log(&Project::open(self.book_path)?, name, machine_query)?;
        print_output(&match format {
            LogFormat::Text => log::format_text(&output.machines, name.is_some()),
            LogFormat::Json => log::format_json(&output.machines)?,
        })?;
        Ok(output.diagnostics.into())
    }

    fn run_status(&self, machine_query: Option<&str>) -> Result<CommandOutcome, Diagnostics> {
        let project = Project::open(self.book_path)?;
        let machines = commands::status::get_status(&project, machine_query, self.label)?;
        print_output(&status::format_status(&machines))?;
        Ok(CommandOutcome::default())
    }

    fn run_export(
        &self,
        machine_query: Option<&str>,
        format: ExportFormat,
    ) -> Result<CommandOutcome, Diagnostics> {
        let project = Project::open(self.book_path)?;
        let Export { evaluated_book, diagnostics } =
            commands::export::export_book(&project, machine_query, self.label)?;
        let data = export::ExportedData::from_chapters(
            &project.book,
            &evaluated_book,
            0..evaluated_book.chapters.len(),
        );
        let text = match format {
            ExportFormat::Json => {
                serde_json::to_string_pretty(&data).map_err(wrap_error("write JSON"))? + "\n"
            }
            ExportFormat::Yaml => serde_yaml::to_string(&data).map_err(wrap_error("write YAML"))?,
            ExportFormat::Csv => data.to_csv(),
        };
        print_output(&text)?;
        Ok(diagnostics.into())
    }

    fn run_serve(
        &self,
        port: u16,
        should_measure: bool,
        wait: WaitArguments,
    ) -> Result<CommandOutcome, Diagnostics> {
        let process_executor = self.create_executor()?;
        let executor = should_measure.then_some(&process_executor as &dyn Executor);
        commands::serve::serve_book(
            self.book_path,
            port,
            &self.create_options(wait),
            executor,
            self.observer,
        )?;
        Ok(CommandOutcome::default())
    }

    fn run_init(&self, directory: Option<&Path>) -> Result<CommandOutcome, Diagnostics> {
        let paths = commands::init::create_book(directory.unwrap_or(self.book_path))?;
        let message = format!("Created {}\nNext, in that directory: benchbook build", paths.join(", "));
        (self.observer)(Event::Message(&message));
        Ok(CommandOutcome::default())
    }

    fn run_prune(
        &self,
        machine_query: Option<&str>,
        is_dry_run: bool,
    ) -> Result<CommandOutcome, Diagnostics> {
        let paths = commands::prune::prune_records(self.book_path, machine_query, is_dry_run, self.observer)?;
        let all_paths = paths.records.iter().chain(&paths.figures);
        print_output(&all_paths.map(|path| replace_control_characters(path) + "\n").collect::<String>())?;
        let action = if is_dry_run { "Would remove" } else { "Removed" };
        let mut message = format!("{action} {}", format_count(paths.records.len(), "orphaned record"));
        if !paths.figures.is_empty() {
            message += &format!(" and {} of unused figures", format_count(paths.figures.len(), "file"));
        }
        (self.observer)(Event::Message(&message));
        Ok(CommandOutcome::default())
    }

    fn create_options(&self, wait: WaitArguments) -> BuildOptions {
        let label = self.label.map(str::to_owned);
        let max_wait = Seconds(wait.max_wait_seconds.into());
        BuildOptions { label, max_wait, ..BuildOptions::default() }.with_default_cache()
    }

    fn create_executor(&self) -> Result<ProcessExecutor> {
        Ok(ProcessExecutor::new(&Project::resolve_directory(self.book_path)?))
    }
}

fn print_completions(shell: clap_complete::Shell) -> Result<CommandOutcome, Diagnostics> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "benchbook", &mut script);
    print_output(&String::from_utf8_lossy(&script))?;
    Ok(CommandOutcome::default())
}

fn print_child_peak_memory() -> Result<CommandOutcome, Diagnostics> {
    let bytes =
        crate::platform::read_child_peak_memory().map_err(wrap_error("read the peak resident size"))?;
    print_output(&bytes.to_string())?;
    Ok(CommandOutcome::default())
}

fn print_output(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        // A reader such as `head` may close the pipe early, which is not an error.
        Err(cause) if cause.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.map_err(wrap_error("write the output")),
    }
}
