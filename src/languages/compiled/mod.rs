//! The toolchain of every language that compiles a case into an executable.
//!
//! Such a language implements `CompiledLanguage`, and returns `find_compiler` from `find_toolchain`.

mod assembly;
mod cache;
mod compilation;
mod compiler;
mod interface;
mod messages;
mod xray;

pub(super) use compiler::{CompilerSearch, find_compiler};
pub(super) use interface::CompiledLanguage;
