// Keeps the reading position across a change of machine, and the machine across visits.
/* global selectAll, findClosest, getSiteUrl, getMachineSuffix, getReadingPosition, restoreReadingPosition */

/** The position is passed in the URL, because pages at `file:` URLs may not share storage. */
const POSITION_PREFIX = "#bb.position=";
/** Books on one origin share `localStorage`. */
const MACHINE_KEY = `benchbook.machine ${getSiteUrl("")}`;

/** @param {string} suffix */
function saveMachine(suffix) {
  try {
    localStorage.setItem(MACHINE_KEY, suffix);
  } catch {
    // Storage is disabled, so the machine is kept only by links.
  }
}

function loadMachine() {
  try {
    return localStorage.getItem(MACHINE_KEY);
  } catch {
    return null;
  }
}

/** The link to this page for the machine of the last visit, if the reader has arrived at the default page. */
function findSavedMachineLink() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const suffix = loadMachine();
  if (!suffix || getMachineSuffix() || navigation?.type !== "navigate") return undefined;
  return selectAll(".machines a").find((link) => link.dataset.machine === suffix);
}

/** @param {MouseEvent} event */
function prepareLink(event) {
  const link = findClosest(event, "a");
  if (!(link instanceof HTMLAnchorElement)) return;
  saveMachine(link.dataset.machine ?? getMachineSuffix());
  if (!link.matches(".machines [data-machine]")) return;
  const position = getReadingPosition(link.closest(".machines") ?? link);
  link.hash = position ? POSITION_PREFIX + [position.index, position.top, ...position.openStates.map(Number)] : "";
}

function restorePositionFromUrl() {
  if (!location.hash.startsWith(POSITION_PREFIX)) return;
  const [index, top, ...openFlags] = location.hash.slice(POSITION_PREFIX.length).split(",").map(Number);
  history.replaceState(null, "", location.pathname + location.search);
  restoreReadingPosition({ index, top, openStates: openFlags.map(Boolean) });
}

function initMachineMenu() {
  const menu = document.getElementById("bb.machines");
  if (!(menu instanceof HTMLDetailsElement)) return;
  const savedLink = findSavedMachineLink();
  if (savedLink) return location.replace(savedLink.getAttribute("href") + location.search + location.hash);

  addEventListener("pageshow", () => {
    saveMachine(getMachineSuffix());
    restorePositionFromUrl();
  });
  addEventListener("hashchange", restorePositionFromUrl);
  for (const eventType of /** @type {const} */ (["click", "auxclick", "contextmenu"])) addEventListener(eventType, prepareLink);
  addEventListener("click", (event) => {
    if (!findClosest(event, ".machines summary")) menu.open = false;
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && (menu.open = false));
}

initMachineMenu();
