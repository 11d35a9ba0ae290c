//! Decides what to measure: compares each block's cache key with the stored records, and turns blocks
//! into jobs for this machine's toolchains.

mod cache_status;
mod case_keys;
mod environment;
mod job;
mod key;
mod toolchains;

pub(crate) use cache_status::{BlockStatus, CacheStatus, Freshness};
pub(crate) use case_keys::CaseKeys;
pub(crate) use environment::{
    check_environment, collect_method_version, collect_task_versions, compute_receipt_name,
    describe_environment_changes, identify_toolchain,
};
pub(crate) use job::Job;
pub use job::Task;
pub(crate) use toolchains::Toolchains;
