//! Short names for machines: any words of a machine's name that fit only one.

/// The `names` that `query` fits. Its words are separated by commas or spaces.
pub(super) fn find_matches<'a>(names: &'a [String], query: &str) -> Vec<&'a String> {
    let query = query.to_lowercase();
    let words: Vec<&str> = query.split([',', ' ']).filter(|word| !word.is_empty()).collect();
    let matches = names.iter().filter(|name| words.iter().all(|word| name.contains(word)));
    // Otherwise a machine could not be told from the same one with a label.
    let mut suffix_matches =
        matches.clone().filter(|name| words.last().is_some_and(|word| name.ends_with(word)));
    match (names.iter().find(|name| **name == query), suffix_matches.next(), suffix_matches.next()) {
        (Some(name), _, _) | (None, Some(name), None) => vec![name],
        _ => matches.collect(),
    }
}

/// A short query that fits only `name` among `names`: its last word, with another before it if need be.
pub(super) fn find_short_name(names: &[String], name: &str) -> Option<String> {
    let mut words = name.rsplit('-');
    let last_word = words.next()?;
    let queries =
        std::iter::once(last_word.to_owned()).chain(words.rev().map(|word| format!("{word},{last_word}")));
    queries.into_iter().find(|query| find_matches(names, query) == [name])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_machine_has_a_short_name() {
        let names = [
            "linux-epyc-2core-cpython3.11",
            "linux-epyc-2core-cpython3.11-lab",
            "linux-xeon-2core-cpython3.11",
        ]
        .map(String::from);
        let short_names = names.each_ref().map(|name| find_short_name(&names, name).unwrap());
        assert_eq!(short_names, ["epyc,cpython3.11", "lab", "xeon,cpython3.11"]);
        assert_eq!(find_matches(&names, "EPYC 3.11"), [&names[0]]);
        assert_eq!(find_matches(&names, "2core").len(), 3);
    }
}
