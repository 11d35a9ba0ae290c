//! The `bench` directive: code that is timed, optionally in several cases.

use super::block::{Block, BlockKind, Case};
use super::fence::Fence;
use super::options::{BlockOptions, OptionScope};
use super::sections::{Section, Sections};
use crate::diagnostic::{Result, error};
use crate::languages::Language;
use crate::source::{MappedText, Span};

pub(crate) fn parse_bench(
    fence: &Fence,
    language: &'static dyn Language,
    code: &MappedText,
    setup_count: usize,
) -> Result<Block> {
    let sections = Sections::split(code, language.get_option_prefix())?;
    let options = BlockOptions::default().extend_from(&sections.header.options, OptionScope::Bench)?;
    let cases = if sections.cases.is_empty() {
        vec![parse_unnamed_case(fence, &sections.header, language, &options)?]
    } else {
        parse_named_cases(&sections, language, &options)?
    };
    cases.iter().try_for_each(Case::check_language_options)?;
    Ok(Block {
        name: fence.name.to_owned(),
        span: fence.span.clone(),
        kind: BlockKind::Bench,
        displayed_code: sections.displayed_code,
        options,
        setup_count,
        cases,
    })
}

/// The only case of a block without `case` markers.
fn parse_unnamed_case(
    fence: &Fence,
    header: &Section,
    language: &'static dyn Language,
    options: &BlockOptions,
) -> Result<Case> {
    let body = get_timed_code(header, fence.span)?;
    Ok(Case {
        prepare: concatenate_code(header, &[header.prepare.as_ref()]),
        cleanup: concatenate_code(header, &[header.cleanup.as_ref()]),
        ..Case::new(fence, header.label.as_deref(), language, body, options.clone())
    })
}

fn parse_named_cases(
    sections: &Sections,
    language: &'static dyn Language,
    block_options: &BlockOptions,
) -> Result<Vec<Case>> {
    let header = &sections.header;
    if header.prepare.is_some() {
        return Err(
            error("`timed` must be inside a case").with_hint("code above the first case is never timed")
        );
    }
    let shared_cleanup = find_shared_cleanup(&sections.cases);
    let mut cases: Vec<Case> = Vec::new();
    for section in &sections.cases {
        let name = &section.name.text;
        let span = section.name.get_span();
        if let Some(first) = cases.iter().find(|case| case.name == *name) {
            return Err(error(format!("the case `{name}` is defined twice"))
                .with_labeled_span(&span, "again here")
                .with_labeled_span(&first.span, "first here"));
        }
        let cleanup = shared_cleanup.or(section.cleanup.as_ref());
        cases.push(Case {
            name: name.clone(),
            label: section.label.clone().unwrap_or_else(|| name.clone()),
            language,
            prepare: concatenate_code(header, &[Some(&header.code), section.prepare.as_ref()]),
            body: get_timed_code(section, &span)?,
            cleanup: concatenate_code(header, &[cleanup, header.cleanup.as_ref()]),
            options: block_options.clone().extend_from(&section.options, OptionScope::Case)?,
            span,
        });
    }
    Ok(cases)
}

/// The last case's cleanup, if it applies to every case.
///
/// It does if no other case has a cleanup and the last case has no preparation of its own, because it can
/// then only undo the block's shared preparation.
fn find_shared_cleanup(cases: &[Section]) -> Option<&MappedText> {
    let (last, others) = cases.split_last()?;
    let is_shared = last.prepare.is_none() && others.iter().all(|case| case.cleanup.is_none());
    last.cleanup.as_ref().filter(|_| is_shared)
}

/// Concatenates the `parts` that are present. An empty result is located at the start of `header`.
fn concatenate_code(header: &Section, parts: &[Option<&MappedText>]) -> MappedText {
    let mut code = header.name.slice_empty();
    for part in parts.iter().flatten() {
        code.push(part);
    }
    code
}

fn get_timed_code(section: &Section, span: &Span) -> Result<MappedText> {
    if section.code.text.trim().is_empty() {
        return Err(error("there is no code to time here").with_span(span));
    }
    Ok(section.code.clone())
}
