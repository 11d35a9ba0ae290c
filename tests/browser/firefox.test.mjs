// The behaviour that depends most on the browser: layout, history, storage, touch and `file:` URLs.
// Playwright needs its own build of Firefox, so Puppeteer drives the installed one through WebDriver BiDi.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findProgram } from "./launch.mjs";
import { buildCourse, scratchDirectory } from "./sites.mjs";

const course = buildCourse();
const courseOnDisk = `${pathToFileURL(scratchDirectory)}/course/`;
const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? findProgram("firefox-esr", "firefox") });

after(() => browser.close());

/** Opens `url` at the width of a phone, with empty storage. Fails if a script throws. */
async function visitPage(url, callback) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  try {
    await page.setViewport({ width: 390, height: 800 });
    await page.goto(url);
    await callback(page);
  } finally {
    await context.close();
  }
  assert.deepEqual(errors, []);
}

function scrollToElement(page, selector, top) {
  return page.$eval(selector, (element, top) => scrollBy(0, element.getBoundingClientRect().top - top), top);
}

function waitForViewportTop(page, selector, top) {
  return page.waitForFunction((selector, top) => Math.abs(document.querySelector(selector)?.getBoundingClientRect().top - top) < 3, {}, selector, top);
}

function waitForUrl(page, pattern) {
  return page.waitForFunction((pattern) => location.href.match(pattern) && document.readyState === "complete", {}, pattern.source);
}

test("Firefox: every page fits a phone", async () => {
  const chapters = fs.readdirSync(new URL(courseOnDisk)).filter((name) => /^[^@]+\.html$/.test(name));
  await visitPage(`${course}index.html`, async (page) => {
    for (const file of [...chapters, "_book/machines.html"]) {
      await page.goto(course + file);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${file} is too wide`);
    }
  });
});

test("Firefox: search and a change of machine work from a disk", async () => {
  await visitPage(`${courseOnDisk}index.html`, async (page) => {
    await page.keyboard.type("/c_call");
    await page.locator("dialog a").click();
    await waitForUrl(page, /02-cost-model\.html#bb\.value\.c_call/);
    await scrollToElement(page, "article figure", 50);
    await page.click(".machines summary");
    await page.click(".machines a:not([aria-current])");
    await waitForUrl(page, /02-cost-model@[^#]*$/);
    await waitForViewportTop(page, "article figure", 50);
  });
});

test("Firefox: the machine is kept on a later visit", async () => {
  await visitPage(`${course}index.html`, async (page) => {
    await page.click(".machines summary");
    await page.click(".machines a:not([aria-current])");
    await waitForUrl(page, /index@/);
    await page.evaluate((url) => void setTimeout(() => location.assign(url)), `${course}05-lists.html`);
    await waitForUrl(page, /05-lists@/);
  });
});

test("Firefox: taps show a point's value and a number's code, and Back returns to the number", async () => {
  await visitPage(`${course}02-cost-model.html`, async (page) => {
    await page.tap(".chart.narrow circle");
    await page.waitForSelector(".chart .selected");

    const number = "[id='bb.value.c_py'] .num";
    await scrollToElement(page, number, 400);
    await page.tap(number);
    await (await page.waitForSelector(".popup a", { visible: true })).tap();
    await page.waitForSelector("#squares details[open] .setup-title");
    await page.evaluate(() => history.back());
    await waitForUrl(page, /\.html$/);
    await waitForViewportTop(page, number, 400);
  });
});

test("Firefox: the calculator matches its inputs after Back", async () => {
  await visitPage(`${course}03-estimates.html`, async (page) => {
    await page.locator("[name=operators]").fill("0");
    await page.goto(`${course}04-memory.html`);
    await page.evaluate(() => history.back());
    await page.waitForFunction(() => document.querySelector("#calculator output")?.textContent.includes("nothing to compute"));
  });
});
