//! Warnings that are stored with a timing and shown beside it.

use serde::Serialize;

/// A condition that affects how a timing should be read. Records store the lowercase name.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, strum::Display, strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Caveat {
    /// Measured while other processes contended for the core.
    Busy,
    /// The results vary widely between processes.
    Unsteady,
    /// No slower than an empty statement.
    Trivial,
    /// The call returns before its work is done.
    Lazy,
    /// Later calls are far faster than the first.
    Cached,
    /// Every call runs a JIT compiler.
    Compiling,
    /// The input was prepared again before every call.
    Fresh,
}

impl Caveat {
    /// The explanation that pages and warnings show.
    pub(crate) fn get_description(self) -> &'static str {
        match self {
            Caveat::Busy => "the machine was busy, so the time may be too high and its interval is wide",
            Caveat::Unsteady => "processes disagreed, so the interval is wide",
            Caveat::Trivial => {
                "no slower than an empty statement or loop: the work was probably optimised away \
                 (pass the result to `keep`, where the language has it)"
            }
            Caveat::Lazy => {
                "the result is lazy (an iterator, a coroutine, a query or a pending array), so its work is not timed"
            }
            Caveat::Cached => {
                "later calls are far faster than the first, so this may be the time of a cache hit"
            }
            Caveat::Compiling => {
                "every call compiles a function, so this is mostly the compiler's time \
                 (create the function in the preparation, or use `once` to time compilation)"
            }
            Caveat::Fresh => "the call changes its input, so every call was given new input",
        }
    }

    /// Whether the timing may measure something other than what the author intended.
    pub(crate) fn affects_validity(self) -> bool {
        !matches!(self, Caveat::Fresh | Caveat::Unsteady)
    }
}
