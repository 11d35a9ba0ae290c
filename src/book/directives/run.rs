//! The `run` directive: code that is run once to record its output.

use super::block::{Block, BlockKind, Case};
use super::context::DirectiveContext;
use super::fence::Fence;
use super::options::OptionScope;
use super::sections::Sections;
use crate::diagnostic::Result;
use crate::languages::Language;
use crate::source::MappedText;

/// A `run` block whose figures have a number. `P` is the type of parsed Markdown.
#[derive(Debug)]
pub(crate) struct CaptionedRun<P> {
    /// The index into the chapter's blocks.
    pub block_index: usize,
    pub caption: P,
    /// The alternative text.
    pub alt: P,
}

impl<P: Default> CaptionedRun<P> {
    /// Adds `block` to the chapter.
    pub(super) fn new(block: Block, context: &mut dyn DirectiveContext<P>) -> Result<Self> {
        let caption = context.parse_markdown_field(block.options.figure.caption.as_ref())?;
        let alt = context.parse_markdown_field(block.options.figure.alt.as_ref())?;
        Ok(CaptionedRun { block_index: context.add_block(block), caption, alt })
    }
}

pub(crate) fn parse_run(
    fence: &Fence,
    language: &'static dyn Language,
    code: &MappedText,
    setup_count: usize,
) -> Result<Block> {
    let sections = Sections::split(code, language.get_option_prefix())?;
    let options = sections.parse_untimed_options(OptionScope::Run)?;
    let case =
        Case::new(fence, sections.header.label.as_deref(), language, sections.header.code, options.clone());
    case.check_language_options()?;
    Ok(Block {
        name: fence.name.to_owned(),
        span: fence.span.clone(),
        kind: BlockKind::Run,
        displayed_code: sections.displayed_code,
        options,
        setup_count,
        cases: vec![case],
    })
}
