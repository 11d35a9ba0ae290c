//! The names of a chapter that are evaluated on first use.

use crate::book::{Chapter, Definition, Directive, Estimates};
use crate::source::Span;

/// The source of a name that is evaluated on first use.
#[derive(Clone, Copy)]
pub(super) enum Declaration<'a> {
    Model(&'a Definition),
    Estimates(&'a Estimates),
}

impl<'a> Declaration<'a> {
    pub(super) fn get_name(self) -> &'a str {
        match self {
            Declaration::Model(definition) => &definition.name,
            Declaration::Estimates(table) => &table.name,
        }
    }

    pub(super) fn get_span(self) -> &'a Span {
        match self {
            Declaration::Model(definition) => &definition.span,
            Declaration::Estimates(table) => &table.span,
        }
    }
}

/// The declarations of `chapter`, in source order.
pub(super) fn list_declarations(chapter: &Chapter) -> Vec<Declaration<'_>> {
    let mut declarations = Vec::new();
    for directive in chapter.iter_directives() {
        match directive {
            Directive::Model { definitions, .. } => {
                declarations.extend(definitions.iter().map(Declaration::Model))
            }
            Directive::Estimates(table) => declarations.push(Declaration::Estimates(table)),
            Directive::Setup(_)
            | Directive::Block(_)
            | Directive::CaptionedRun(_)
            | Directive::Chart(_)
            | Directive::Plot(_)
            | Directive::Table(_) => {}
        }
    }
    declarations
}
