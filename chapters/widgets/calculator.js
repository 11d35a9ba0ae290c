// Estimates the time of the reader's loop from the constants of this page's machine.
(() => {
  const form = /** @type {HTMLFormElement} */ (document.getElementById("calculator"));
  const output = /** @type {HTMLOutputElement} */ (form.querySelector("output"));
  const inputs = [...form.querySelectorAll("input")];
  /** @type {number[]} In seconds. One that this machine has not measured is null. */
  const constants = JSON.parse(form.dataset.constants ?? "");
  const [listPass, listOperator, arrayPass, arrayOperator, numpyCall, numpyElement] = constants;
  /** The NumPy constants were measured on an expression with this many operators. */
  const MEASURED_OPERATOR_COUNT = 2;
  const UNITS = Object.entries({ ns: 1e-9, µs: 1e-6, ms: 1e-3, s: 1, min: 60, h: 3600, days: 86_400, years: 31_557_600 });

  /**
   * Two significant digits, in the smallest unit in which they do not round up to the next one.
   * @param {number} seconds
   */
  function formatDuration(seconds) {
    const roundTo = (/** @type {number} */ unitSeconds) => Number((seconds / unitSeconds).toPrecision(2));
    const index = UNITS.findIndex(([, size], index) => roundTo(size) < Math.round((UNITS[index + 1]?.[1] ?? Infinity) / size));
    const [name, size] = UNITS[index];
    const count = Math.max(roundTo(size), index > 0 ? 1 : 0);
    return `${count.toLocaleString("en", { notation: count < 1e6 ? "standard" : "scientific" })} ${count === 1 && size > 3600 ? name.slice(0, -1) : name}`;
  }

  /**
   * Parses a product of powers, such as `1e6`, `10**6`, `1,000` or `2048 * 2048`. Anything else is NaN.
   * @param {string} text
   */
  function parseCount(text) {
    const parseNumber = (/** @type {string} */ digits) => (/^\s*\d+(\.\d+)?(e\+?\d+)?\s*$/i.test(digits) ? Number(digits) : NaN);
    const factors = text.replace(/(?<=\d)(_|[, ](?=\d{3}\b))/g, "").replaceAll("**", "^").split(/[*×]/);
    const powers = factors.map((factor) => factor.split("^").map(parseNumber).reduceRight((exponent, base) => base ** exponent));
    return powers.reduce((product, power) => product * power);
  }

  /** @param {HTMLInputElement} input */
  function readCount(input) {
    const count = parseCount(input.value);
    const isValid = count >= Number(input.dataset.min) && count <= 1e30;
    input.ariaInvalid = `${!isValid}`;
    return isValid ? count : NaN;
  }

  function updateOutput() {
    if (!constants.every(Number.isFinite)) return output.replaceChildren("This machine has not measured the constants.");
    const counts = inputs.map(readCount);
    const invalidInput = inputs[counts.findIndex(Number.isNaN)];
    if (invalidInput) {
      return output.replaceChildren(`Give the number of ${invalidInput.name}, from ${invalidInput.dataset.min} to 1e30, as in 2500, 1e6 or 10**6.`);
    }
    const [elementCount, operatorCount, runCount] = counts;
    const secondsPerRun = {
      "Python loop over a list": elementCount * (listPass + operatorCount * listOperator),
      "Python loop over an array": elementCount * (arrayPass + operatorCount * arrayOperator),
      NumPy: (operatorCount / MEASURED_OPERATOR_COUNT) * (numpyCall + elementCount * numpyElement),
    };
    const shortest = Math.min(...Object.values(secondsPerRun).filter(Boolean));
    const rows = Object.entries(secondsPerRun).map(([name, seconds]) => {
      const row = document.createElement("div");
      const textContent = seconds ? formatDuration(runCount * seconds) : "nothing to compute";
      row.append(name, Object.assign(document.createElement("span"), { textContent }));
      row.classList.toggle("best", seconds === shortest);
      return row;
    });
    output.replaceChildren(...rows);
  }

  form.oninput = updateOutput;
  form.onsubmit = (event) => event.preventDefault();
  // After Back, the browser restores the inputs later than this script runs, and may fire no `input` event.
  addEventListener("pageshow", () => setTimeout(updateOutput));
  updateOutput();
})();
