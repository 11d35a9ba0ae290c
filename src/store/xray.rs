//! The stored result of an `xray` directive: a function's source with its bytecode or assembly.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

/// The source and disassembly of one function.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Xray {
    pub(crate) source: String,
    /// Keyed by `plain` or a `warm` function for Python, and by optimisation level for compiled code.
    pub(crate) listings: IndexMap<String, Listing>,
    /// The first steps of one traced call.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) steps: Vec<Step>,
}

/// One disassembly of a function.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Listing {
    /// Indices of the first and last instruction of the first innermost loop.
    #[serde(rename = "repeats", default, skip_serializing_if = "Option::is_none")]
    pub loop_bounds: Option<(usize, usize)>,
    pub instructions: Vec<Instruction>,
}

impl Listing {
    /// The instructions of one iteration of the loop, without labels.
    pub(crate) fn get_loop_body(&self) -> Option<Vec<&Instruction>> {
        let (first, last) = self.loop_bounds?;
        let body = self.instructions.get(first..=last)?;
        Some(body.iter().filter(|instruction| !instruction.is_label()).collect())
    }
}

/// One instruction or label of a listing, stored as `LINE | TEXT`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Instruction {
    /// Line number in the function's source, from 1, or 0 if the instruction has no source line.
    pub line: usize,
    pub text: String,
}

impl Instruction {
    pub(crate) fn is_label(&self) -> bool {
        self.text.ends_with(':')
    }
}

/// The state of a traced call before one instruction, stored as `INSTRUCTION | VARIABLES`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Step {
    /// Index of the next instruction in the `plain` listing.
    pub instruction: usize,
    pub variables: String,
}

fn parse_numbered_line(line: &str) -> Result<(usize, String), &'static str> {
    let (number, text) = line.split_once(" |").ok_or("expected `NUMBER | TEXT`")?;
    Ok((number.parse().map_err(|_| "expected a number before `|`")?, text.trim_start().to_owned()))
}

impl TryFrom<String> for Instruction {
    type Error = &'static str;

    fn try_from(line: String) -> Result<Self, Self::Error> {
        parse_numbered_line(&line).map(|(line, text)| Instruction { line, text })
    }
}

impl TryFrom<String> for Step {
    type Error = &'static str;

    fn try_from(line: String) -> Result<Self, Self::Error> {
        parse_numbered_line(&line).map(|(instruction, variables)| Step { instruction, variables })
    }
}

impl From<Instruction> for String {
    fn from(instruction: Instruction) -> String {
        format!("{} | {}", instruction.line, instruction.text)
    }
}

impl From<Step> for String {
    fn from(step: Step) -> String {
        format!("{} | {}", step.instruction, step.variables)
    }
}
