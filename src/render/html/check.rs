//! Finds the errors of the HTML format that can be found without rendering a page.

use super::math::convert_tex;
use super::theme::Theme;
use crate::book::{Book, Chapter, Node, Placeholder, TextSegment, split_at_markers};
use crate::diagnostic::{Diagnostics, Result};
use crate::files::FileTree;
use crate::references::{References, read_asset, visit_displayed_nodes};
use pulldown_cmark::{Event, Tag, TagEnd};
use rayon::prelude::*;

/// Checks that the templates parse, that the theme's files and the assets can be read, and that all TeX
/// is valid. Each error is returned as `render_site` would return it.
///
/// Errors that arise only when a template is executed, such as an undefined variable, are not found.
pub(crate) fn check_inputs(book: &Book, tree: &FileTree, references: &References) -> Result<Diagnostics> {
    Theme::load(tree)?;
    for path in &references.assets {
        read_asset(tree, path)?;
    }
    Ok(Diagnostics(book.chapters.par_iter().flat_map_iter(|chapter| check_math(chapter).0).collect()))
}

fn check_math(chapter: &Chapter) -> Diagnostics {
    let mut diagnostics = Diagnostics::default();
    // The alternative text of an image shows its TeX unconverted.
    let mut image_depth = 0;
    visit_displayed_nodes(chapter, |node| match node {
        Node::Spanned(Event::Start(Tag::Image { .. }), _) => image_depth += 1,
        Node::Markdown(Event::End(TagEnd::Image)) => image_depth -= 1,
        Node::Markdown(Event::Text(text)) if image_depth == 0 => {
            for piece in split_at_markers(text) {
                if let TextSegment::Placeholder(index) = piece
                    && let Some(Placeholder::Math { tex, display, .. }) = chapter.placeholders.get(index)
                {
                    diagnostics.collect_error(convert_tex(tex, *display));
                }
            }
        }
        // The traversal also visits the text inside floats and directives.
        Node::Markdown(_)
        | Node::Spanned(..)
        | Node::Listing { .. }
        | Node::Float { .. }
        | Node::Directive(_)
        | Node::SolutionStart
        | Node::SolutionEnd => {}
    });
    diagnostics
}
