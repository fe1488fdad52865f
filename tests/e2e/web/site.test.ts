import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import {
  countCanvasColors,
  getAudioPeak,
  openFile,
  openGame,
  recordAudioPeak,
  runInPage,
  waitForStatus,
  waitForTick,
  waitUntil,
} from "./browser.ts";
import { getSetting, Workspace } from "./workspace.ts";

const workspace = new Workspace();
const games = readdirSync(join(import.meta.dirname, "../../../games"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);
const getSitePath = (name: string): string => join(getSetting("ARCADE_SITE_DIR"), name);

/** A fixed pseudo-random sequence of presses, holds and pointer moves. */
function makeScript(): string {
  const lines = ["up", "left down", "action", "down", "left up", "right", "second", "accept"];
  return Array.from({ length: 300 }, (_, index) => {
    const line = index % 23 === 0 ? `pointer ${index % 9} ${index % 7}` : undefined;
    return `${9 * index} ${line ?? lines[Math.floor(index ** 2 / 7) % lines.length] ?? ""}`;
  }).join("\n");
}

for (const game of games) {
  test(`${game} gives the same frames as arcade run, and plays`, async (context) => {
    const page = await openGame(context, getSitePath(`${game}.html`));
    const script = makeScript();
    for (const request of [
      { ticks: 0 },
      { seed: 7, ticks: 200, script },
      { seed: "18446744073709551615", ticks: 3000, script },
    ]) {
      assert.deepEqual(await runInPage(page, request), workspace.runNatively(game, request));
    }
    await page.keyboard.press("ArrowLeft");
    await waitForTick(page, 10);
    assert.ok((await countCanvasColors(page)) > 4);
  });
}

test("run has the defaults of arcade run, and rejects invalid requests", async (context) => {
  const page = await openFile(context, getSitePath("snake.html"));
  assert.deepEqual(await runInPage(page, {}), workspace.runNatively("snake", {}));
  await assert.rejects(runInPage(page, { script: "1 up\n2 lfet" }), /script:2: .*"left"/);
  await assert.rejects(runInPage(page, { seed: -1 }), /seed is -1/);
  await assert.rejects(runInPage(page, { ticks: 1.5 }), /ticks is 1.5/);
  await assert.rejects(runInPage(page, { options: { size: "huge" } }), /size/);
});

test("music plays after the first key", async (context) => {
  const page = await openGame(context, getSitePath("caverns.html"), {
    initScript: recordAudioPeak,
  });
  await page.keyboard.press("q");
  await waitUntil(async () => {
    assert.ok((await getAudioPeak(page)) > 0.01);
  });
});

test("Pacman's page is at most 400 kB", () => {
  assert.ok(statSync(getSitePath("pacman.html")).size <= 400_000);
});

test("the gallery shows and links every game", async (context) => {
  const page = await openFile(context, getSitePath("index.html"));
  const cards = await page
    .locator("a")
    .evaluateAll((links) =>
      links.map((link) => [link.getAttribute("href"), link.querySelector("img")?.naturalWidth]),
    );
  assert.deepEqual(cards.sort(), games.map((game) => [`${game}.html`, 800]).sort());
  assert.match(await page.locator('a[href="snake.html"]').innerText(), /Hold Space to/);
  await page.getByRole("heading", { name: "Snake" }).click();
  await waitForStatus(page, { state: "waiting" });
});

test("a page on a static host requests nothing else", async (context) => {
  const paths: (string | undefined)[] = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    response.setHeader("Content-Type", "text/html").end(readFileSync(getSitePath("snake.html")));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  context.after(() => server.close());
  const page = await openFile(context, getSitePath("index.html"));
  page.context().removeAllListeners("request");
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/snake.html`);
  await waitForStatus(page, { state: "waiting" });
  await page.keyboard.press("ArrowUp");
  await waitForTick(page, 10);
  assert.deepEqual(paths, ["/snake.html"]);
});
