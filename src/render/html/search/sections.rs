//! Extracts the visible text of a rendered chapter, divided by heading and by link target.

use super::math_text::convert_mathml;
use super::tokenizer::{Tag, Token, Tokenizer};
use std::borrow::Cow;
use std::mem::take;

/// The prefix of the ids that benchbook generates. Other ids are names that the author chose.
const GENERATED_ID_PREFIX: &str = "bb.";
/// The starts of the lines of a listing that hold a directive's options.
const OPTION_PREFIXES: [&str; 2] = ["#|", "//|"];

/// A heading and the text up to the next one. Before the first heading, `id` and `heading` are empty.
#[derive(Default)]
pub(super) struct Section {
    pub id: String,
    pub heading: String,
    pub passages: Vec<Passage>,
}

/// The text of an element that has an `id`, or the text between two such elements.
#[derive(Default)]
pub(super) struct Passage {
    pub id: String,
    pub text: String,
    /// What the passage defines: its id, its caption's label, and the content and title of each `<dfn>`.
    pub names: Vec<String>,
    /// What it makes prominent: emphasised words, and the labels of a drawing.
    pub terms: Vec<String>,
}

/// What the text of an element is, besides a part of its passage.
#[derive(Clone, Copy)]
enum Role {
    Heading,
    Name,
    Term,
}

/// An open element whose text starts at the byte offset `start` of the current passage.
struct Capture<'a> {
    tag_name: Cow<'a, str>,
    role: Role,
    start: usize,
}

#[derive(Default)]
struct Extractor<'a> {
    sections: Vec<Section>,
    section: Section,
    passage: Passage,
    /// The tag name of the element that `passage.id` belongs to, and how many such elements are open.
    passage_element: Option<(Cow<'a, str>, usize)>,
    capture: Option<Capture<'a>>,
    /// Whether the previous token opened a caption, whose first element is its label.
    is_caption_start: bool,
    is_in_svg: bool,
}

pub(super) fn extract_sections(html: &str) -> Vec<Section> {
    let mut extractor = Extractor::default();
    let mut tokenizer = Tokenizer::new(html);
    while let Some(token) = tokenizer.next() {
        match token {
            Token::Text(text) => extractor.push_text(&text),
            Token::Start(tag) if tag.is_self_closing() => extractor.push_separator(&tag),
            Token::Start(tag) if is_excluded(&tag) => _ = tokenizer.read_content(&tag.name),
            Token::Start(tag) if tag.name == "math" => {
                extractor.push_text(&convert_mathml(tokenizer.read_content("math")));
                if tag.get_attribute("display").is_some() {
                    extractor.push_space();
                }
            }
            Token::Start(tag) if tag.name == "pre" => extractor.push_listing(tokenizer.read_content("pre")),
            Token::Start(tag) => extractor.open_element(tag),
            Token::End(tag) => extractor.close_element(&tag),
        }
    }
    extractor.finish_section();
    extractor.sections
}

/// Whether the element is invisible, or repeats other content. None of these contains an element of its name.
fn is_excluded(tag: &Tag) -> bool {
    match &*tag.name {
        "script" | "style" | "noscript" | "template" | "textarea" | "title" => true,
        "svg" => tag.has_class("narrow"),
        "g" => tag.has_class("grid"),
        "details" => tag.has_class("data"),
        "sup" => tag.has_class("note-mark"),
        _ => false,
    }
}

/// Whether the element can start or end in the middle of a word.
fn is_inline(tag: &Tag) -> bool {
    matches!(
        &*tag.name,
        "span"
            | "code"
            | "em"
            | "strong"
            | "a"
            | "b"
            | "i"
            | "dfn"
            | "del"
            | "sub"
            | "sup"
            | "mark"
            | "tspan"
    )
}

impl<'a> Extractor<'a> {
    fn push_text(&mut self, text: &str) {
        self.is_caption_start = false;
        let is_word_start = self.passage.text.is_empty() || self.passage.text.ends_with(' ');
        let text = if is_word_start { text.trim_ascii_start() } else { text };
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                self.push_space();
            }
            self.passage.text += line;
        }
    }

    fn push_space(&mut self) {
        if !self.passage.text.is_empty() && !self.passage.text.ends_with(' ') {
            self.passage.text.push(' ');
        }
    }

    fn push_separator(&mut self, tag: &Tag) {
        if !is_inline(tag) {
            self.push_space();
        }
    }

    fn push_listing(&mut self, html: &str) {
        let mut code = String::with_capacity(html.len());
        for token in Tokenizer::new(html) {
            if let Token::Text(text) = token {
                code += &text;
            }
        }
        for line in code.lines().map(str::trim_ascii) {
            if !OPTION_PREFIXES.iter().any(|prefix| line.starts_with(prefix)) {
                self.push_space();
                self.passage.text += line;
            }
        }
        self.push_space();
    }

    fn open_element(&mut self, tag: Tag<'a>) {
        self.push_separator(&tag);
        let is_caption_label = std::mem::replace(&mut self.is_caption_start, tag.name == "figcaption");
        let is_heading = matches!(tag.name.as_bytes(), [b'h', b'1'..=b'6']);
        // A void element has no end tag at which its passage could end.
        let can_be_target = !self.is_in_svg && !matches!(&*tag.name, "img" | "input" | "hr" | "br");
        self.is_in_svg |= tag.name == "svg";

        match tag.get_attribute("id").filter(|_| can_be_target && self.capture.is_none()) {
            Some(id) if is_heading => {
                self.finish_section();
                self.section.id = id.into_owned();
                return self.start_capture(tag, Role::Heading);
            }
            Some(id) => self.start_passage(&tag, &id),
            None if let Some((name, depth)) = &mut self.passage_element => {
                *depth += usize::from(*name == tag.name);
            }
            None => {}
        }
        match &*tag.name {
            "dfn" => {
                self.passage.names.extend(tag.get_attribute("title").map(Cow::into_owned));
                self.start_capture(tag, Role::Name);
            }
            "b" if is_caption_label => self.start_capture(tag, Role::Name),
            "em" | "strong" | "text" => self.start_capture(tag, Role::Term),
            _ => {}
        }
    }

    fn close_element(&mut self, tag: &Tag) {
        self.push_separator(tag);
        self.is_in_svg &= tag.name != "svg";
        if let Some(Capture { role, start, .. }) =
            self.capture.take_if(|capture| capture.tag_name == tag.name)
        {
            let text = self.passage.text[start..].trim();
            match role {
                Role::Heading => self.section.heading = take(&mut self.passage).text.trim_end().to_owned(),
                Role::Name => self.passage.names.push(text.trim_end_matches('.').to_owned()),
                Role::Term => self.passage.terms.push(text.to_owned()),
            }
        }
        if let Some((name, depth)) = &mut self.passage_element
            && *name == tag.name
        {
            *depth -= 1;
            if *depth == 0 {
                self.finish_passage();
            }
        }
    }

    /// Does nothing inside another captured element.
    fn start_capture(&mut self, tag: Tag<'a>, role: Role) {
        self.capture.get_or_insert(Capture { tag_name: tag.name, role, start: self.passage.text.len() });
    }

    fn start_passage(&mut self, tag: &Tag<'a>, id: &str) {
        self.finish_passage();
        self.passage_element = Some((tag.name.clone(), 1));
        self.passage.id = id.to_owned();
        if !id.starts_with(GENERATED_ID_PREFIX) {
            self.passage.names.push(id.to_owned());
        }
    }

    fn finish_passage(&mut self) {
        self.passage_element = None;
        self.capture = None;
        let mut passage = take(&mut self.passage);
        passage.text.truncate(passage.text.trim_end().len());
        if !passage.text.is_empty() {
            self.section.passages.push(passage);
        }
    }

    fn finish_section(&mut self) {
        self.finish_passage();
        let section = take(&mut self.section);
        if !section.id.is_empty() || !section.passages.is_empty() {
            self.sections.push(section);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::extract_visible_text;
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn raw_html_contributes_only_visible_text() {
        let html = "<P title='a > b'>1 < 2 &amp; un<b>broken</b><!-- <p>comment --></P>\
                    <SCRIPT>if (a<b) '</p>'</SCRIPT><svg><title/><text>label</text></svg>end";
        assert_eq!(extract_visible_text(html), "1 < 2 & unbroken label end");
    }

    #[test]
    fn passage_ends_with_its_element() {
        let sections = extract_sections("<h2 id=\"h\">H</h2>a<div id=\"d\"><div>b</div>c</div>d");
        let passages: Vec<_> =
            sections[0].passages.iter().map(|passage| (&*passage.id, &*passage.text)).collect();
        assert_eq!(passages, [("", "a"), ("d", "b c"), ("", "d")]);
    }

    proptest! {
        #[test]
        fn malformed_html_yields_single_line_text(
            html in "(</?(h2|em|dfn|math|mfrac|pre|svg|div)| id=\"é\"|[<>/=\"'&é \n]|<!--){0,30}"
        ) {
            prop_assert!(!extract_visible_text(&html).contains('\n'));
        }
    }
}
