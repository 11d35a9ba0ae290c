//! Finds URLs and ids in the raw HTML of a chapter.

use super::value_text::format_placeholder;
use crate::book::{Chapter, Node, TextSegment, split_at_markers};
use crate::evaluate::EvaluatedChapter;
use lol_html::html_content::Element;
use lol_html::{ElementContentHandlers, HtmlRewriter, Selector, Settings};
use pulldown_cmark::Event;
use std::borrow::Cow;
use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

const URL_ATTRIBUTES: &[&str] = &["href", "src", "poster"];
const ID_ATTRIBUTES: &[&str] = &["id", "name"];

static ANY_ELEMENT: LazyLock<Selector> = LazyLock::new(|| "*".parse().expect("`*` is a valid selector"));

/// The byte ranges of the attribute values in `html` that are URLs, in ascending order.
pub(super) fn find_url_ranges(html: &str) -> Vec<Range<usize>> {
    find_attribute_values(html, URL_ATTRIBUTES)
}

/// The ids that the raw HTML of `chapter` defines.
pub(super) fn collect_ids(chapter: &Chapter) -> HashSet<&str> {
    let mut ids = HashSet::new();
    for node in chapter.iter_nodes() {
        if let Node::Spanned(Event::Html(html) | Event::InlineHtml(html), _) = node {
            ids.extend(find_attribute_values(html, ID_ATTRIBUTES).into_iter().map(|range| &html[range]));
        }
    }
    ids
}

/// The URL in the attribute `value`, with entities decoded and placeholders substituted.
///
/// Returns `None` for a URL that starts with `#`. It may refer to an SVG definition or to an element
/// that a script creates, so it is not checked.
pub(super) fn decode_url(value: &str, chapter: &Chapter, evaluated: &EvaluatedChapter) -> Option<String> {
    let mut url = String::new();
    for piece in split_at_markers(value) {
        match piece {
            TextSegment::Text(text) => url += &html_escape::decode_html_entities(text),
            TextSegment::Placeholder(index) => url += &format_placeholder(index, chapter, evaluated),
        }
    }
    (!url.starts_with('#')).then_some(url)
}

/// The byte ranges, without quotes, of the values of the attributes in `html` that are in `names`.
///
/// lol_html serves only as the parser, because its serializer would change the quotes and spaces of a tag.
fn find_attribute_values(html: &str, names: &[&str]) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    if !html.contains('=') {
        return ranges;
    }
    // lol_html treats the content of <noscript> as text, but a browser without JavaScript loads its
    // images. An unknown tag name of equal length makes it parse the content, at the same offsets.
    let input = html.to_ascii_lowercase().replace("<noscript", "<fallback");
    let handlers = ElementContentHandlers::default().element(|element: &mut Element| {
        let attributes = element.attributes().iter();
        for attribute in attributes.filter(|attribute| names.contains(&attribute.name().as_str())) {
            ranges.extend(attribute.value_source_location().map(|location| location.bytes()));
        }
        Ok(())
    });
    let settings = Settings::new()
        .with_strict(false)
        .append_element_content_handler((Cow::Borrowed(&*ANY_ELEMENT), handlers));
    let mut parser = HtmlRewriter::new(settings, |_: &[u8]| {});
    parser
        .write(input.as_bytes())
        .and_then(|()| parser.end())
        .expect("a non-strict parser without a memory limit accepts any input");
    ranges
}
