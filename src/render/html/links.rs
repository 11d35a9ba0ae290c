//! Renders links. Internal URLs are relative, so the site works from any directory or base URL.

use super::paths::{FRONT_PAGE, get_relative_url};
use super::renderer::HtmlRenderer;
use crate::references::Target;
use crate::render::escape::escape_markup;
use crate::render::urls::split_bare_urls;
use pulldown_cmark::{Event, LinkType, Tag};

impl<'a> HtmlRenderer<'a> {
    /// Appends the start of the link or image `tag` to `events`, and its target's label if it `is_empty`.
    /// A broken link keeps its original URL.
    pub(crate) fn push_link_start(&self, tag: &Tag<'static>, is_empty: bool, events: &mut Vec<Event<'a>>) {
        let mut tag = tag.clone();
        let mut label = None;
        if let Tag::Link { link_type, dest_url, title, .. } | Tag::Image { link_type, dest_url, title, .. } =
            &mut tag
            && *link_type != LinkType::Email
        {
            let mut url = self.substitute_placeholders(dest_url);
            if let Some(link) = self.references.get_link(&url) {
                url = self.get_target_url(&link.target);
                label = is_empty.then(|| link.label.to_text(self.view.site.book, self.view.evaluated_book));
            }
            *dest_url = url.into();
            *title = self.substitute_placeholders(title).into();
        }
        events.push(Event::Start(tag));
        events.extend(label.map(|label| Event::Text(label.into())));
    }

    /// The URL of `target`, relative to this page.
    pub(crate) fn get_target_url(&self, target: &Target) -> String {
        match target {
            Target::External(url) => url.clone(),
            Target::CurrentChapter(suffix) => suffix.to_string(),
            Target::Chapter { index, suffix } => {
                format!("{}{suffix}", self.view.get_chapter_url(&self.page, *index))
            }
            Target::Contents => self.view.get_page_url(&self.page, FRONT_PAGE),
            Target::Asset { path, suffix } => format!("{}{suffix}", get_relative_url(&self.page, path)),
        }
    }
}

/// Appends `text` to `events`, with a link for each URL that starts with `http://`, `https://` or `www.`.
pub(crate) fn push_autolinked_text<'a>(text: &'a str, events: &mut Vec<Event<'a>>) {
    events.extend(split_bare_urls(text).into_iter().map(|(span, url)| match url {
        Some(url) => Event::InlineHtml(
            format!("<a href=\"{}\">{}</a>", escape_markup(&url), escape_markup(span)).into(),
        ),
        None => Event::Text(span.into()),
    }));
}
