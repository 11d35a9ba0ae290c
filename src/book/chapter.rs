//! A chapter, which is one Markdown file, and its front matter.

use super::anchors::{Anchor, assign_anchors};
use super::config::is_index_file;
use super::directives::{Block, Setup};
use super::markdown::{MarkdownParser, insert_default_charts};
use super::placeholders::{Placeholder, escape_markers};
use super::prose::{Directive, Node, Prose};
use crate::diagnostic::{Diagnostics, Result, error};
use crate::expression::is_identifier;
use crate::source::MappedText;
use crate::{files, yaml};
use indexmap::IndexMap;

/// The number of warnings that are kept for one chapter. A malformed file can cause millions.
const MAX_WARNINGS: usize = 100;

/// A parsed Markdown file.
pub(crate) struct Chapter {
    /// Path relative to `chapters/`.
    pub path: String,
    /// The 1-based chapter number, or `None` for the book's index page.
    pub number: Option<usize>,
    pub is_draft: bool,
    /// The title, which may contain placeholder markers.
    pub title: String,
    /// Whether a heading in the body serves as the title, so that a page needs no other.
    pub has_title_heading: bool,
    /// Paths of the chapters whose names this chapter's formulas can refer to.
    pub uses: Vec<MappedText>,
    pub body: Prose,
    /// Footnote definitions by lowercase label, in source order.
    pub footnotes: IndexMap<String, Prose>,
    /// The values and maths that were extracted from the text. A marker holds an index into this list.
    pub placeholders: Vec<Placeholder>,
    pub setups: Vec<Setup>,
    pub blocks: Vec<Block>,
    /// Link targets by id, in page order.
    pub anchors: IndexMap<String, Anchor>,
    /// Text that is valid Markdown, but probably not what the author meant.
    pub warnings: Diagnostics,
}

impl Chapter {
    /// Parses `text`, the content of the file at `path` relative to `chapters/`.
    pub(crate) fn parse(path: &str, text: &MappedText) -> Result<Chapter, Diagnostics> {
        let ChapterText { front_matter, markdown } = split_front_matter(text)?;
        let front_matter = yaml::parse(&front_matter)?;
        let [title, uses, draft] = front_matter.get_fields(["title", "uses", "draft"])?;
        let title = title.map(yaml::Node::as_text).transpose()?;
        let draft = draft.map_or(Ok(false), yaml::Node::parse_boolean)?;
        let uses = uses.map_or(Ok(Vec::new()), yaml::Node::parse_texts)?;

        let mut parser = MarkdownParser::default();
        let body = parser.parse(&markdown);
        let MarkdownParser { mut placeholders, setups, blocks, footnotes, mut diagnostics, mut warnings } =
            parser;
        let footnotes = footnotes.finish(&mut warnings);
        warnings.0.truncate(MAX_WARNINGS);
        let mut body = insert_default_charts(body, &blocks);
        let anchors = assign_anchors(&mut body, &blocks, &placeholders, &mut diagnostics);
        let top_level_heading = anchors.values().find(|anchor| anchor.level == Some(1));
        let title_heading =
            top_level_heading.or_else(|| anchors.values().find(|anchor| anchor.level.is_some()));
        let has_title_heading = top_level_heading.is_some() || (title.is_none() && title_heading.is_some());
        let title = match (title, title_heading) {
            (Some(title), _) => escape_markers(&title.text, &mut placeholders),
            (None, Some(heading)) => heading.title.clone(),
            (None, None) => strip_extension(path).to_owned(),
        };
        diagnostics.into_result(Chapter {
            path: path.to_owned(),
            number: None,
            is_draft: draft,
            title,
            has_title_heading,
            uses,
            body,
            footnotes,
            placeholders,
            setups,
            blocks,
            anchors,
            warnings,
        })
    }

    /// The chapter's directory relative to `chapters/`. It is empty for a top-level chapter.
    pub(crate) fn get_directory(&self) -> &str {
        files::get_parent_directory(&self.path)
    }

    /// The chapter's path without the `.md` extension.
    pub(crate) fn get_path_stem(&self) -> &str {
        strip_extension(&self.path)
    }

    /// The path of the chapter's page in the site, without the `.html` extension.
    pub(crate) fn get_page_path(&self) -> String {
        let file_name = self.path.rsplit('/').next().unwrap_or_default();
        if is_index_file(file_name) {
            files::join_paths(self.get_directory(), "index")
        } else {
            self.get_path_stem().to_owned()
        }
    }

    /// The nodes of the body, followed by those of the footnotes.
    pub(crate) fn iter_nodes(&self) -> impl Iterator<Item = &Node> {
        self.body.iter().chain(self.footnotes.values().flatten())
    }

    /// The directives of the body, followed by those of the footnotes.
    pub(crate) fn iter_directives(&self) -> impl Iterator<Item = &Directive> {
        self.iter_nodes().filter_map(Node::as_directive)
    }
}

/// Removes the `.md` extension, which may be in any letter case.
fn strip_extension(path: &str) -> &str {
    &path[..path.len() - ".md".len()]
}

struct ChapterText {
    /// The YAML between the delimiters. It is empty if the chapter has no front matter.
    front_matter: MappedText,
    markdown: MappedText,
}

/// Front matter starts with `---` on the first non-blank line, followed by a `name:` entry. Any other `---`
/// is a thematic break.
fn split_front_matter(text: &MappedText) -> Result<ChapterText> {
    let mut lines = text.text.split_inclusive('\n').skip_while(|line| line.trim().is_empty());
    let opening = lines.next().unwrap_or_default();
    let first_entry = lines.clone().find(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let has_key =
        first_entry.and_then(|line| line.split_once(':')).is_some_and(|(key, _)| is_identifier(key.trim()));
    if opening.trim_end() != "---" || !has_key {
        return Ok(ChapterText { front_matter: text.slice_empty(), markdown: text.clone() });
    }
    let Some(closing) = lines.find(|line| matches!(line.trim_end(), "---" | "...")) else {
        let diagnostic =
            error("this front matter is never closed").with_span(&text.slice_substring(opening).get_span());
        return Err(diagnostic.with_hint("end it with a line of `---`"));
    };
    let start = text.locate_substring(opening).unwrap_or(0) + opening.len();
    let end = text.locate_substring(closing).unwrap_or(0);
    Ok(ChapterText {
        front_matter: text.slice(start..end),
        markdown: text.slice(end + closing.len()..text.text.len()),
    })
}
