// Reveals the target of a link, and returns to the reading position on Back.
/* global selectAll, createElement, findClosest, popupOwner */
/* exported getReadingPosition, restoreReadingPosition */

/**
 * A scroll position that does not depend on the height of the content above it.
 * @typedef {object} ReadingPosition
 * @property {number} index Of a top-level element of the content.
 * @property {number} top The distance of that element from the top of the viewport, in pixels.
 * @property {boolean[]} openStates Whether each of its `<details>` elements is open.
 */

/** The top-level elements of the content, which correspond between the pages of all machines. */
function listContentElements() {
  return selectAll("article > *");
}

/** @param {Element} element */
function listDetails(element) {
  return [element, ...element.querySelectorAll("details")].filter((details) => details instanceof HTMLDetailsElement);
}

/**
 * The position of the content that is level with the centre of `reference`, or else next below it.
 * @param {Element} reference
 * @returns {ReadingPosition | null} Null at the top of the page.
 */
function getReadingPosition(reference) {
  const elements = listContentElements();
  const { y, height } = reference.getBoundingClientRect();
  const element = elements.find((element) => element.getBoundingClientRect().bottom > y + height / 2) ?? elements.at(-1);
  if (!element || scrollY === 0) return null;
  const top = Math.round(element.getBoundingClientRect().top);
  return { index: elements.indexOf(element), top, openStates: listDetails(element).map((details) => details.open) };
}

/** @param {ReadingPosition} position */
function restoreReadingPosition({ index, top, openStates }) {
  const element = listContentElements()[index];
  if (!element) return;
  listDetails(element).forEach((details, detailsIndex) => (details.open ||= openStates[detailsIndex]));
  scrollBy(0, element.getBoundingClientRect().top - top);
}

/**
 * Appends to the code of `block` a copy of each setup that runs before it, since those may be far above.
 * @param {HTMLElement} block
 */
function appendSetups(block) {
  const listings = (block.dataset.setups ?? "").split(" ").flatMap((id) => document.getElementById(id)?.querySelector("pre") ?? []);
  if (!listings.length) return;
  delete block.dataset.setups;
  const title = createElement("p", { className: "setup-title" }, "The setup that runs first");
  block.querySelector(".code")?.append(title, ...listings.map((listing) => listing.cloneNode(true)));
}

/**
 * Opens the `<details>` elements that hide the target of the URL fragment `hash`, or its code.
 * @param {string} hash
 */
function revealTarget(hash) {
  // Encoding the ids, unlike decoding `hash`, cannot throw.
  const target = hash && selectAll("[id]").find(({ id }) => new URL(`#${id}`, location.href).hash === hash);
  if (!target) return;
  appendSetups(target);
  const innermost = target.querySelector(":scope > .code") ?? target;
  for (let details = innermost.closest("details"); details; details = details.parentElement?.closest("details") ?? null) {
    details.open = true;
  }
}

function initLinkTargets() {
  /** @param {MouseEvent} event */
  const prepareLocalLink = (event) => {
    const link = findClosest(event, "a");
    if (!(link instanceof HTMLAnchorElement) || link.pathname !== location.pathname || !link.hash) return;
    // Revealing the target changes the layout, so the pixel offset that the browser saves would be wrong.
    history.replaceState({ position: getReadingPosition(popupOwner ?? link) }, "");
    revealTarget(link.hash);
  };
  // A second click on a link to the current fragment fires no `hashchange`. Capturing precedes the popup's closing.
  addEventListener("click", prepareLocalLink, { capture: true });
  addEventListener("popstate", ({ state }) => {
    if (!state?.position) return;
    history.replaceState(null, "");
    requestAnimationFrame(() => restoreReadingPosition(state.position));
  });
  addEventListener("hashchange", () => revealTarget(location.hash));
  addEventListener("beforeprint", () => selectAll(".code").forEach((details) => details.setAttribute("open", "")));
  revealTarget(location.hash);
}

initLinkTargets();
