// Usage: node type-queries.mjs PAGE QUERY…
// Types each query into the search dialog of the HTML file PAGE, and prints the times as JSON.
import { pathToFileURL } from "node:url";
import { launchBrowser } from "../../tests/browser/launch.mjs";

/** Runs in the page. */
async function measureSearch(queries) {
  const loadStart = performance.now();
  document.getElementById("bb.search").click();
  const dialog = document.querySelector("dialog");
  await new Promise((resolve) => new MutationObserver(resolve).observe(dialog.querySelector("p"), { childList: true }));
  const loadSeconds = (performance.now() - loadStart) / 1000;
  if (!window.benchbookSearch) throw new Error(dialog.textContent);

  const input = dialog.querySelector("input");
  const keystrokes = [];
  for (const query of queries) {
    for (let length = 1; length <= query.length; length++) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      input.value = query.slice(0, length);
      input.dispatchEvent(new Event("input"));
      // Forces the layout of the results.
      dialog.getBoundingClientRect();
      keystrokes.push([input.value, (performance.now() - start) / 1000]);
    }
  }
  return { load_seconds: loadSeconds, keystrokes };
}

const [file, ...queries] = process.argv.slice(2);
const browser = await launchBrowser();
const page = await browser.newPage();
await page.goto(pathToFileURL(file).href);
console.log(JSON.stringify(await page.evaluate(measureSearch, queries)));
await browser.close();
