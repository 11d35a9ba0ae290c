//! Turns evaluated books and their resolved references into output files.
//!
//! Each output format has its own directory. The other modules are shared, and depend on no format.

mod chart;
mod clock;
mod escape;
mod estimates;
pub(crate) mod export;
pub(crate) mod html;
pub(crate) mod markdown;
mod raw_html;
mod stamp;
mod urls;

use crate::diagnostic::Result;

/// Receives each output file as its path from the site's root and its content.
pub(crate) type FileSink<'a> = &'a (dyn Fn(&str, &[u8]) -> Result<()> + Sync);
