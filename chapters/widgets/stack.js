// Steps through a recorded buffer overflow. Each line of the recording is `role;value before;value after`, from the buffer up.
(() => {
  const SLOT_BYTES = 8;
  const BUFFER_LENGTH = 2;
  const widget = /** @type {HTMLElement} */ (document.getElementById("stack"));
  /** @type {string | null} */
  const recording = JSON.parse(widget.dataset.slots ?? "");
  if (!recording) return widget.replaceChildren("This machine has not run the program.");
  const slots = recording.split("\n").map((line) => line.split(";"));

  /**
   * @param {string} tag
   * @param {string} textContent
   */
  const createElement = (tag, textContent = "") => Object.assign(document.createElement(tag), { textContent });

  /** @param {string[]} slot @param {number} index */
  function describeWrite([role], index) {
    if (index < BUFFER_LENGTH) return `fill writes items[${index}], as it may.`;
    const consequence = role === "return address" ? " A return would now jump to the data." : "";
    return `There is no items[${index}]. The write lands on the ${role}.${consequence}`;
  }

  const steps = [
    { liveCount: 0, writeCount: 0, text: "Before the calls, this part of the stack is unused." },
    { liveCount: 1, writeCount: 0, text: "A call leaves a return address, so that the function can find its way back." },
    { liveCount: slots.length, writeCount: 0, text: "fill makes its frame below that: the stack grows towards lower addresses." },
    ...slots.map((slot, index) => ({ liveCount: slots.length, writeCount: index + 1, text: describeWrite(slot, index) })),
  ];
  const list = createElement("ol");
  const status = createElement("output");
  const [backButton, stepButton] = ["Back", "Step"].map((label) => /** @type {HTMLButtonElement} */ (createElement("button", label)));

  /** @param {number} stepIndex */
  function showStep(stepIndex) {
    const { liveCount, writeCount, text } = steps[stepIndex];
    const rows = slots.map(([role, before, after], index) => {
      const isLive = index >= slots.length - liveCount;
      const row = createElement("li");
      const value = index < writeCount ? after : before;
      row.append(...[`+${index * SLOT_BYTES}`, isLive ? role : "", isLive ? value : ""].map((cell) => createElement("span", cell)));
      row.classList.toggle("now", index === writeCount - 1);
      row.classList.toggle("overwritten", index >= BUFFER_LENGTH && index < writeCount);
      return row;
    });
    list.replaceChildren(...rows);
    status.textContent = text;
    backButton.disabled = stepIndex === 0;
    stepButton.disabled = stepIndex === steps.length - 1;
    backButton.onclick = () => showStep(stepIndex - 1);
    stepButton.onclick = () => showStep(stepIndex + 1);
  }

  const controls = createElement("p");
  controls.append(backButton, stepButton);
  widget.append(controls, list, status);
  showStep(0);
})();
