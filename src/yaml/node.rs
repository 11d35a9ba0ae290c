//! The YAML tree, and accessors that report a diagnostic if a node has the wrong type.

use crate::diagnostic::{Diagnostic, Result, error};
use crate::source::{MappedText, Span};
use strum::VariantArray;

pub(super) const QUOTING_HINT: &str =
    "quote text that starts with `{{`, `*` or a backtick, or contains `: ` or a comma: \"like this\"";

/// A YAML value and its source location.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    /// The text of a scalar. For other kinds it is empty, and only provides the location.
    pub text: MappedText,
    pub kind: NodeKind,
}

/// The type of a YAML value, with its children.
#[derive(Clone, Debug)]
pub(crate) enum NodeKind {
    /// An omitted value, as in `key:`, or an empty document.
    Empty,
    Scalar,
    List(Vec<Node>),
    /// Keys and values, in source order.
    Map(Vec<(Node, Node)>),
}

/// One `key: value` pair of a map.
pub(crate) struct Entry<'a> {
    /// The text of `key`.
    pub name: &'a str,
    pub key: &'a Node,
    pub value: &'a Node,
}

/// The accepted spellings of a boolean.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
enum BooleanKeyword {
    True,
    False,
    Yes,
    No,
}

impl Node {
    pub(crate) fn get_span(&self) -> Span {
        self.text.get_span()
    }

    /// An error located at this node.
    pub(crate) fn create_error(&self, message: impl Into<String>) -> Diagnostic {
        error(message).with_span(&self.get_span())
    }

    pub(crate) fn is_list(&self) -> bool {
        matches!(self.kind, NodeKind::List(_))
    }

    pub(crate) fn is_map(&self) -> bool {
        matches!(self.kind, NodeKind::Map(_))
    }

    /// Whether this is a scalar in single or double quotes.
    pub(crate) fn is_quoted(&self) -> bool {
        self.get_span().get_following_text().starts_with(['"', '\''])
    }

    /// The text of a scalar. Any other kind of node is an error.
    pub(crate) fn as_scalar(&self) -> Result<&str> {
        match &self.kind {
            NodeKind::Scalar => Ok(&self.text.text),
            NodeKind::Empty => Err(self
                .create_error("a value is missing here")
                .with_hint("quote a value that starts with `#`")),
            NodeKind::List(_) | NodeKind::Map(_) => {
                Err(self.create_error("expected a single value, not a list or a map").with_hint(QUOTING_HINT))
            }
        }
    }

    /// A scalar that contains free text. It is an error if a comment truncated it, as in `Run #3`.
    pub(crate) fn as_text(&self) -> Result<&MappedText> {
        self.as_scalar()?;
        let span = self.get_span();
        let comment = span.get_following_text().strip_prefix(" #");
        if comment.is_some_and(|comment| !comment.starts_with([' ', '\n'])) {
            let diagnostic = self.create_error("YAML drops the rest of this line as a comment");
            return Err(diagnostic.with_hint("quote the whole text"));
        }
        Ok(&self.text)
    }

    /// The variant of `T` that this scalar names, in any letter case.
    pub(crate) fn parse_keyword<T: Copy + VariantArray + Into<&'static str>>(&self) -> Result<T> {
        let text = self.as_scalar()?;
        let get_name = |&variant: &T| -> &'static str { variant.into() };
        let found = T::VARIANTS.iter().find(|variant| get_name(variant).eq_ignore_ascii_case(text));
        found.copied().ok_or_else(|| {
            self.create_error(format!("invalid value `{text}`"))
                .with_suggestion(text, T::VARIANTS.iter().map(get_name))
        })
    }

    /// Parses a boolean. An omitted value is true.
    pub(crate) fn parse_boolean(&self) -> Result<bool> {
        if matches!(self.kind, NodeKind::Empty) {
            return Ok(true);
        }
        Ok(matches!(self.parse_keyword()?, BooleanKeyword::True | BooleanKeyword::Yes))
    }

    /// The items of a list. A scalar or a map is treated as a list of one item.
    pub(crate) fn get_items(&self) -> &[Node] {
        match &self.kind {
            NodeKind::List(items) => items,
            NodeKind::Empty => &[],
            NodeKind::Scalar | NodeKind::Map(_) => std::slice::from_ref(self),
        }
    }

    /// Applies `as_scalar` to each item.
    pub(crate) fn parse_strings(&self) -> Result<Vec<String>> {
        self.get_items().iter().map(|item| item.as_scalar().map(str::to_owned)).collect()
    }

    /// Applies `as_text` to each item.
    pub(crate) fn parse_texts(&self) -> Result<Vec<MappedText>> {
        self.get_items().iter().map(|item| item.as_text().cloned()).collect()
    }

    /// The entries of a map, in source order.
    pub(crate) fn get_entries(&self) -> Result<Vec<Entry<'_>>> {
        let pairs = match &self.kind {
            NodeKind::Map(pairs) => pairs,
            NodeKind::Empty => return Ok(Vec::new()),
            NodeKind::Scalar | NodeKind::List(_) => {
                let diagnostic = self.create_error("expected `name: value` pairs here");
                return Err(diagnostic.with_hint("put a space after the colon"));
            }
        };
        let mut entries = Vec::new();
        for (key, value) in pairs {
            if matches!(value.kind, NodeKind::Empty) && key.is_followed_by_separator() {
                let message =
                    format!("`{}` has no value: a comma has split the text before it", key.text.text);
                let hint = "quote text that contains a comma, and put a space after each colon";
                return Err(key.create_error(message).with_hint(hint));
            }
            entries.push(Entry { name: key.as_scalar()?, key, value });
        }
        Ok(entries)
    }

    /// The values of the keys `names` of a map, in the order of `names`. Any other key is an error.
    pub(crate) fn get_fields<const N: usize>(&self, names: [&str; N]) -> Result<[Option<&Node>; N]> {
        let mut values = [None; N];
        for Entry { name, key, value } in self.get_entries()? {
            let Some(index) = names.iter().position(|&known| known == name) else {
                return Err(key
                    .create_error(format!("unknown option `{name}`"))
                    .with_suggestion(name, names));
            };
            values[index] = Some(value);
        }
        Ok(values)
    }

    /// Whether `,` or `}` follows this key instead of a colon, as for `two` in `{means: one, two}`.
    fn is_followed_by_separator(&self) -> bool {
        self.get_span().get_following_text().trim_start_matches(['"', '\'', ' ']).starts_with([',', '}'])
    }
}
