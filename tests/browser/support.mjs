// Opens pages in headless Chromium.
import assert from "node:assert/strict";
import { after } from "node:test";
import axe from "axe-core";
import { launchBrowser } from "./launch.mjs";

export * from "./sites.mjs";
export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true };
export const browser = await launchBrowser();

after(() => browser.close());

/** Fails if the page logs an error, or requests anything missing or from outside `baseUrl`. */
export async function visitPage(baseUrl, file, options, callback) {
  const page = await browser.newPage(options);
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  await page.route(
    (url) => url.protocol !== "data:" && !url.href.startsWith(baseUrl),
    (route) => (errors.push(route.request().url()), route.abort()),
  );
  try {
    await page.goto(baseUrl + file);
    await callback(page);
  } finally {
    await page.close();
  }
  assert.deepEqual(errors, []);
}

export async function assertAccessibleAndFits(page) {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
  assert.deepEqual(violations, [], page.url());
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${page.url()} is too wide`);
}
