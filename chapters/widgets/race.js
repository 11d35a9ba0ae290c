// Replays the recorded instructions of two loops side by side, each at its measured speed, and marks what they touch in
// a copy of the chapter's picture.
(() => {
  /** Real seconds that one pass of the first, slower loop takes in the animation. */
  const SECONDS_PER_SLOW_PASS = 5;
  const TICK_MS = 20;
  const race = /** @type {HTMLElement} */ (document.getElementById("race"));

  /**
   * @param {string} tag
   * @param {Partial<HTMLElement>} properties
   */
  const createElement = (tag, properties = {}) => Object.assign(document.createElement(tag), properties);

  const lanes = [...race.querySelectorAll("div")].map((element) => {
    /** @type {string[] | null} */
    const instructions = JSON.parse(element.dataset.steps ?? "");
    const rows = (instructions ?? []).map((textContent) => createElement("li", { textContent }));
    const passSeconds = Number(JSON.parse(element.dataset.seconds ?? ""));
    return { element, rows, passSeconds, counter: createElement("span", { className: "done" }) };
  });
  if (lanes.some((lane) => !lane.rows.length || !lane.passSeconds)) return race.replaceChildren("This machine has not measured the two loops.");

  const [slowLane] = lanes;
  /** @type {number[]} For each item of the list, the column in which its object is drawn. */
  const objectColumns = JSON.parse(race.dataset.columns ?? "");
  const picture = /** @type {HTMLElement} */ (document.getElementById("picture")?.cloneNode(true));
  picture.removeAttribute("id");
  picture.inert = true;

  /**
   * The parts of the picture that an instruction reads or writes. `s` and its partial results are not drawn.
   * @param {string} instruction
   * @param {number} passCount
   */
  function listTouchedParts(instruction, passCount) {
    const item = passCount % objectColumns.length;
    const column = objectColumns[item];
    if (instruction.startsWith("FOR_ITER")) return [`pointer ${item}`, `count ${column}`];
    if (instruction.startsWith("STORE_FAST v")) return passCount ? [`count ${objectColumns.at(item - 1)}`] : [];
    if (/^LOAD_FAST(_LOAD_FAST)? .*v/.test(instruction)) return [`count ${column}`];
    if (/^BINARY_(OP \*|MULTIPLY)/.test(instruction)) return [`type ${column}`, `value ${column}`];
    // In assembly, brackets mean a read of memory.
    return instruction.includes("[") && !instruction.startsWith("lea") ? [`element ${item}`] : [];
  }

  const clock = createElement("span");
  const playButton = createElement("button", { textContent: "Play" });
  /** The elapsed time, in instructions of the slow loop. */
  let position = 0;
  let timer = 0;

  /** @param {number} newPosition */
  function showPosition(newPosition) {
    position = newPosition;
    clock.textContent = `${((position / slowLane.rows.length) * slowLane.passSeconds * 1e9).toFixed(1)} ns on the machine's clock`;
    /** @type {string[]} */
    const touchedParts = [];
    for (const { rows, counter, passSeconds } of lanes) {
      // The factor is exactly 1 for the slow loop, so a step never rounds down to the previous instruction.
      const instructionCount = Math.floor(position * ((slowLane.passSeconds * rows.length) / (passSeconds * slowLane.rows.length)));
      counter.textContent = `elements added: ${Math.floor(instructionCount / rows.length)}`;
      rows.forEach((row, index) => row.classList.toggle("now", index === instructionCount % rows.length));
      touchedParts.push(...listTouchedParts(rows[instructionCount % rows.length].textContent ?? "", Math.floor(instructionCount / rows.length)));
    }
    for (const part of picture.querySelectorAll("[data-part]")) part.classList.toggle("touched", touchedParts.includes(part.getAttribute("data-part") ?? ""));
  }

  /** @param {boolean} isPlaying */
  function setPlaying(isPlaying) {
    clearInterval(timer);
    const instructionsPerTick = (slowLane.rows.length / SECONDS_PER_SLOW_PASS) * (TICK_MS / 1000);
    timer = isPlaying ? setInterval(() => showPosition(position + instructionsPerTick), TICK_MS) : 0;
    playButton.textContent = isPlaying ? "Pause" : "Play";
  }

  /** @param {number} newPosition */
  function pauseAt(newPosition) {
    setPlaying(false);
    showPosition(newPosition);
  }

  for (const { element, rows, counter } of lanes) {
    const list = createElement("ol");
    list.append(...rows);
    element.append(createElement("b", { textContent: element.dataset.name }), counter, list);
  }
  playButton.onclick = () => setPlaying(!timer);
  const controls = createElement("p");
  const stepButton = createElement("button", { textContent: "Step", onclick: () => pauseAt(Math.floor(position) + 1) });
  controls.append(playButton, stepButton, createElement("button", { textContent: "Restart", onclick: () => pauseAt(0) }), clock);
  race.prepend(picture, controls);
  showPosition(0);
})();
