// Links the source lines of an X-ray to their instructions, and replays a recorded call.
/* global selectAll, createElement, findClosest */

/** @typedef {[instructionIndex: number, variables: string]} XrayStep */

/**
 * Centres `row` in its list if it is scrolled out of it. The page does not move, so the controls stay under the pointer.
 * @param {HTMLElement} row
 */
function scrollRowIntoList(row) {
  const list = row.parentElement;
  if (!list) return;
  const offset = row.getBoundingClientRect().top - list.getBoundingClientRect().top;
  if (offset < 0 || offset + row.offsetHeight > list.clientHeight) list.scrollTop += offset - list.clientHeight / 2;
}

/**
 * Adds the controls that replay `steps`, and calls `onStep` with the source line of each step.
 * @param {HTMLElement} xray
 * @param {XrayStep[]} steps
 * @param {(line: string | undefined) => void} onStep
 */
function addStepper(xray, steps, onStep) {
  const rows = selectAll(".listings > :first-child li", xray);
  const slider = createElement("input", { type: "range", min: "0", max: `${steps.length}`, value: "0", ariaLabel: "Step" });
  const status = createElement("output");
  /** @param {number} stepNumber From 1. Zero is the state before the call. */
  const showStep = (stepNumber) => {
    slider.valueAsNumber = stepNumber;
    const executedSteps = steps.slice(0, slider.valueAsNumber);
    const [currentIndex = -1, variables] = executedSteps.at(-1) ?? [];
    rows.forEach((row, index) => {
      const count = executedSteps.filter(([instruction]) => instruction === index).length;
      if (count) row.dataset.count = `${count}`;
      else delete row.dataset.count;
      row.classList.toggle("current", index === currentIndex);
    });
    onStep(rows[currentIndex]?.dataset.line);
    if (rows[currentIndex]) scrollRowIntoList(rows[currentIndex]);
    status.textContent = executedSteps.length ? `Step ${executedSteps.length} of ${steps.length}: ${variables}` : "Step through one recorded call.";
  };
  const buttons = Object.entries({ Back: -1, Step: 1 }).map(([label, offset]) =>
    createElement("button", { type: "button", onclick: () => showStep(slider.valueAsNumber + offset) }, label),
  );
  slider.oninput = () => showStep(slider.valueAsNumber);
  xray.querySelector(".source")?.append(createElement("div", { className: "stepper" }, ...buttons, slider, status));
  showStep(0);
  return {
    isActive: () => slider.valueAsNumber > 0,
    /** Goes to the first step on `line`, or resets the replay if there is none. */
    seekLine: (/** @type {string | undefined} */ line) => showStep(steps.findIndex(([index]) => rows[index]?.dataset.line === line) + 1),
  };
}

/**
 * One line is highlighted at a time: that of the current step, else the one under the mouse, else the selected one.
 * @param {HTMLElement} xray
 */
function initXray(xray) {
  const rows = selectAll("li", xray.closest(".linked") ?? xray);
  /** @type {string | undefined} */
  let selectedLine;
  /** @param {string | undefined} line */
  const highlightLine = (line) => rows.forEach((row) => row.classList.toggle("lit", line !== "0" && row.dataset.line === line));
  /** @param {string | undefined} line */
  const selectLine = (line) => highlightLine((selectedLine = line));
  /** @param {string} listSelector */
  const scrollToHighlight = (listSelector) => selectAll(`${listSelector} ol`, xray).flatMap((list) => selectAll(".lit", list).slice(0, 1)).forEach(scrollRowIntoList);
  /** @param {string | undefined} line */
  const onStep = (line) => {
    selectLine(line);
    scrollToHighlight(".source");
  };
  const stepper = xray.dataset.steps ? addStepper(xray, JSON.parse(xray.dataset.steps), onStep) : null;

  for (const eventType of ["click", "focusin"]) {
    xray.addEventListener(eventType, (event) => {
      const row = findClosest(event, "li");
      if (!row || (row.dataset.line === selectedLine && row.classList.contains("lit"))) return;
      if (stepper?.isActive()) stepper.seekLine(row.dataset.line);
      selectLine(row.dataset.line);
      scrollToHighlight(row.closest(".source") ? ".listings" : ".source");
    });
  }
  // A touch fires pointer events at the start of every swipe.
  xray.addEventListener("pointerover", (event) => {
    if (event.pointerType === "mouse" && !stepper?.isActive()) highlightLine(findClosest(event, "li")?.dataset.line ?? selectedLine);
  });
  xray.addEventListener("pointerleave", () => highlightLine(selectedLine));
}

selectAll(".xray").forEach(initXray);
