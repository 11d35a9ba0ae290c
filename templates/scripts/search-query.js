// Finds and ranks the sections that match a query. src/render/html/search describes the index.
/* exported prepareIndex, parseQuery, findSections, describeHit */

/**
 * @typedef {[id: string, text: string, names: string[], terms: string[]]} Passage
 * @typedef {[page: string, title: string, sections: [id: string, heading: string, passages: Passage[]][]][]} SearchIndex
 * @typedef {{title: string, heading: string, names: string, terms: string, text: string}} FoldedFields
 * @typedef {{page: string, title: string, id: string, heading: string, passages: Passage[], folded: FoldedFields}} Section
 * @typedef {{phrase: string, words: string[]}} Query
 */

const NON_ASCII = /[^\0-~]/gu;
/** Characters that readers type differently, and that Unicode does not decompose. */
const CHARACTER_FOLDS = new Map(
  Object.entries({ ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ", μ: "u", "∗": "*", "−": "-", "–": "-", "‐": "-", "‘": "'", "’": "'", "“": '"', "”": '"' }),
);
const EXCERPT_CHARACTERS_BEFORE = 60;
const EXCERPT_LENGTH = 170;

/** @param {string} character */
function foldCharacter(character) {
  const letters = character.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "");
  return Array.from(letters, (letter) => CHARACTER_FOLDS.get(letter) ?? letter).join("");
}

/**
 * Removes differences of case, accents and typography.
 * @param {string} text
 */
function foldText(text) {
  return text.replace(NON_ASCII, foldCharacter).toLowerCase();
}

/**
 * Folds `items` into one string, in which a whole item can be found by the line breaks around it.
 * @param {string[]} items
 */
function foldList(items) {
  return foldText(`\n${items.join("\n")}\n`);
}

/**
 * @param {SearchIndex} index
 * @returns {Section[]}
 */
function prepareIndex(index) {
  return index.flatMap(([page, title, sections]) =>
    sections.map(([id, heading, passages]) => {
      const folded = {
        title: foldText(title),
        heading: foldText(heading),
        names: foldList(passages.flatMap(([, , names]) => names)),
        terms: foldList(passages.flatMap(([, , , terms]) => terms)),
        text: foldText(passages.map(([, text]) => text).join(" ")),
      };
      return { page, title, id, heading, passages, folded };
    }),
  );
}

/**
 * @param {string} input
 * @returns {Query}
 */
function parseQuery(input) {
  const words = foldText(input).replaceAll("^*", "*").split(/\s+/).filter(Boolean);
  // A longer word is rarer, so it rejects a section sooner.
  return { phrase: words.join(" "), words: [...new Set(words)].sort((a, b) => b.length - a.length) };
}

/**
 * Zero unless the section has every word. A definition outranks a heading, which outranks a mention.
 * @param {FoldedFields} fields
 * @param {Query} query
 */
function scoreSection({ title, heading, names, terms, text }, { phrase, words }) {
  let score = 0;
  let hasPhrase = false;
  for (const word of words) {
    // Scanning `text` takes nearly all the time, so it is skipped once the phrase, and thus every word, is found.
    const offset = hasPhrase ? 0 : text.indexOf(word);
    if (word === words[0] && offset >= 0) hasPhrase = text.includes(phrase, offset - phrase.length);
    const wordScore = 10 * +heading.includes(word) + 4 * +names.includes(word) + 2 * +title.includes(word) + +(offset >= 0);
    if (!wordScore) return 0;
    score += wordScore / words.length;
  }
  if (heading === phrase) score += 100;
  if (names.includes(`\n${phrase}\n`)) score += 90;
  if (terms.includes(`\n${phrase}\n`)) score += 8;
  if (hasPhrase) score += 3;
  return score;
}

/**
 * The matching sections by descending score, and in the order of the book among equals.
 * @param {Section[]} sections
 * @param {Query} query
 */
function findSections(sections, query) {
  const hits = sections.map((section) => ({ section, score: scoreSection(section.folded, query) }));
  return hits.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score).map(({ section }) => section);
}

/**
 * Converts an offset in `foldText(text)` to one in `text`.
 * @param {string} text
 * @param {number} foldedOffset
 */
function unfoldOffset(text, foldedOffset) {
  let offset = foldedOffset;
  for (const { 0: character, index } of text.matchAll(NON_ASCII)) {
    if (index >= offset) break;
    offset = Math.max(index + character.length, offset + character.length - foldCharacter(character).length);
  }
  return offset;
}

/**
 * The element id to link to, and an excerpt as the text before, in and after the match.
 * @param {Section} section
 * @param {Query} query
 */
function describeHit({ id, passages, folded }, { phrase, words }) {
  const candidates = passages.map(([passageId, text, names, terms]) => {
    const foldedText = foldText(text);
    const isDefinition = foldList(names).includes(`\n${phrase}\n`);
    const matches = [phrase, ...words].filter((word) => foldedText.includes(word));
    const score = 100 * +isDefinition + 10 * +foldList(terms).includes(`\n${phrase}\n`) + matches.length;
    return { passageId, text, foldedText, isDefinition, match: matches.at(0) ?? "", score };
  });
  const best = candidates.sort((a, b) => b.score - a.score).at(0);
  if (!best) return { id, excerpt: ["", "", ""] };

  const { text, match } = best;
  const foldedStart = best.foldedText.indexOf(match);
  const [matchStart, matchEnd] = [foldedStart, foldedStart + match.length].map((offset) => unfoldOffset(text, offset));
  const start = matchStart > EXCERPT_CHARACTERS_BEFORE ? matchStart - EXCERPT_CHARACTERS_BEFORE : 0;
  const end = Math.max(matchEnd, start + EXCERPT_LENGTH);
  const before = start ? `…${text.slice(start, matchStart).replace(/^\S* /, "")}` : text.slice(0, matchStart);
  const after = end < text.length ? `${text.slice(matchEnd, end).replace(/ \S*$/, "")}…` : text.slice(matchEnd);
  const linksToPassage = best.isDefinition || (match && !words.some((word) => folded.heading.includes(word)));
  return { id: (linksToPassage && best.passageId) || id, excerpt: [before, text.slice(matchStart, matchEnd), after] };
}
