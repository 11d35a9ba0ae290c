//! `embed`: fills the markers in Markdown files from the published machine's records.

mod filling;
mod request;

use super::build::evaluate_stored_machines;
use super::output_directory::OutputDirectory;
use super::{Event, Observer, Project};
use crate::diagnostic::{Diagnostics, Result, Severity, error, format_count, warning};
use crate::embed::{Document, find_markers};
use crate::files::{self, RootDirectory};
use crate::layout::CHAPTERS_DIRECTORY;
use crate::limits;
use crate::references::resolve_references;
use crate::render::markdown::{Destination, IMAGE_DIRECTORY, MarkdownContext};
use filling::{FilledDocument, fill_document};
use request::{Request, check_sources};
use std::path::{Path, PathBuf};

/// The arguments of `embed`.
pub(crate) struct EmbedOptions<'a> {
    pub paths: &'a [PathBuf],
    /// `None` selects a directory beside each file.
    pub image_directory: Option<&'a Path>,
    pub machine_name: Option<&'a str>,
    /// Whether files are compared instead of written, and a false claim is an error.
    pub is_check: bool,
}

/// Updates or checks each of `options.paths`. If any has an error, none is written.
pub(crate) fn embed_files(
    book_path: &Path,
    options: &EmbedOptions,
    observer: Observer,
) -> Result<Diagnostics, Diagnostics> {
    let mut project = Project::open(book_path)?;
    let mut diagnostics = Diagnostics::default();
    let mut documents = Vec::new();
    for path in options.paths {
        let document = Document::read(path)?;
        let requests = read_requests(&document, &mut project, &mut diagnostics);
        documents.push((document, requests));
    }
    if diagnostics.has_errors() {
        return Err(diagnostics);
    }

    let evaluated_books = evaluate_stored_machines(&project, options.machine_name)?;
    let published = &evaluated_books[0];
    let references = resolve_references(&project.book, &project.tree, &evaluated_books[..1], |_| false)?;
    let requests = documents.iter().flat_map(|(_, requests)| requests);
    diagnostics.extend(check_sources(requests, &project.book, published));
    if diagnostics.has_errors() {
        return Err(diagnostics);
    }

    let context = MarkdownContext::new(&project.book, &project.tree, published, &references);
    let false_claim_severity = if options.is_check { Severity::Error } else { Severity::Warning };
    let mut filled_documents = Vec::new();
    for (document, requests) in &documents {
        let destination = create_destination(&project, document, options.image_directory)?;
        let filled = fill_document(document, requests, &context, destination, &mut diagnostics);
        diagnostics.extend(published.diagnose_claims(&filled.claims, false_claim_severity));
        filled_documents.push(filled);
    }
    if !options.is_check && diagnostics.has_errors() {
        return Err(diagnostics);
    }
    for filled in &filled_documents {
        let result = if options.is_check { check_document(filled) } else { write_document(filled) };
        if let Some(message) = diagnostics.collect_error(result) {
            observer(Event::Message(&message));
        }
    }
    Ok(diagnostics)
}

/// Finds the markers of `document`, and adds their expressions to the chapters of `project`.
fn read_requests(document: &Document, project: &mut Project, diagnostics: &mut Diagnostics) -> Vec<Request> {
    let markers = find_markers(&document.text, diagnostics);
    if markers.is_empty() && !diagnostics.has_errors() {
        diagnostics.push(warning(format!("{} has no marker outside code", document.display_path)));
    }
    let results = markers.into_iter().map(|marker| Request::register(marker, &mut project.book));
    results.filter_map(|result| diagnostics.collect_error(result)).collect()
}

fn create_destination(
    project: &Project,
    document: &Document,
    image_directory: Option<&Path>,
) -> Result<Destination> {
    Ok(Destination {
        document_directory: document.directory.root.clone(),
        chapter_directory: project.directory.root.join(CHAPTERS_DIRECTORY),
        image_directory: match image_directory {
            Some(path) => RootDirectory::new(path)?.root,
            None => document.directory.resolve_path(IMAGE_DIRECTORY)?,
        },
        is_embedded: true,
    })
}

/// The paths of the images of `filled` whose files are absent or differ in more than line endings.
fn list_outdated_images<'a>(filled: &'a FilledDocument) -> Vec<&'a String> {
    let directory = RootDirectory { root: filled.destination.image_directory.clone() };
    let is_current = |path: &str, bytes: &[u8]| {
        let is_content = |byte: &&u8| **byte != b'\r';
        let existing = directory.read(path, limits::MAX_ASSET_BYTES);
        existing.is_ok_and(|existing| existing.iter().filter(is_content).eq(bytes.iter().filter(is_content)))
    };
    filled.images.iter().filter(|(path, bytes)| !is_current(path, bytes)).map(|(path, _)| path).collect()
}

/// Returns the message to print if the document and its images are up to date.
fn check_document(filled: &FilledDocument) -> Result<String> {
    let path = &filled.document.display_path;
    let diagnostic = if let Some((request, _)) = filled.replacements.first() {
        let markers = format_count(filled.replacements.len(), "marker");
        error(format!("{path} is out of date in {markers}")).with_span(&request.span)
    } else if let Some(image) = list_outdated_images(filled).first() {
        let image_path = files::get_relative_path(
            &filled.document.directory.root,
            filled.destination.image_directory.join(image),
        );
        error(format!("{path} is out of date: its image {image_path} is missing or differs"))
    } else {
        return Ok(format!("{path} is up to date"));
    };
    Err(diagnostic.with_hint("run `embed` without `--check`"))
}

/// Writes the images and then the document, so that it never refers to a missing file. Returns the message to print.
fn write_document(filled: &FilledDocument) -> Result<String> {
    let path = &filled.document.display_path;
    let outdated_images = list_outdated_images(filled);
    // Other documents may share the directory, so nothing is removed from it.
    let directory =
        OutputDirectory::open(RootDirectory { root: filled.destination.image_directory.clone() }, "--assets");
    outdated_images.iter().try_for_each(|&image| directory.write_file(image, &filled.images[image]))?;
    if !filled.replacements.is_empty() {
        let replacements =
            filled.replacements.iter().map(|(request, text)| (request.range.clone(), text.as_str()));
        filled.document.write_replacements(replacements)?;
    } else if outdated_images.is_empty() {
        return Ok(format!("{path} is up to date"));
    }
    let markers = format_count(filled.replacements.len(), "marker");
    Ok(format!("Updated {markers} and {} of {path}", format_count(outdated_images.len(), "image")))
}
