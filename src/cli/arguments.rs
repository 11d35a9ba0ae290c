//! The command-line arguments. The doc comments of commands and fields are the text of `--help`.

use crate::commands::OutputFormat;
use clap::{Args, Parser, Subcommand, ValueEnum};
use std::path::PathBuf;

/// Builds a site from Markdown chapters whose numbers are measured, not typed.
#[derive(Parser)]
#[command(
    version,
    after_help = "Only build (without --frozen), diff --measure and serve --measure run the book's code."
)]
pub(crate) struct Arguments {
    /// The directory that contains chapters/
    #[arg(long, global = true, default_value = ".", value_name = "DIR")]
    pub book: PathBuf,
    /// A suffix for this machine's name, to keep its records separate
    #[arg(long, global = true, env = "BENCHBOOK_LABEL")]
    pub label: Option<String>,
    #[command(subcommand)]
    pub command: Command,
}

/// The subcommands.
#[derive(Subcommand)]
pub(crate) enum Command {
    /// Measure what is missing or stale on this machine, then render the site
    Build(BuildArguments),
    /// Verify records, claims and links, and write nothing
    Check {
        /// List stale blocks as awaiting measurement, without failing
        #[arg(long)]
        allow_stale: bool,
        /// The machine to treat as published
        #[arg(long)]
        machine: Option<String>,
    },
    /// Fill the markers in Markdown files with values, tables and figures from the records
    Embed(EmbedArguments),
    /// Compare the numbers with a git revision, or between two machines
    Diff(DiffArguments),
    /// Show the history of timings and model values, from git
    Log {
        /// Only this chapter, block, block.case or value
        name: Option<String>,
        /// Only this machine
        #[arg(long)]
        machine: Option<String>,
        #[arg(long, value_enum, default_value = "text")]
        format: LogFormat,
    },
    /// List the machines, and the blocks that are stale, missing or orphaned
    Status {
        /// Only this machine
        #[arg(long)]
        machine: Option<String>,
    },
    /// Print timings, model values and estimates, in seconds and bytes
    Export {
        #[arg(long, value_enum, default_value = "json")]
        format: ExportFormat,
        /// The machine to export [default: this one]
        #[arg(long)]
        machine: Option<String>,
    },
    /// Preview the book on this computer, reloading on every save
    Serve {
        /// The port to listen on; 0 selects a free port
        #[arg(long, default_value_t = 3000)]
        port: u16,
        /// Also measure blocks as they change
        #[arg(long)]
        measure: bool,
        #[command(flatten)]
        wait: WaitArguments,
    },
    /// Create a starter book
    Init {
        /// The directory of the new book [default: the --book directory]
        #[arg(value_name = "DIR")]
        directory: Option<PathBuf>,
    },
    /// Remove records that belong to no block
    Prune {
        /// Only list them
        #[arg(long)]
        dry_run: bool,
        /// Only this machine's records
        #[arg(long)]
        machine: Option<String>,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the peak resident size of this process's children, for the shell worker
    #[command(hide = true)]
    ChildPeakMemory,
}

/// The arguments of `build`.
#[derive(Args)]
pub(crate) struct BuildArguments {
    /// Measure only these chapters or blocks
    #[arg(value_name = "NAME")]
    pub names: Vec<String>,
    /// The output directory [default: site/ in the book]
    #[arg(long = "out", value_name = "DIR")]
    pub output_directory: Option<PathBuf>,
    #[arg(long, value_enum, default_value = "html")]
    pub format: OutputFormat,
    /// Measure again, and keep the numbers that are confirmed
    #[arg(long)]
    pub refresh: bool,
    /// Measure again, and replace every number
    #[arg(long)]
    pub force: bool,
    /// Render the published machine from its records, and run nothing
    #[arg(long, conflicts_with_all = ["names", "refresh", "force", "trace"])]
    pub frozen: bool,
    /// Write every batch and probe reading to this file, as JSON Lines
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    /// With --frozen: the machine to publish
    #[arg(long, requires = "frozen")]
    pub machine: Option<String>,
    #[command(flatten)]
    pub wait: WaitArguments,
}

/// The arguments of `embed`.
#[derive(Args)]
pub(crate) struct EmbedArguments {
    /// Files that contain `<!-- benchbook: a.md {{ x }} -->` or `<!-- benchbook: a.md#name -->`, each closed by `<!-- /benchbook -->`
    #[arg(required = true, value_name = "FILE")]
    pub paths: Vec<PathBuf>,
    /// Write nothing, and fail if a file is out of date or an embedded claim is false
    #[arg(long)]
    pub check: bool,
    /// The directory for images [default: benchbook-assets/ beside each file]
    #[arg(long, value_name = "DIR")]
    pub assets: Option<PathBuf>,
    /// The machine to treat as published
    #[arg(long)]
    pub machine: Option<String>,
}

/// The arguments of `diff`.
#[derive(Args)]
pub(crate) struct DiffArguments {
    /// Compare the working tree with the merge base of REV and HEAD, or two revisions as A..B
    #[arg(default_value = "HEAD", value_name = "REV")]
    pub revision: String,
    /// Compare these two machines instead
    #[arg(long, num_args = 2, value_names = ["A", "B"], conflicts_with_all = ["revision", "measure", "machine"])]
    pub machines: Option<Vec<String>>,
    /// Only this machine
    #[arg(long, conflicts_with = "measure")]
    pub machine: Option<String>,
    /// Time the old and new code of changed blocks here, and store nothing
    #[arg(long)]
    pub measure: bool,
    #[arg(long, value_enum, default_value = "text")]
    pub format: DiffFormat,
    /// Exit with 1 if anything changed
    #[arg(long)]
    pub exit_code: bool,
    /// Exit with 1 for just these outcomes, separated by commas
    #[arg(long, value_enum, value_delimiter = ',', value_name = "OUTCOMES", conflicts_with = "exit_code")]
    pub fail_on: Vec<crate::compare::Outcome>,
    /// With --measure: write every batch and probe reading to this file, as JSON Lines
    #[arg(long, value_name = "FILE", requires = "measure")]
    pub trace: Option<PathBuf>,
    #[command(flatten)]
    pub wait: WaitArguments,
}

/// The option that every command that measures has.
#[derive(Args)]
pub(crate) struct WaitArguments {
    /// How long to wait for a quiet machine before marking timings busy
    #[arg(long = "patience", env = "BENCHBOOK_PATIENCE", default_value_t = 30, value_name = "SECONDS")]
    pub max_wait_seconds: u32,
}

/// The output formats of `diff`.
#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum DiffFormat {
    Text,
    Markdown,
    Json,
}

/// The output formats of `log`.
#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum LogFormat {
    Text,
    Json,
}

/// The output formats of `export`.
#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum ExportFormat {
    Json,
    Csv,
    Yaml,
}
