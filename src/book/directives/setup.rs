//! The `setup` directive: untimed code that the later blocks of a chapter share.

use super::options::{BlockOptions, OptionScope};
use super::sections::Sections;
use crate::diagnostic::Result;
use crate::languages::Language;
use crate::source::MappedText;

/// Code that runs before each later block of the same language in its chapter.
#[derive(Debug)]
pub(crate) struct Setup {
    pub language: &'static dyn Language,
    /// The code without option lines.
    pub code: MappedText,
    /// The code as the page displays it.
    pub displayed_code: String,
    pub options: BlockOptions,
}

pub(crate) fn parse_setup(language: &'static dyn Language, code: &MappedText) -> Result<Setup> {
    let sections = Sections::split(code, language.get_option_prefix())?;
    let options = sections.parse_untimed_options(OptionScope::Setup)?;
    Ok(Setup { language, code: sections.header.code, displayed_code: sections.displayed_code, options })
}
