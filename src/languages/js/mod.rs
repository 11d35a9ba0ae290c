//! The `js` language.

mod generate;
mod install;
mod node;
mod packages;
mod source;

use super::discovery::DiscoveryContext;
use super::interface::{Grammar, Language, LanguageOption, SoftwareDescription, Toolchain};
use crate::diagnostic::Result;
use crate::memory_kind::MemoryKind;
use crate::source::MappedText;
use include_dir::{Dir, include_dir};
use std::sync::Arc;

static WORKER_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/languages/js/worker");

/// JavaScript, as an ES module in Node.js.
pub(crate) struct JavaScript;

impl Language for JavaScript {
    fn get_name(&self) -> &'static str {
        "js"
    }

    fn get_aliases(&self) -> &'static [&'static str] {
        &["javascript"]
    }

    fn get_option_prefix(&self) -> &'static str {
        "//|"
    }

    fn supports_option(&self, option: LanguageOption) -> bool {
        option == LanguageOption::Memory
    }

    fn get_memory_kind(&self) -> MemoryKind {
        MemoryKind::Resident
    }

    fn supports_xray(&self) -> bool {
        false
    }

    fn describe_listing(&self, name: &str) -> String {
        name.to_owned()
    }

    fn get_grammar(&self) -> Grammar {
        Grammar {
            parser: tree_sitter_javascript::LANGUAGE.into(),
            highlight_query: tree_sitter_javascript::HIGHLIGHT_QUERY,
            listing_aliases: &["mjs", "cjs"],
        }
    }

    fn get_tool_name(&self) -> &'static str {
        "node"
    }

    fn describe_tool(&self, name: &str, version: &str) -> Option<SoftwareDescription> {
        if name == self.get_tool_name() {
            return Some(SoftwareDescription { is_secondary: false, text: format!("Node.js {version}") });
        }
        let package_name = name.strip_prefix(packages::RECORD_PREFIX)?;
        Some(SoftwareDescription { is_secondary: true, text: format!("{package_name} {version}") })
    }

    fn find_toolchain(
        &self,
        context: &DiscoveryContext,
        _: Option<&MappedText>,
    ) -> Result<Arc<dyn Toolchain>> {
        Ok(Arc::new(node::find_node(context)?))
    }

    fn has_packages(&self) -> bool {
        true
    }

    fn get_worker_files(&self) -> &'static Dir<'static> {
        &WORKER_FILES
    }

    fn has_worker_clock(&self) -> bool {
        true
    }

    fn has_tiered_compiler(&self) -> bool {
        true
    }

    fn get_clock_functions(&self) -> &'static [&'static str] {
        &["performance.now", "Date.now", "hrtime"]
    }
}
