//! Splits a directive's content at its `#|` lines, into options, cases and phases.

use super::options::{BlockOptions, OptionName, OptionScope, SectionMarker};
use crate::book::element_id::is_valid_id;
use crate::diagnostic::{Result, error};
use crate::expression::is_identifier;
use crate::source::MappedText;

/// The option prefix of YAML directives. It is also accepted in every language.
pub(crate) const GENERIC_OPTION_PREFIX: &str = "#|";

/// The content of a directive, split at its `case` markers.
pub(crate) struct Sections {
    /// Everything above the first case.
    pub header: Section,
    pub cases: Vec<Section>,
    /// The content without the option lines that only affect presentation.
    pub displayed_code: String,
}

/// The header of a directive, or one of its cases.
pub(crate) struct Section {
    /// The text after `case:`. For the header it is empty, and located at the start of the content.
    pub name: MappedText,
    pub label: Option<String>,
    /// The option lines without their prefixes, which form a YAML map.
    pub options: MappedText,
    /// The code above the `timed` marker, if there is one.
    pub prepare: Option<MappedText>,
    pub code: MappedText,
    /// The code below the `cleanup` marker, if there is one.
    pub cleanup: Option<MappedText>,
}

/// A line that starts with the option prefix. The fields are borrowed from the line.
struct OptionLine<'a> {
    /// Everything after the prefix, including the line ending.
    content: &'a str,
    key: &'a str,
    /// The trimmed text after the colon. It is empty if there is no colon.
    value: &'a str,
}

impl Sections {
    /// Splits `code`, in which option lines start with `prefix`.
    pub(crate) fn split(code: &MappedText, prefix: &str) -> Result<Sections> {
        let mut sections = Sections {
            header: Section::new(code.slice_empty()),
            cases: Vec::new(),
            displayed_code: String::new(),
        };
        let mut follows_option = false;
        let mut is_hidden = false;
        for line in code.lines() {
            let option = OptionLine::parse(&line.text, prefix, follows_option);
            follows_option =
                option.as_ref().is_some_and(|option| option.key.parse::<SectionMarker>().is_err());
            // An indented line continues the value of the previous one.
            is_hidden = option.as_ref().is_some_and(|option| {
                option.is_presentational() || (is_hidden && option.content.starts_with(' '))
            });
            if !is_hidden {
                sections.displayed_code.push_str(&line.text);
            }
            let Some(option) = option else {
                sections.get_current_section().add_code(&line);
                continue;
            };
            match option.key.parse() {
                Ok(marker) => sections
                    .apply_marker(marker, option.value, &line)
                    .map_err(|diagnostic| diagnostic.with_span(&line.get_span()))?,
                Err(_) => sections.get_current_section().add_option(&option, &line),
            }
        }
        Ok(sections)
    }

    /// Parses the options of a directive other than `bench`, and rejects the markers that only `bench` has.
    pub(crate) fn parse_untimed_options(&self, scope: OptionScope) -> Result<BlockOptions> {
        let first_case = self.cases.first().map(|case| &case.name);
        if let Some(text) = first_case.or(self.header.prepare.as_ref()).or(self.header.cleanup.as_ref()) {
            return Err(error("`case`, `timed` and `cleanup` are only allowed in a `bench` block")
                .with_span(&text.get_span()));
        }
        BlockOptions::default().extend_from(&self.header.options, scope)
    }

    fn get_current_section(&mut self) -> &mut Section {
        self.cases.last_mut().unwrap_or(&mut self.header)
    }

    /// `value` is the part of `line` after the marker's colon.
    fn apply_marker(&mut self, marker: SectionMarker, value: &str, line: &MappedText) -> Result<()> {
        let section = self.get_current_section();
        match marker {
            SectionMarker::Case if value.is_empty() => {
                return Err(error("this case needs a name, as in `case: numpy`"));
            }
            SectionMarker::Case => {
                self.cases.push(Section::new(line.slice_substring(value.trim_matches(['"', '\'']))))
            }
            SectionMarker::Label => section.label = Some(value.to_owned()),
            SectionMarker::Timed | SectionMarker::Cleanup if !value.is_empty() => {
                return Err(error("this marker takes no value; its code goes on the lines below"));
            }
            SectionMarker::Timed if section.prepare.is_some() || section.cleanup.is_some() => {
                return Err(error("`timed` can occur only once in a case, and must precede `cleanup`"));
            }
            SectionMarker::Timed => {
                section.prepare = Some(std::mem::replace(&mut section.code, line.slice_empty()))
            }
            SectionMarker::Cleanup => {
                section.cleanup.get_or_insert_with(|| line.slice_empty());
            }
        }
        Ok(())
    }
}

/// The first option line in `code`, in which option lines start with `prefix`.
pub(super) fn find_option_line(code: &MappedText, prefix: &str) -> Option<MappedText> {
    code.lines().find(|line| OptionLine::parse(&line.text, prefix, false).is_some())
}

/// Whether `line` would set an option or mark a section in a directive whose option lines start with `prefix`.
pub(crate) fn is_known_option_line(line: &str, prefix: &str) -> bool {
    OptionLine::parse(line, prefix, false).is_some_and(|option| {
        let key = option.key.trim_start().to_lowercase();
        key.parse::<OptionName>().is_ok() || key.parse::<SectionMarker>().is_ok()
    })
}

impl Section {
    fn new(name: MappedText) -> Section {
        Section {
            options: name.slice_empty(),
            code: name.slice_empty(),
            name,
            label: None,
            prepare: None,
            cleanup: None,
        }
    }

    fn add_code(&mut self, line: &MappedText) {
        self.cleanup.as_mut().unwrap_or(&mut self.code).push(line);
    }

    fn add_option(&mut self, option: &OptionLine, line: &MappedText) {
        if !is_identifier(option.content.trim_end()) {
            self.options.push(&line.slice_substring(option.content));
            return;
        }
        // A bare key such as `memory` needs a colon to be a YAML map entry.
        let key = line.slice_substring(option.key);
        self.options.push(&key);
        self.options.push_generated(":\n", key.get_span().range.end);
    }
}

impl<'a> OptionLine<'a> {
    /// Returns `None` if `line` is code. `follows_option` tells whether the previous line is an option line.
    ///
    /// Formatters rewrite `#|` as `# |`, and authors use `#|` in languages whose prefix is `//|`. Both
    /// variants are accepted, unless the line is an ordinary comment such as a row of a table.
    fn parse(line: &'a str, prefix: &str, follows_option: bool) -> Option<Self> {
        let line = line.trim_start();
        if let Some(content) = line.strip_prefix(prefix) {
            return Some(OptionLine::from_content(content));
        }
        let strip_spaced_prefix =
            |prefix: &str| line.strip_prefix(prefix.trim_end_matches('|'))?.trim_start().strip_prefix('|');
        let content = strip_spaced_prefix(prefix).or_else(|| strip_spaced_prefix(GENERIC_OPTION_PREFIX))?;
        let option = OptionLine::from_content(content);
        let key = option.key.trim_start();
        let is_continuation = follows_option && option.content.starts_with([' ', '-', ']', '}']);
        let starts_with_marker =
            key.split(' ').next().is_some_and(|word| word.parse() == Ok(SectionMarker::Case));
        let is_key = key.starts_with(char::is_alphabetic) && is_valid_id(key);
        (is_continuation || starts_with_marker || is_key).then_some(option)
    }

    /// Only one leading space is removed from `content`, because further indentation is significant in YAML.
    fn from_content(content: &'a str) -> Self {
        let content = content.trim_prefix(' ');
        let (key, value) = content.split_once(':').unwrap_or((content, ""));
        OptionLine { content, key: key.trim_end(), value: value.trim() }
    }

    /// Whether the line only affects how the page looks, and is therefore omitted from the displayed code.
    fn is_presentational(&self) -> bool {
        matches!(
            self.key.parse(),
            Ok(OptionName::Show | OptionName::Chart | OptionName::Caption | OptionName::Alt)
        ) || self.key.parse() == Ok(SectionMarker::Label)
    }
}
