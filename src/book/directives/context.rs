//! The interface through which directives call back into the parser of their chapter.

use super::block::Block;
use super::setup::Setup;
use crate::diagnostic::Result;
use crate::source::MappedText;
use crate::yaml::Node;

/// The chapter that is being parsed. `P` is the type of parsed Markdown.
pub(crate) trait DirectiveContext<P: Default> {
    /// Parses one line of inline Markdown, such as a caption. HTML tags in it are treated as text.
    fn parse_inline(&mut self, text: &MappedText) -> P;
    /// Creates inline maths from `tex`.
    fn create_math(&mut self, tex: MappedText) -> P;
    /// The number of setups that have been added.
    fn count_setups(&self) -> usize;
    /// Adds `setup` to the chapter, and returns its index.
    fn add_setup(&mut self, setup: Setup) -> usize;
    /// Adds `block` to the chapter, and returns its index.
    fn add_block(&mut self, block: Block) -> usize;

    /// Parses an optional YAML field as inline Markdown. The result is empty if the field is absent.
    fn parse_markdown_field(&mut self, field: Option<&Node>) -> Result<P> {
        match field {
            Some(node) => Ok(self.parse_inline(node.as_text()?)),
            None => Ok(P::default()),
        }
    }
}
