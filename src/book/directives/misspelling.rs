//! Rejects a listing whose info string was evidently meant for a directive, because it would silently not run.

use super::fence::{CodeKind, DirectiveKind, YAML_NAMES, YamlKind, describe_languages, is_yaml};
use crate::diagnostic::{Result, error, find_closest_match};
use crate::expression::is_identifier;
use crate::languages::{LANGUAGES, find_language};
use strum::VariantNames;

/// Checks the info string `info`, which is not that of a directive.
pub(super) fn check_malformed_directive(info: &str) -> Result<()> {
    // Other tools write `{python}`, `{.python .run}` or `python,run`.
    let words: Vec<&str> = info
        .split(|character: char| character.is_whitespace() || "{},:".contains(character))
        .map(|word| word.trim_start_matches(['.', '#']))
        .filter(|word| !word.is_empty())
        .collect();
    let [first_word, second_word, name] = [0, 1, 2].map(|index| words.get(index).copied().unwrap_or(""));
    let orders = [[first_word, second_word, name], [first_word, name, second_word]];
    if let Some(words) =
        orders.iter().find(|[language, keyword, _]| DirectiveKind::parse(language, keyword).is_some())
    {
        return Err(error("a directive starts with its language, kind and name, separated only by spaces")
            .with_hint(format!("write `{}`", words.join(" ").trim_end())));
    }
    if let Some(languages) = describe_languages(second_word)
        && (is_distinctive(second_word) || resembles_language(first_word) || is_identifier(name))
    {
        return Err(error(format!("a `{second_word}` block cannot be in `{first_word}`"))
            .with_hint(format!("use {languages}")));
    }
    if let Some(languages) = describe_languages(first_word)
        && (is_distinctive(first_word) || is_identifier(second_word))
    {
        return Err(error(format!("`{first_word}` needs a language before it"))
            .with_hint(format!("start with {languages}")));
    }
    let is_known_language = is_yaml(first_word) || find_language(first_word).is_some();
    if is_known_language || (resembles_language(first_word) && is_identifier(name)) {
        return check_misspelt_keyword(second_word);
    }
    Ok(())
}

fn check_misspelt_keyword(word: &str) -> Result<()> {
    // Other tools put a file name or an attribute after the language, as in `setup.py` or `title=x`.
    if word.is_empty() || word.contains(['.', '=', '_']) {
        return Ok(());
    }
    let mut keywords = CodeKind::VARIANTS.iter().chain(YamlKind::VARIANTS).copied();
    let suggestion = find_closest_match(word, keywords.clone()).or_else(|| {
        keywords.find(|keyword| is_distinctive(keyword) && word.starts_with(keyword)).map(str::to_owned)
    });
    match suggestion {
        Some(keyword) => {
            Err(error(format!("unknown kind of block `{word}`"))
                .with_hint(format!("did you mean `{keyword}`?")))
        }
        None => Ok(()),
    }
}

/// Whether `keyword` identifies a directive by itself. `run` is also common in the info strings of other tools.
fn is_distinctive(keyword: &str) -> bool {
    keyword.parse() != Ok(CodeKind::Run)
}

fn resembles_language(word: &str) -> bool {
    let names = LANGUAGES.iter().map(|language| language.get_name()).chain(YAML_NAMES);
    is_yaml(word) || find_language(word).is_some() || find_closest_match(word, names).is_some()
}
