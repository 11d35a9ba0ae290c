//! The toolchains that one command uses for one book.

use crate::book::{Block, Book, Case, Config};
use crate::diagnostic::Result;
use crate::files::RootDirectory;
use crate::languages::{
    self, DiscoveryContext, LANGUAGES, Language, LanguageOption, MACHINE_NAME_LANGUAGE, Toolchain,
    ToolchainAccess,
};
use crate::layout::CHAPTERS_DIRECTORY;
use crate::source::MappedText;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

/// The name by which a case selects the interpreter that it would get anyway.
const DEFAULT_INTERPRETER_NAME: &str = "default";

/// Finds each toolchain at most once, and only when it is needed.
pub(crate) struct Toolchains<'a> {
    context: DiscoveryContext<'a>,
    results: Mutex<HashMap<ToolchainId, Result<Arc<dyn Toolchain>>>>,
}

#[derive(PartialEq, Eq, Hash)]
struct ToolchainId {
    language: &'static dyn Language,
    interpreter_name: Option<String>,
}

impl<'a> Toolchains<'a> {
    pub(crate) fn new(book_root: &RootDirectory, config: &Config, access: ToolchainAccess<'a>) -> Self {
        let context = DiscoveryContext {
            book_root: book_root.clone(),
            chapters_directory: CHAPTERS_DIRECTORY,
            default_interpreter: config.python.clone(),
            named_interpreters: config.named_interpreters.clone(),
            crates: config.crates.clone(),
            access,
            trusts_caches: true,
        };
        Toolchains { context, results: Mutex::default() }
    }

    pub(super) fn trusts_caches(&self) -> bool {
        self.context.trusts_caches
    }

    /// Makes every toolchain compile and install again, as `--force` does.
    pub(crate) fn distrust_caches(&mut self) {
        self.context.trusts_caches = false;
    }

    /// The interpreter's part of the machine's name, such as `cpython 3.11`, if `book` has code that needs it.
    pub(crate) fn find_machine_interpreter(&self, book: &Book) -> Result<Option<String>> {
        if !uses_language(book, MACHINE_NAME_LANGUAGE) {
            return Ok(None);
        }
        match self.find_toolchain(MACHINE_NAME_LANGUAGE, None) {
            Ok(toolchain) => Ok(toolchain.get_series()),
            Err(diagnostic) => languages::find_base_python_series(&self.context)?.ok_or(diagnostic).map(Some),
        }
    }

    /// Whether `build` has something to install for `block`, or has failed to.
    pub(crate) fn awaits_installation(&self, block: &Block) -> bool {
        let mut cases = block.cases.iter().filter(|case| case.language.has_packages());
        cases.any(|case| match self.find_toolchain(case.language, case.options.python.as_ref()) {
            Ok(toolchain) => toolchain.check_installation().is_err(),
            Err(_) => self.context.is_read_only(),
        })
    }

    /// `interpreter_option` is the case's choice among the interpreters in book.yaml, if any.
    pub(super) fn find_toolchain(
        &self,
        language: &'static dyn Language,
        interpreter_option: Option<&MappedText>,
    ) -> Result<Arc<dyn Toolchain>> {
        let interpreter_name = resolve_interpreter_name(language, interpreter_option);
        let id = ToolchainId { language, interpreter_name: interpreter_name.map(|name| name.text.clone()) };
        let mut results = self.results.lock().expect("no thread panics while it holds the lock");
        results.entry(id).or_insert_with(|| language.find_toolchain(&self.context, interpreter_name)).clone()
    }

    /// The version of the tool or package that a `when` condition calls `name`, if it is installed. The
    /// packages of the language of `case` take precedence.
    pub(super) fn find_version(&self, name: &str, case: &Case) -> Option<String> {
        let find_toolchain = |language| self.find_toolchain(language, case.options.python.as_ref()).ok();
        if let Some(&language) = LANGUAGES.iter().find(|language| language.get_tool_name() == name) {
            return Some(find_toolchain(language)?.get_version().to_owned());
        }
        let own_language = case.language.has_packages().then_some(case.language);
        own_language
            .into_iter()
            .chain(list_languages_with_packages())
            .filter_map(find_toolchain)
            .find_map(|toolchain| toolchain.get_package_version(name).map(str::to_owned))
    }
}

/// Returns `interpreter_option` if it applies to `language` and selects other than the default.
pub(super) fn resolve_interpreter_name<'a>(
    language: &dyn Language,
    interpreter_option: Option<&'a MappedText>,
) -> Option<&'a MappedText> {
    interpreter_option.filter(|name| {
        language.supports_option(LanguageOption::Interpreter) && name.text != DEFAULT_INTERPRETER_NAME
    })
}

fn list_languages_with_packages() -> impl Iterator<Item = &'static dyn Language> {
    LANGUAGES.iter().copied().filter(|language| language.has_packages())
}

fn uses_language(book: &Book, language: &'static dyn Language) -> bool {
    book.iter_blocks().any(|(_, block)| block.cases.iter().any(|case| case.language == language))
}
