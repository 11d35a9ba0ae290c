//! Splits HTML into tags and text. It accepts any input, and builds no tree.
//!
//! Every page passes through it, so it borrows from the input and parses an attribute only on request.

use html_escape::decode_html_entities;
use std::borrow::Cow;

pub(super) enum Token<'a> {
    /// Text with its entities decoded.
    Text(Cow<'a, str>),
    Start(Tag<'a>),
    End(Tag<'a>),
}

pub(super) struct Tag<'a> {
    /// In lowercase.
    pub name: Cow<'a, str>,
    /// The source text between the name and `>`.
    attributes: &'a str,
}

impl<'a> Tag<'a> {
    pub(super) fn is_self_closing(&self) -> bool {
        self.attributes.ends_with('/')
    }

    /// The decoded value of the attribute `name`, if the tag has it with a quoted value.
    pub(super) fn get_attribute(&self, name: &str) -> Option<Cow<'a, str>> {
        let mut remaining = self.attributes;
        loop {
            let quote_index = remaining.find(['"', '\''])?;
            let quote = char::from(remaining.as_bytes()[quote_index]);
            let (value, rest) = remaining[quote_index + 1..].split_once(quote)?;
            let key = remaining[..quote_index].trim_ascii_end().trim_end_matches('=');
            if key.split_ascii_whitespace().next_back() == Some(name) {
                return Some(decode_html_entities(value));
            }
            remaining = rest;
        }
    }

    pub(super) fn has_class(&self, class: &str) -> bool {
        self.get_attribute("class").is_some_and(|classes| classes.split(' ').any(|name| name == class))
    }
}

pub(super) struct Tokenizer<'a> {
    remaining: &'a str,
}

impl<'a> Tokenizer<'a> {
    pub(super) fn new(html: &'a str) -> Tokenizer<'a> {
        Tokenizer { remaining: html }
    }

    /// Consumes the input through the first end tag `name`, and returns the source before that tag.
    pub(super) fn read_content(&mut self, name: &str) -> &'a str {
        let input = self.remaining;
        let is_end_tag = |&index: &usize| {
            let Some(rest) = input.as_bytes()[index + 1..].strip_prefix(b"/") else { return false };
            rest.split_at_checked(name.len()).is_some_and(|(found, rest)| {
                found.eq_ignore_ascii_case(name.as_bytes())
                    && !rest.first().is_some_and(u8::is_ascii_alphanumeric)
            })
        };
        let end = input.match_indices('<').map(|(index, _)| index).find(is_end_tag).unwrap_or(input.len());
        self.remaining = &input[end..];
        self.skip_past(">");
        &input[..end]
    }

    fn skip_past(&mut self, delimiter: &str) {
        self.remaining = self.remaining.split_once(delimiter).map_or("", |(_, rest)| rest);
    }

    /// Consumes the tag whose name starts at `name_start`.
    fn read_tag(&mut self, name_start: usize) -> Tag<'a> {
        let input = &self.remaining[name_start..];
        let bytes = input.as_bytes();
        let is_name_end = |byte: &u8| byte.is_ascii_whitespace() || matches!(byte, b'>' | b'/');
        let name_end = bytes.iter().position(is_name_end).unwrap_or(bytes.len());
        let mut end = name_end;
        while end < bytes.len() && bytes[end] != b'>' {
            if matches!(bytes[end], b'"' | b'\'') && bytes[end - 1] == b'=' {
                end += input[end + 1..].find(char::from(bytes[end])).map_or(0, |length| length + 1);
            }
            end += 1;
        }
        self.remaining = input.get(end + 1..).unwrap_or("");
        let name = &input[..name_end];
        let has_uppercase = name.bytes().any(|byte| byte.is_ascii_uppercase());
        let name = if has_uppercase { name.to_ascii_lowercase().into() } else { name.into() };
        Tag { name, attributes: &input[name_end..end] }
    }

    fn read_text(&mut self) -> Cow<'a, str> {
        // The first character may be a `<` that starts no tag.
        let start = usize::from(self.remaining.starts_with('<'));
        let end = self.remaining[start..].find('<').map_or(self.remaining.len(), |index| start + index);
        let (text, rest) = self.remaining.split_at(end);
        self.remaining = rest;
        if text.contains('&') { decode_html_entities(text) } else { text.into() }
    }
}

impl<'a> Iterator for Tokenizer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            match self.remaining.as_bytes() {
                [] => return None,
                [b'<', b'!', b'-', b'-', ..] => self.skip_past("-->"),
                [b'<', b'!' | b'?', ..] => self.skip_past(">"),
                [b'<', b'/', first, ..] if first.is_ascii_alphabetic() => {
                    return Some(Token::End(self.read_tag(2)));
                }
                [b'<', first, ..] if first.is_ascii_alphabetic() => {
                    return Some(Token::Start(self.read_tag(1)));
                }
                _ => return Some(Token::Text(self.read_text())),
            }
        }
    }
}
