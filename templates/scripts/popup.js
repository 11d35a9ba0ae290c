// The popup that shows the details of a number, a claim or a point of a chart.
/* global selectAll, createElement, findClosest */

/** Lets the mouse move from a value to the links in its popup. */
const POPUP_CLOSE_DELAY_MS = 250;
/** A tap selects the nearest point of a chart within this many pixels. */
const TAP_RADIUS = 32;

const popup = createElement("div", { className: "popup", id: "bb.details", role: "status", hidden: true });
/** @type {Element | null} */
let popupOwner = null;
let popupCloseTimer = 0;

function closePopup() {
  clearTimeout(popupCloseTimer);
  popup.hidden = true;
  popupOwner?.classList.remove("selected");
  popupOwner = null;
}

/**
 * Shows `content`, which describes `owner`, below the rectangle `anchor` or else above it.
 * @param {Element} owner
 * @param {DOMRect} anchor
 * @param {Node[]} content
 */
function openPopup(owner, anchor, content) {
  closePopup();
  popupOwner = owner;
  owner.classList.add("selected");
  popup.replaceChildren(...content);
  popup.hidden = false;
  const left = Math.max(8, Math.min(anchor.left, document.documentElement.clientWidth - popup.offsetWidth - 8));
  const fitsBelow = anchor.bottom + popup.offsetHeight + 12 < innerHeight;
  const top = fitsBelow ? anchor.bottom + 6 : anchor.top - popup.offsetHeight - 6;
  Object.assign(popup.style, { left: `${left + scrollX}px`, top: `${top + scrollY}px` });
}

/** @param {HTMLElement} value */
function openValuePopup(value) {
  clearTimeout(popupCloseTimer);
  if (value === popupOwner) return;
  const lines = (value.dataset.details ?? "").split("\n").map((line) => createElement("div", {}, line));
  const urls = (value.dataset.code ?? "").split(" ").filter(Boolean);
  const links = urls.map((href) => createElement("a", { href }, href.slice(href.indexOf("#") + 1)));
  if (links.length) lines.push(createElement("div", {}, "Code: ", ...links));
  openPopup(value, value.getBoundingClientRect(), lines);
}

/**
 * Shows the `<title>` of the part of `chart` that is nearest to the click. A touch screen shows no tooltips.
 * @param {Element} chart
 * @param {MouseEvent} event
 */
function openChartPopup(chart, { clientX, clientY }) {
  const candidates = selectAll("title", chart).map((title) => {
    const owner = title.parentElement ?? chart;
    // The bounds of a path or of a group also cover empty space.
    const distances = selectAll("circle, rect, text", owner).map((shape) => {
      const { left, right, top, bottom } = shape.getBoundingClientRect();
      return Math.hypot(Math.max(left - clientX, 0, clientX - right), Math.max(top - clientY, 0, clientY - bottom));
    });
    return { owner, text: title.textContent, distance: Math.min(...distances) };
  });
  // Of several parts under the pointer, the last is drawn on top.
  const [nearest] = candidates.reverse().sort((a, b) => a.distance - b.distance);
  if (!nearest || nearest.distance > TAP_RADIUS) return closePopup();
  // The value follows the last colon.
  const lines = nearest.text.split(/: (?!.*: )/).map((line) => createElement("div", {}, line));
  openPopup(nearest.owner, new DOMRect(clientX, clientY - 14, 0, 28), lines);
}

function initPopup() {
  for (const value of selectAll(".num[title], .claim[title]")) {
    value.dataset.details = value.getAttribute("title") ?? "";
    value.removeAttribute("title");
    value.setAttribute("aria-describedby", popup.id);
  }
  /** @param {Event} event */
  const updateValuePopup = (event) => {
    const value = findClosest(event, "[data-details]");
    clearTimeout(popupCloseTimer);
    if (value) openValuePopup(value);
    else if (!findClosest(event, ".popup, .selected")) popupCloseTimer = setTimeout(closePopup, POPUP_CLOSE_DELAY_MS);
  };
  // A touch fires pointer events at the start of every swipe, and scrolling fires `pointerover` under a still mouse.
  addEventListener("pointermove", (event) => event.pointerType === "mouse" && updateValuePopup(event));
  addEventListener("focusin", updateValuePopup);
  const main = document.querySelector("main");
  main?.addEventListener("click", (event) => {
    const value = findClosest(event, "[data-details]");
    const chart = findClosest(event, "svg.chart");
    if (value) openValuePopup(value);
    else if (chart) openChartPopup(chart, event);
    else if (findClosest(event, "a") || !findClosest(event, ".popup")) closePopup();
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") closePopup();
    if (event.key === "Enter" && event.target === popupOwner) popup.querySelector("a")?.click();
  });
  main?.append(popup);
}

initPopup();
