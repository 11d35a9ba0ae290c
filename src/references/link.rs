//! A resolved link, described without reference to any output format.

use super::label::Label;
use std::fmt;

/// A URL of a link or an image, after it has been resolved and found to be valid.
pub(crate) struct Link<'a> {
    pub target: Target,
    /// The text to display if the link has none of its own.
    pub label: Label<'a>,
}

/// What a link points to. Each renderer maps this to its own file names.
pub(crate) enum Target {
    /// A URL that is published unchanged: one with a scheme or a host, an unchecked or empty one, or `#`.
    External(String),
    /// The chapter that contains the link, from a URL without a path, such as `#section`.
    CurrentChapter(UrlSuffix),
    /// The chapter at `index` in `Book::chapters`.
    Chapter { index: usize, suffix: UrlSuffix },
    /// The generated front page of a book that has no index chapter.
    Contents,
    /// The file at `path`, relative to `chapters/`.
    Asset { path: String, suffix: UrlSuffix },
}

/// The parts of a URL after its path. Both keep the author's percent-encoding.
pub(crate) struct UrlSuffix {
    /// The text after `?`.
    pub query: Option<String>,
    /// The text after `#`.
    pub anchor: Option<String>,
}

impl UrlSuffix {
    /// Splits a relative `url` into its path and the remainder.
    pub(super) fn split_url(url: &str) -> (&str, UrlSuffix) {
        let (before_anchor, anchor) = split_at_separator(url, '#');
        let (path, query) = split_at_separator(before_anchor, '?');
        (path, UrlSuffix { query, anchor })
    }
}

fn split_at_separator(text: &str, separator: char) -> (&str, Option<String>) {
    match text.split_once(separator) {
        Some((before, after)) => (before, Some(after.to_owned())),
        None => (text, None),
    }
}

impl fmt::Display for UrlSuffix {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some(query) = &self.query {
            write!(formatter, "?{query}")?;
        }
        if let Some(anchor) = &self.anchor {
            write!(formatter, "#{anchor}")?;
        }
        Ok(())
    }
}
