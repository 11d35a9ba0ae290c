//! Compares two evaluated books, and gives a verdict on each timing, value, claim and output.

mod books;
mod causes;
mod chapters;
mod outcome;
mod pairing;
mod records;
mod report;
mod verdict;

pub(crate) use books::{ComparisonSide, compare_books};
pub(crate) use causes::{RecordInputs, list_case_causes};
pub(crate) use outcome::Outcome;
pub(crate) use pairing::{BlockIdentity, pair_blocks, pair_identities};
pub(crate) use records::is_confirmed;
pub(crate) use report::{AwaitingBlock, ClaimChange, OutputChange, ValueChange};
pub use report::{ComparisonReport, TimingChange};
pub(crate) use verdict::{ComparisonKind, ComparisonRule, Ratio, Verdict};
