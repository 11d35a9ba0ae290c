// The search dialog, its ranking and its excerpts.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { browser, buildCourse, buildSite, scratchDirectory, visitPage } from "./support.mjs";

const course = buildCourse();

/** Returns the URL, relative to the site, and the text of the first result. */
async function findFirstResult(page, query) {
  if (!(await page.locator("dialog").isVisible())) await page.keyboard.press("/");
  await page.fill("dialog input", query);
  const link = page.locator("dialog a").first();
  return { url: decodeURIComponent((await link.getAttribute("href")).split("/").pop()), text: await link.textContent() };
}

test("search loads on demand, from a server and from a disk", async () => {
  for (const baseUrl of [course, `${pathToFileURL(scratchDirectory)}/course/`]) {
    await visitPage(baseUrl, "index.html", {}, async (page) => {
      assert.equal(await page.evaluate(() => window.benchbookSearch), undefined);
      await page.keyboard.press("/");
      await page.keyboard.type("wrong end deque");
      await page.locator("dialog a").first().waitFor();
      await page.keyboard.press("Enter");
      await page.waitForURL(/05-lists\.html#the-wrong-end/);
    });
  }
});

test("a definition ranks above its mentions", async () => {
  await visitPage(course, "index.html", {}, async (page) => {
    const expectedIds = { c_call: "bb.value.c_call", "n*": "bb.value.n_star", "n^*": "bb.value.n_star", n_star: "bb.value.n_star", "Break-Even": "three-constants" };
    for (const [query, id] of Object.entries(expectedIds)) {
      assert.equal((await findFirstResult(page, query)).url, `02-cost-model.html#${id}`, query);
    }
    await page.goto(course + (await findFirstResult(page, "figure 2.1")).url);
    assert.equal(await page.locator(":target figcaption b").textContent(), "Figure 2.1.");

    await page.goto(`${course}01-three-prices.html`);
    const barLabel = await page.locator("figure:has(.bar) .data td").first().textContent();
    assert.match((await findFirstResult(page, barLabel)).url, /^01-three-prices\.html#/);
  });
});

test("excerpts have the numbers of the page's machine", async () => {
  await visitPage(course, "02-cost-model.html", {}, async (page) => {
    await page.goto(course + (await page.locator(".machines a:not([aria-current])").first().getAttribute("href")));
    const { url, text } = await findFirstResult(page, "c_py");
    const cells = await page.locator("[id='bb.value.c_py'] td").allTextContents();
    assert.match(url, /^02-cost-model@/);
    assert.ok(text.includes(cells.slice(1).join(" ")), text);
  });
});

test("case and accents are folded, and a result in a solution opens it", async () => {
  const book = path.join(scratchDirectory, "accents-book");
  fs.mkdirSync(path.join(book, "chapters"), { recursive: true });
  const chapter = "# A\n\nStraße, cafe\u0301, 3 µs, Schrödinger &lt;b&gt;.\n\n> [!SOLUTION]\n> Text[^a]\n\n[^a]: Concealed.\n";
  fs.writeFileSync(path.join(book, "chapters/index.md"), chapter);
  await visitPage(buildSite(book, "accents"), "index.html", {}, async (page) => {
    for (const [query, expected] of Object.entries({ SCHRODINGER: "Schrödinger", strasse: "Straße", "3 us": "3 µs", "café,": "cafe\u0301,", "<b>": "<b>" })) {
      await findFirstResult(page, query);
      assert.equal(await page.locator("dialog mark").textContent(), expected);
    }
    await findFirstResult(page, "concealed");
    await page.keyboard.press("Enter");
    await page.locator(".note").waitFor();
  });
});

test("a slow or failed index is reported, and loaded again", async () => {
  const page = await browser.newPage();
  const firstRequest = Promise.withResolvers();
  await page.route("**/search.js", firstRequest.resolve, { times: 1 });
  await page.goto(`${course}index.html`);
  await page.keyboard.press("/");
  await page.keyboard.type("deque");
  assert.equal(await page.locator("dialog p").textContent(), "Loading the search index…");
  await (await firstRequest.promise).abort();
  await page.getByText("could not be loaded").waitFor();
  await page.locator("dialog a").first().waitFor();
  await page.close();
});
