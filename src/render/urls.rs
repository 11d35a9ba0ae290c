//! URLs, as every output format writes and recognises them.

use linkify::{LinkFinder, LinkKind};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const ENCODED_IN_PATH: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'@');

/// Percent-encodes `path` for use in a URL.
pub(crate) fn encode_path(path: &str) -> String {
    utf8_percent_encode(path, ENCODED_IN_PATH).to_string()
}

/// Splits `text` into spans, each with a URL if it starts with `http://`, `https://` or `www.`.
pub(crate) fn split_bare_urls(text: &str) -> Vec<(&str, Option<String>)> {
    if !text.contains("://") && !text.contains("www.") {
        return vec![(text, None)];
    }
    let spans = LinkFinder::new().url_must_have_scheme(false).kinds(&[LinkKind::Url]).spans(text);
    let get_url = |span: &str| {
        let has_scheme = span.starts_with("http://") || span.starts_with("https://");
        if has_scheme {
            Some(span.to_owned())
        } else {
            span.starts_with("www.").then(|| format!("http://{span}"))
        }
    };
    spans.map(|span| (span.as_str(), span.kind().and_then(|_| get_url(span.as_str())))).collect()
}
