// The search dialog, which loads the index of this page's machine when it first opens.
/* global createElement, enableButton, findClosest, getSiteUrl, getMachineSuffix */
/* global prepareIndex, parseQuery, findSections, describeHit */

const MAX_SEARCH_RESULTS = 30;
const MIN_RETRY_DELAY_MS = 1000;
const MAX_RETRY_DELAY_MS = 16_000;

/** @returns {Promise<SearchIndex | undefined>} Undefined if the script fails to load or defines no index. */
function loadSearchIndex() {
  return new Promise((resolve) => {
    const finish = () => {
      script.remove();
      resolve(/** @type {{benchbookSearch?: SearchIndex}} */ (window).benchbookSearch);
    };
    const script = createElement("script", { src: getSiteUrl(`_book/search${getMachineSuffix()}.js`), onload: finish, onerror: finish });
    document.body.append(script);
  });
}

/**
 * @param {Section} section
 * @param {Query} query
 */
function createResultLink(section, query) {
  const { page, title, heading } = section;
  const { id, excerpt: [before, match, after] } = describeHit(section, query);
  const href = getSiteUrl(`${page}${getMachineSuffix()}.html${id && `#${id}`}`);
  const excerpt = createElement("small", {}, before, match && createElement("mark", {}, match), after);
  return createElement("a", { href }, heading && heading !== title ? `${title} › ${heading}` : title, excerpt);
}

function initSearch() {
  const input = createElement("input", { type: "search", placeholder: "Search the book", ariaLabel: "Search the book" });
  const status = createElement("p", { role: "status" });
  const results = createElement("div");
  const dialog = createElement("dialog", { ariaLabel: "Search" }, input, status, results);
  /** @type {Section[] | null} */
  let sections = null;
  let isLoading = false;
  let retryTimer = 0;

  const showResults = () => {
    if (!sections) return;
    const query = parseQuery(input.value);
    const hits = query.phrase ? findSections(sections, query) : [];
    const count = hits.length === 1 ? "1 section" : `${hits.length || "No"} sections`;
    status.textContent = query.phrase && count + (hits.length > MAX_SEARCH_RESULTS ? `; the best ${MAX_SEARCH_RESULTS} are shown` : "");
    results.replaceChildren(...hits.slice(0, MAX_SEARCH_RESULTS).map((section) => createResultLink(section, query)));
  };
  /** @param {number} retryDelayMs */
  const loadSections = async (retryDelayMs) => {
    clearTimeout(retryTimer);
    if (sections || isLoading || !dialog.open) return;
    isLoading = true;
    const index = await loadSearchIndex();
    isLoading = false;
    if (index) {
      sections = prepareIndex(index);
      return showResults();
    }
    status.textContent = "The search index could not be loaded. Retrying…";
    retryTimer = setTimeout(loadSections, retryDelayMs, Math.min(2 * retryDelayMs, MAX_RETRY_DELAY_MS));
  };
  const openDialog = () => {
    if (!dialog.isConnected) document.body.append(dialog);
    dialog.showModal();
    input.select();
    if (!sections) status.textContent = "Loading the search index…";
    loadSections(MIN_RETRY_DELAY_MS);
  };

  input.oninput = showResults;
  dialog.onclick = (event) => {
    if (event.target === dialog || findClosest(event, "a")) dialog.close();
  };
  dialog.onkeydown = (event) => {
    const focusTargets = [input, ...results.querySelectorAll("a")];
    const offset = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const isSubmission = event.key === "Enter" && event.target === input && !event.isComposing;
    if (offset) focusTargets[focusTargets.findIndex((target) => target === event.target) + offset]?.focus();
    if (isSubmission) focusTargets[1]?.click();
    if (event.key === "Escape") dialog.close();
    if (offset || isSubmission) event.preventDefault();
  };
  enableButton("search", openDialog);
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || findClosest(event, "input, textarea, select")) return;
    event.preventDefault();
    openDialog();
  });
}

initSearch();
