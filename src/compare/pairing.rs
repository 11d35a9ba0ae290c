//! Matches the items on one side of a comparison with those on the other.

use crate::plan::CacheStatus;
use crate::store::SourceKey;
use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

/// Two versions of one item. `before` is absent if the item was added, and `after` if it was removed.
#[derive(Clone, Copy)]
pub(crate) struct Pair<T> {
    pub before: Option<T>,
    pub after: Option<T>,
}

impl<T> Pair<T> {
    /// Applies `convert` to each version that is present.
    pub(super) fn map<U>(self, convert: impl Fn(T) -> U) -> Pair<U> {
        self.and_then(|item| Some(convert(item)))
    }

    /// Applies `convert` to each version that is present, and drops those for which it returns `None`.
    pub(super) fn and_then<U>(self, convert: impl Fn(T) -> Option<U>) -> Pair<U> {
        Pair { before: self.before.and_then(&convert), after: self.after.and_then(&convert) }
    }

    /// `after`, or `before` if the item was removed.
    pub(super) fn get_latest(self) -> Option<T> {
        self.after.or(self.before)
    }

    /// `before` and `after`, if both are present.
    pub(super) fn get_both(self) -> Option<(T, T)> {
        self.before.zip(self.after)
    }
}

/// Pairs items that have equal keys, in the order of `after`, followed by the items that only `before` has.
/// Items with duplicate keys are paired in order of appearance.
pub(super) fn pair_by_key<T, K: Eq + Hash>(
    before: impl IntoIterator<Item = (K, T)>,
    after: impl IntoIterator<Item = (K, T)>,
) -> Vec<Pair<T>> {
    let mut unpaired: Vec<Option<T>> = Vec::new();
    let mut indices_by_key: HashMap<K, VecDeque<usize>> = HashMap::new();
    for (key, item) in before {
        indices_by_key.entry(key).or_default().push_back(unpaired.len());
        unpaired.push(Some(item));
    }
    let mut pairs = Vec::with_capacity(unpaired.len());
    for (key, item) in after {
        let index = indices_by_key.get_mut(&key).and_then(VecDeque::pop_front);
        pairs.push(Pair { before: index.and_then(|index| unpaired[index].take()), after: Some(item) });
    }
    pairs.extend(unpaired.into_iter().flatten().map(|item| Pair { before: Some(item), after: None }));
    pairs
}

/// What identifies a block, or its record, from one version of a book to the next.
pub(crate) struct BlockIdentity<'a> {
    pub record_id: String,
    pub source_key: &'a SourceKey,
}

/// Pairs the indices of two books' blocks.
pub(crate) fn pair_blocks(before: &CacheStatus, after: &CacheStatus) -> Vec<Pair<usize>> {
    let [before, after] = [&before.blocks[..], &after.blocks].map(|blocks| {
        let identities = blocks
            .iter()
            .map(|entry| BlockIdentity { record_id: entry.get_record_id(), source_key: &entry.source_key });
        identities.collect::<Vec<_>>()
    });
    pair_identities(&before, &after)
}

/// Pairs indices of blocks that are unchanged, then renamed or moved, then edited, then edited and moved.
pub(crate) fn pair_identities(before: &[BlockIdentity], after: &[BlockIdentity]) -> Vec<Pair<usize>> {
    let old_blocks = (0..before.len()).map(|index| Pair { before: Some(index), after: None });
    let new_blocks = (0..after.len()).map(|index| Pair { before: None, after: Some(index) });
    let mut matcher = BlockMatcher {
        before,
        after,
        matched: Vec::new(),
        unmatched: old_blocks.chain(new_blocks).collect(),
    };
    matcher.match_by_key(|block| (&block.record_id, block.source_key));
    matcher.match_by_key(|block| block.source_key);
    matcher.match_by_key(|block| &block.record_id);
    matcher.match_by_key(|block| block.record_id.rsplit('/').next());
    matcher.matched.append(&mut matcher.unmatched);
    matcher.matched
}

/// The state of `pair_identities` between its passes. The pairs hold indices into `before` and `after`.
struct BlockMatcher<'a> {
    before: &'a [BlockIdentity<'a>],
    after: &'a [BlockIdentity<'a>],
    matched: Vec<Pair<usize>>,
    unmatched: Vec<Pair<usize>>,
}

impl<'a> BlockMatcher<'a> {
    fn match_by_key<K: Eq + Hash>(&mut self, get_key: impl Fn(&'a BlockIdentity<'a>) -> K) {
        let old_indices = self.unmatched.iter().filter_map(|pair| pair.before);
        let new_indices = self.unmatched.iter().filter_map(|pair| pair.after);
        let mut pairs = pair_by_key(
            old_indices.map(|index| (get_key(&self.before[index]), index)),
            new_indices.map(|index| (get_key(&self.after[index]), index)),
        );
        self.matched.extend(pairs.extract_if(.., |pair| pair.get_both().is_some()));
        self.unmatched = pairs;
    }
}
