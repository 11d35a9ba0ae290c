// Changing machine, following a number to its code, and returning with Back.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PHONE, assertAccessibleAndFits, buildCourse, buildSite, repository, scratchDirectory, visitPage } from "./support.mjs";

const course = buildCourse();

async function chooseMenuItem(page, selector, expectedUrl) {
  await page.click(".machines summary");
  await page.locator(`.machines ${selector}`).first().click();
  await page.waitForURL(expectedUrl);
}

function getViewportTop(locator) {
  return locator.evaluate((element) => element.getBoundingClientRect().top);
}

async function waitForViewportTop(locator, expectedTop) {
  const isInPosition = ([element, top]) => Math.abs(element.getBoundingClientRect().top - top) < 3;
  await locator.page().waitForFunction(isInPosition, [await locator.elementHandle(), expectedTop]);
}

test("switching machine keeps the position, from a server and from a disk", async () => {
  for (const baseUrl of [course, `${pathToFileURL(scratchDirectory)}/course/`]) {
    await visitPage(baseUrl, "02-cost-model.html#three-constants", PHONE, async (page) => {
      const heading = page.locator("article h2").nth(2);
      await page.locator(".code").evaluateAll((folds) => folds.forEach((details) => (details.open = true)));
      await heading.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 50));
      await chooseMenuItem(page, "a:not([aria-current])", /02-cost-model@[^#]*$/);
      await waitForViewportTop(heading, 50);
    });
  }
});

test("the machine is kept on the comparison page and on a later visit, until another is chosen", async () => {
  await visitPage(course, "02-cost-model.html", {}, async (page) => {
    await chooseMenuItem(page, "a:not([aria-current])", /02-cost-model@/);
    await page.goBack();
    await page.waitForURL(/02-cost-model\.html/);
    await page.click("[rel=next]");
    await page.waitForURL(/03-estimates\.html/);

    await chooseMenuItem(page, "a:not([aria-current])", /03-estimates@/);
    await chooseMenuItem(page, "li:last-child a", /machines@/);
    await page.locator("article h3 a").first().click();
    await page.waitForURL((url) => /@/.test(url.pathname) && !url.pathname.includes("_book"));
    await page.evaluate((url) => location.assign(url), `${course}05-lists.html#the-wrong-end`);
    await page.waitForURL(/05-lists@.*#the-wrong-end/);

    await chooseMenuItem(page, "[data-machine='']", /05-lists\.html/);
    await page.goto(`${course}index.html`);
    assert.equal(await page.locator("html").getAttribute("data-suffix"), "");
  });
});

test("a number's link shows its code and setup each time, and Back returns to the number", async () => {
  await visitPage(course, "02-cost-model.html", PHONE, async (page) => {
    const number = page.locator("[id='bb.value.c_py'] .num");
    for (let visitCount = 0; visitCount < 2; visitCount++) {
      await number.tap();
      await page.locator(".popup a").tap();
      await page.locator(".popup").waitFor({ state: "hidden" });
      for (const text of ["sum_of_squares(floats)", "def sum_of_squares"]) {
        const top = await getViewportTop(page.locator("#squares pre:visible", { hasText: text }));
        assert.ok(top > 0 && top < PHONE.viewport.height, `the listing with ${text} is at ${top} px`);
      }
      await page.locator("#squares summary").tap();
    }

    await page.goto(`${course}index.html`);
    await page.goto(`${course}02-cost-model.html`);
    await number.tap();
    const numberTop = await getViewportTop(number);
    await page.locator(".popup a").tap();
    await page.waitForURL(/#squares/);
    await page.goBack();
    await waitForViewportTop(number, numberTop);
  });
});

test("the comparison page and the menu fit 30 machines on a phone", async () => {
  const book = path.join(scratchDirectory, "many-book");
  fs.cpSync(path.join(repository, "tests/fixtures/showcase"), book, { recursive: true });
  const measurements = path.join(book, "chapters/_measurements");
  const original = path.join(measurements, fs.readdirSync(measurements).find((name) => name.endsWith("secondary")));
  for (let index = 0; index < 28; index++) {
    const copy = original.replace(/secondary$/, `student${index}`);
    fs.cpSync(original, copy, { recursive: true });
    const description = path.join(copy, "machine.yaml");
    fs.writeFileSync(description, fs.readFileSync(description, "utf8").replace("secondary", `student${index}`));
  }
  await visitPage(buildSite(book, "many"), "_book/machines.html", PHONE, async (page) => {
    assert.equal(await page.locator(".values:visible").count(), 0);
    await page.locator(".compared summary").first().tap();
    assert.equal(await page.locator(".values:visible tbody tr").count(), 30);
    await assertAccessibleAndFits(page);
    await chooseMenuItem(page, "[data-machine$=student9]", /machines@.*student9/);
  });
});
