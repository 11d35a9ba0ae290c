// Charts, X-rays and the course's widgets, by mouse and by touch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, buildCourse, visitPage } from "./support.mjs";

const course = buildCourse();

function listHighlightedLines(xray) {
  return xray.locator(".lit").evaluateAll((rows) => [...new Set(rows.map((row) => row.dataset.line))]);
}

test("a tap near a chart's point shows its value, and a tap elsewhere hides it", async () => {
  await visitPage(course, "02-cost-model.html", PHONE, async (page) => {
    const point = page.locator(".chart.narrow g:has(> title):has(> circle)").first();
    await point.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const { x, y } = await point.locator("circle").evaluate((circle) => circle.getBoundingClientRect().toJSON());
    await page.touchscreen.tap(Math.round(x), Math.round(y) - 4);
    await page.locator(".popup").waitFor();
    assert.equal((await page.locator(".popup div").allTextContents()).join(": "), await point.locator("title").textContent());
    await page.locator("figcaption b").first().tap();
    await page.locator(".popup").waitFor({ state: "hidden" });
  });
});

test("an X-ray highlights counterparts, and while stepping only the step's line", async () => {
  await visitPage(course, "07-silicon.html", {}, async (page) => {
    const xray = page.locator(".xray.python").first();
    await xray.locator(".source li").nth(3).focus();
    assert.match((await xray.locator(".listings .lit").allInnerTexts()).join(), /BINARY_OP/);
    await xray.locator("input").fill("20");
    assert.match(await xray.locator("output").innerText(), /Step 20 of \d+: .*result = \d/);
    assert.equal(await xray.locator(".current").count(), 1);
    assert.ok(await xray.locator("[data-count='2']").count());

    await xray.locator(".source li").nth(1).hover();
    assert.deepEqual(await listHighlightedLines(xray), [await xray.locator(".current").getAttribute("data-line")]);
    await xray.locator(".source li").nth(1).click();
    assert.deepEqual(await listHighlightedLines(xray), ["2"]);
    assert.equal(await xray.locator(".current").getAttribute("data-line"), "2");
  });
});

test("a swipe over an X-ray keeps its selection and its source in view", async () => {
  await visitPage(course, "07-silicon.html", PHONE, async (page) => {
    const xray = page.locator(".xray.python").first();
    await xray.locator(".source li").nth(3).tap();
    await xray.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top + 100));
    const { x, y, height } = await xray.locator(".listings ol").last().boundingBox();
    const session = await page.context().newCDPSession(page);
    for (const [type, offset] of [["touchStart", 0], ["touchMove", 20], ["touchMove", 40], ["touchEnd"]]) {
      const touchPoints = type === "touchEnd" ? [] : [{ x: x + 100, y: Math.min(y + height / 2, 750) - offset }];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    assert.deepEqual(await listHighlightedLines(xray), ["4"]);
    assert.ok((await xray.locator(".source").boundingBox()).y > 0);
  });
});

test("no machine's instructions are clipped", async () => {
  for (const options of [PHONE, {}]) {
    await visitPage(course, "07-silicon.html", options, async (page) => {
      for (const url of await page.locator(".machines [data-machine]").evaluateAll((links) => links.map((link) => link.href))) {
        await page.goto(url);
        assert.ok(await page.locator(".xray ol").evaluateAll((lists) => lists.every((list) => list.scrollWidth <= list.clientWidth)), url);
      }
    });
  }
});

test("the calculator reads powers, accepts no operators, and is right after Back", async () => {
  await visitPage(course, "03-estimates.html", {}, async (page) => {
    const calculate = async (name, text) => {
      await page.fill(`#calculator [name=${name}]`, text);
      return page.locator("#calculator output").textContent();
    };
    assert.match(await page.locator("#calculator .best").innerText(), /NumPy/);
    const expected = await calculate("elements", "1000000");
    for (const text of ["10**6", "1e6", "1,000,000", "1_000 * 10^3"]) assert.equal(await calculate("elements", text), expected, text);
    for (const text of ["", "1,5", "-1", "10**", "9**9**9"]) assert.match(await calculate("elements", text), /number of elements/, text);
    await calculate("elements", "2");
    assert.match(await page.locator("#calculator .best").innerText(), /over a list/);
    assert.match(await calculate("operators", "0"), /list[\d.]+ .?s.*nothing to compute/);

    await page.click("[rel=next]");
    await page.waitForURL(/04-/);
    await page.goBack();
    await page.locator("#calculator output", { hasText: "nothing to compute" }).waitFor();
  });
});

test("the calculator changes unit when a time rounds up to it", async () => {
  await visitPage(course, "03-estimates.html", {}, async (page) => {
    const [passSeconds] = JSON.parse(await page.locator("#calculator").getAttribute("data-constants"));
    await page.fill("[name=operators]", "0");
    await page.fill("[name=runs]", "1");
    for (const [seconds, expected] of [[0.998e-3, "1 ms"], [59.6, "1 min"], [59, "59 s"], [86_400, "1 day"]]) {
      await page.fill("[name=elements]", `${seconds / passSeconds}`);
      assert.equal(await page.locator("#calculator output span").first().textContent(), expected);
    }
  });
});

test("the animation plays, restarts, and steps by one instruction", async () => {
  await visitPage(course, "04-memory.html", PHONE, async (page) => {
    const tapButton = (name) => page.locator("#race button", { hasText: name }).tap();
    const getCurrentIndex = () => page.locator("#race .now").first().evaluate((row) => [...row.parentNode.children].indexOf(row));
    const initialText = await page.locator("#race").textContent();
    await tapButton("Play");
    await page.locator("#race .done", { hasText: /added: [1-9]/ }).first().waitFor();
    await tapButton("Restart");
    assert.equal(await page.locator("#race").textContent(), initialText);
    for (const expectedIndex of [1, 2, 3]) {
      await tapButton("Step");
      assert.equal(await getCurrentIndex(), expectedIndex);
    }
  });
});

test("a linked X-ray selects one line in every function", async () => {
  await visitPage(course, "07-silicon.html", PHONE, async (page) => {
    await page.locator("#layers .python .source li").nth(3).tap();
    for (const language of ["python", "c"]) assert.deepEqual(await listHighlightedLines(page.locator(`#layers .${language}`)), ["4"]);
  });
});

test("the stack stepper ends with an overwritten return address", async () => {
  await visitPage(course, "07-silicon.html", PHONE, async (page) => {
    const stepButton = page.locator("#stack button", { hasText: "Step" });
    assert.equal(await page.locator("#stack .overwritten").count(), 0);
    while (await stepButton.isEnabled()) await stepButton.tap();
    assert.match(await page.locator("#stack .overwritten").last().innerText(), /return address\s+0x4141/);
  });
});
