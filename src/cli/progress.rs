//! Prints events to standard error: as a progress bar on a terminal, and otherwise as plain lines.

use super::diff;
use crate::commands::{BlockOutcome, Event};
use crate::diagnostic::{Diagnostics, replace_control_characters};
use crate::units::Seconds;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::{IsTerminal, Write};
use std::sync::Mutex;

const BAR_STEPS_PER_BLOCK: u64 = 100;
/// A shorter build needs no estimate.
const MIN_ANNOUNCED_TIME: Seconds = Seconds(10.0);
/// Diagnostics beyond this number are counted but not printed.
const MAX_PRINTED_DIAGNOSTICS: usize = 50;

/// The observer that the command-line interface passes to commands.
#[derive(Default)]
pub(crate) struct ProgressReporter {
    /// Present while a block is measured, if standard error is a terminal.
    current_block: Mutex<Option<BlockProgress>>,
    /// The estimate for the block that starts next.
    remaining_time: Mutex<Option<Seconds>>,
}

struct BlockProgress {
    bar: ProgressBar,
    /// The position of `bar` at which the block starts.
    start_position: u64,
    /// Why the block is measured.
    reason: String,
}

impl ProgressReporter {
    pub(crate) fn handle_event(&self, event: Event) {
        let mut current_block = self.current_block.lock().expect("the mutex is not poisoned");
        match event {
            Event::Message(message) => print_line(&replace_control_characters(message)),
            Event::BlockStarted { title, reason, index, block_count } => {
                let remaining_time = self.remaining_time.lock().expect("the mutex is not poisoned").take();
                *current_block = start_block(title, reason, index, block_count, remaining_time);
            }
            Event::TimeEstimated { remaining, is_total } => {
                if is_total && remaining >= MIN_ANNOUNCED_TIME {
                    print_line(&format!("Measuring should take about {}", format_duration(remaining)));
                }
                *self.remaining_time.lock().expect("the mutex is not poisoned") = Some(remaining);
            }
            Event::BlockProgressed(fraction) => {
                if let Some(block) = &*current_block {
                    block
                        .bar
                        .set_position(block.start_position + (fraction * BAR_STEPS_PER_BLOCK as f64) as u64);
                }
            }
            Event::BlockFinished { title, outcome, elapsed } => {
                finish_block(current_block.take(), title, outcome, elapsed)
            }
            Event::MachineAdded { report, reference_name, has_plots } => {
                print_line(&diff::format_new_machine(report, reference_name, has_plots))
            }
            Event::DiagnosticsReported(diagnostics) => print_diagnostics(diagnostics),
        }
    }
}

/// Shows a progress bar and returns it, or prints a line if standard error is not a terminal.
fn start_block(
    title: &str,
    reason: &str,
    index: usize,
    block_count: usize,
    remaining_time: Option<Seconds>,
) -> Option<BlockProgress> {
    let counter = format!("{}/{block_count}", index + 1);
    let description = replace_control_characters(&format!("{title} ({reason})"));
    if !std::io::stderr().is_terminal() {
        print_line(&format!("[{counter}] Measuring {description}"));
        return None;
    }
    // The bar has no steady tick, because drawing during a batch would disturb the measurement.
    let style =
        ProgressStyle::with_template("{bar:24.cyan/dim} {prefix} {wide_msg}").expect("the template is valid");
    let prefix = counter + &remaining_time.map_or_default(|time| format!(", {} left", format_duration(time)));
    let bar =
        ProgressBar::new(block_count as u64 * BAR_STEPS_PER_BLOCK).with_style(style).with_prefix(prefix);
    let start_position = index as u64 * BAR_STEPS_PER_BLOCK;
    bar.set_position(start_position);
    bar.set_message(description);
    Some(BlockProgress { bar, start_position, reason: reason.to_owned() })
}

/// Rounds as far as an estimate deserves.
fn format_duration(Seconds(seconds): Seconds) -> String {
    if seconds < 90.0 {
        format!("{} s", (seconds / 5.0).ceil() * 5.0)
    } else {
        format!("{:.0} min", seconds / 60.0)
    }
}

fn finish_block(progress: Option<BlockProgress>, title: &str, outcome: BlockOutcome, elapsed: Seconds) {
    let summary = format!("{outcome}, {:.1} s", elapsed.0);
    match progress {
        Some(BlockProgress { bar, reason, .. }) => {
            bar.finish_and_clear();
            print_line(&replace_control_characters(&format!("{title} ({reason}): {summary}")));
        }
        None => print_line(&format!("      {summary}")),
    }
}

/// Prints warnings and then errors, so that the errors stay on the screen. Warnings are truncated first.
fn print_diagnostics(diagnostics: &Diagnostics) {
    let (mut errors, mut warnings): (Vec<_>, Vec<_>) =
        diagnostics.0.iter().partition(|diagnostic| diagnostic.is_error());
    errors.truncate(MAX_PRINTED_DIAGNOSTICS);
    warnings.truncate(MAX_PRINTED_DIAGNOSTICS - errors.len());
    let mut texts: Vec<String> =
        warnings.iter().chain(&errors).map(|diagnostic| diagnostic.render(true)).collect();
    texts.dedup();
    for text in texts {
        print_line(&format!("\n{text}"));
    }
    let omitted_count = diagnostics.0.len().saturating_sub(MAX_PRINTED_DIAGNOSTICS);
    if omitted_count > 0 {
        print_line(&format!("\n… and {omitted_count} more"));
    }
}

fn print_line(text: &str) {
    writeln!(anstream::stderr(), "{text}").ok();
}
