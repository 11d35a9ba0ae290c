//! One entry in the history of a timing or a value. Its serialised form is an item of `log --format json`.

use crate::compare::{Ratio, Verdict};
use serde::Serialize;
use std::sync::Arc;

/// A commit that changed a number.
#[derive(Serialize)]
pub(crate) struct CommitSummary {
    #[serde(rename = "commit")]
    pub id: String,
    pub date: String,
    #[serde(skip)]
    pub subject: String,
}

/// A number at one commit, compared with the entry before it.
#[derive(Serialize)]
pub(crate) struct HistoryPoint {
    #[serde(flatten)]
    pub commit: Arc<CommitSummary>,
    pub value: f64,
    pub low: f64,
    pub high: f64,
    /// `added` if the number did not exist before.
    pub verdict: Verdict,
    /// May be absent unless the verdict is significant.
    #[serde(skip)]
    pub ratio: Option<Ratio>,
    #[serde(rename = "cause")]
    pub causes: Vec<String>,
}
