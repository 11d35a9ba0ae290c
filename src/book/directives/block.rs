//! The representation that `bench`, `run` and `xray` directives share.

use super::fence::Fence;
use super::options::{BlockOptions, Visibility};
use crate::diagnostic::{Result, error};
use crate::expression::{SweepPoint, format_entry_key};
use crate::languages::{Language, LanguageOption};
use crate::source::{MappedText, Span};

/// A directive that is executed, and whose results are stored in a record.
#[derive(Debug)]
pub(crate) struct Block {
    pub name: String,
    /// The opening fence.
    pub span: Span,
    pub kind: BlockKind,
    /// The code as the page displays it.
    pub displayed_code: String,
    /// The options above the first case.
    pub options: BlockOptions,
    /// The number of the chapter's setups that precede this block.
    pub setup_count: usize,
    /// A `run` has one case, and an `xray` has one for each function.
    pub cases: Vec<Case>,
}

/// What is done with a block's code.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BlockKind {
    /// It is timed.
    Bench,
    /// It is run once, and its output is recorded.
    Run,
    /// Its functions are disassembled.
    Xray(XraySpec),
}

/// The listings that an `xray` directive requests.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct XraySpec {
    /// The functions correspond line for line, so a selected line is highlighted in all of them.
    pub is_linked: bool,
    /// Names of the functions that are called to specialise the bytecode. Each adds a listing.
    pub warm: Vec<String>,
    /// The optimisation levels for compiled languages, such as `O2`. Each adds a listing.
    pub levels: Vec<String>,
}

/// A part of a block that runs in its own processes.
#[derive(Debug)]
pub(crate) struct Case {
    /// Empty if the block has no `case` marker.
    pub name: String,
    /// The name in charts and messages.
    pub label: String,
    pub span: Span,
    pub language: &'static dyn Language,
    /// The untimed code that precedes the body: the block's, then the case's own.
    pub prepare: MappedText,
    /// The code that is timed or run. For an `xray` it is the function's name.
    pub body: MappedText,
    /// The untimed code that follows the body.
    pub cleanup: MappedText,
    /// The block's options, combined with the case's own.
    pub options: BlockOptions,
}

impl Block {
    /// The language of each case.
    pub(crate) fn list_languages(&self) -> Vec<&'static dyn Language> {
        self.cases.iter().map(|case| case.language).collect()
    }

    /// Whether every case is among `skipped_keys`, the record keys of those whose `when` did not hold.
    pub(crate) fn is_skipped_in(&self, skipped_keys: &[String]) -> bool {
        !self.cases.is_empty() && self.cases.iter().all(|case| skipped_keys.contains(&case.get_record_key()))
    }

    pub(crate) fn is_hidden(&self) -> bool {
        self.options.show == Visibility::None
    }
}

impl Case {
    /// An unnamed case without preparation or cleanup. `label` defaults to the block's name.
    pub(super) fn new(
        fence: &Fence,
        label: Option<&str>,
        language: &'static dyn Language,
        body: MappedText,
        options: BlockOptions,
    ) -> Case {
        Case {
            name: String::new(),
            label: label.unwrap_or(fence.name).to_owned(),
            span: fence.span.clone(),
            language,
            prepare: body.slice_empty(),
            cleanup: body.slice_empty(),
            body,
            options,
        }
    }

    /// The case's key in a record. It is independent of the block's name, so a block can be renamed.
    pub(crate) fn get_record_key(&self) -> String {
        format_entry_key(&self.name, &SweepPoint::new())
    }

    /// Rejects options that the case's language would ignore.
    pub(super) fn check_language_options(&self) -> Result<()> {
        let check_option = |option: LanguageOption, is_set: bool| {
            if !is_set || self.language.supports_option(option) {
                return Ok(());
            }
            let message = format!("the option `{option}` is not supported for {}", self.language.get_name());
            Err(error(message).with_span(&self.span))
        };
        check_option(LanguageOption::Interpreter, self.options.python.is_some())?;
        check_option(LanguageOption::Flags, !self.options.flags.is_empty())?;
        check_option(LanguageOption::Memory, self.options.memory)
    }
}
