// The course's pages and the live preview.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { assertAccessibleAndFits, benchbook, buildCourse, scratchDirectory, visitPage } from "./support.mjs";

const site = buildCourse();

for (const [colorScheme, width] of [["light", 1280], ["dark", 390]]) {
  test(`every page is accessible and fits, ${colorScheme} at ${width} px`, async () => {
    const chapters = fs.readdirSync(path.join(scratchDirectory, "course")).filter((name) => /^[^@]+\.html$/.test(name));
    await visitPage(site, "index.html", { colorScheme, viewport: { width, height: 900 } }, async (page) => {
      for (const file of [...chapters, "_book/contents.html", "_book/machines.html"]) {
        await page.goto(site + file);
        await assertAccessibleAndFits(page);
        assert.deepEqual(await page.evaluate(listMisplacedChartText), [], file);
      }
    });
  });
}

/** Chart labels that overlap another, or stick out of their chart. */
function listMisplacedChartText() {
  return [...document.querySelectorAll("svg.chart")].flatMap((chart) => {
    const frame = chart.getBoundingClientRect();
    const boxes = [...chart.querySelectorAll("text")].map((text) => [text.textContent, text.getBoundingClientRect()]).filter(([, box]) => box.width);
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top + 4 < b.bottom && b.top + 4 < a.bottom;
    const isMisplaced = ([, box], i) => box.left < frame.left - 6 || box.right > frame.right + 6 || boxes.slice(0, i).some(([, other]) => overlap(box, other));
    return boxes.filter(isMisplaced).map(([text]) => text);
  });
}

test("switching machine changes the numbers and the stamp, and holds on the next page", async () => {
  await visitPage(site, "02-cost-model.html", {}, async (page) => {
    const read = () => Promise.all([".model", ".stamp", "svg.chart"].map((part) => page.locator(part).first().textContent()));
    const published = await read();
    await page.click(".machines summary");
    await page.locator(".machines a:not([aria-current])").first().click();
    await page.waitForURL(/02-cost-model@/);
    (await read()).forEach((text, part) => assert.notEqual(text, published[part]));
    await page.click("[rel=next]");
    await page.waitForURL(/03-estimates@/);
  });
});

test("a number tells where it came from, by keyboard too", async () => {
  await visitPage(site, "index.html", {}, async (page) => {
    await page.locator(".num").first().focus();
    assert.match(await page.locator(".popup").innerText(), /95 % interval.*\nc_py = squares\.list.*\n(.*\n)?On .*cores.*\nCode: squares/);
    await page.keyboard.press("Enter");
    await page.locator("#squares details[open]").waitFor();
  });
});

test("the theme switch is remembered, and code can be copied", async () => {
  await visitPage(site, "01-three-prices.html", { colorScheme: "light", permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await paper();
    await page.click("[id='bb.theme']");
    await page.reload();
    assert.notEqual(await paper(), light);
    await page.locator(".copy").first().click();
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^import numpy/);
  });
});

test("without JavaScript, folds, details and the machine switch still work", async () => {
  await visitPage(site, "02-cost-model.html", { javaScriptEnabled: false }, async (page) => {
    await page.locator(".code summary").first().click();
    assert.ok(await page.locator(".code pre").first().isVisible());
    assert.match(await page.locator(".num").first().getAttribute("title"), /95 % interval/);
    await page.click(".machines summary");
    assert.ok(await page.locator(".machines a").first().isVisible());
  });
});

test("the preview reloads in place and shows errors", async (context) => {
  const chapter = path.join(scratchDirectory, "book/chapters/index.md");
  const write = (end) => fs.writeFileSync(chapter, `${"Line.\n\n".repeat(200)}${end}`);
  fs.mkdirSync(path.dirname(chapter), { recursive: true });
  write("First");
  const preview = spawn(benchbook, ["serve", "--port", "0", "--book", path.join(scratchDirectory, "book")]);
  context.after(() => preview.kill());
  let stderrText = "";
  preview.stderr.on("data", (chunk) => (stderrText += chunk));
  while (!stderrText.includes("Built")) await once(preview.stderr, "data");
  await visitPage(stderrText.match(/http:\S+/)[0], "", {}, async (page) => {
    await page.evaluate(() => scrollTo(0, 1500));
    write("Second");
    await page.getByText("Second").waitFor();
    await page.waitForFunction(() => scrollY === 1500);
    write("{{ nothing }}");
    await page.locator("[role=alert]", { hasText: "unknown name `nothing`" }).waitFor();
  });
});
