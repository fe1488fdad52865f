// tests/fixtures/web/probe adds 1, 10, 100, ... to its score for up, down, left, right, action and
// second, and 1,000,000 for an action on the middle cell.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import {
  getAudioPeak,
  getStatus,
  openGame,
  phone,
  recordAudioPeak,
  runInPage,
  waitForFrames,
  waitForStatus,
  waitForTick,
  waitUntil,
} from "./browser.ts";
import { getSetting, Workspace } from "./workspace.ts";

const probe = new Workspace().exportFixture("probe");

async function pressKeys(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) {
    await page.keyboard.press(key);
  }
}

async function startWithMode(page: Page, mode: string): Promise<void> {
  await page.getByRole("button", { name: "Options" }).click();
  await page.getByLabel("Mode").selectOption(mode);
  await page.getByRole("button", { name: "New game" }).click();
}

/** Returns whether the dialog announces a new best score. */
async function finishGame(page: Page): Promise<boolean> {
  await pressKeys(page, "f");
  await waitForStatus(page, { state: "over" });
  return page.getByText("New best").isVisible();
}

async function reload(page: Page): Promise<void> {
  await page.reload();
  await waitForStatus(page, { state: "waiting" });
}

test("keys play, pause and restart", async (context) => {
  const page = await openGame(context, probe);
  await pressKeys(page, "ArrowUp", "s", "Shift+A", "ArrowRight", "Space", "x");
  await waitForStatus(page, { state: "running", score: 111_111 });

  await pressKeys(page, "p", "ArrowUp", "ArrowDown");
  await waitForFrames(page, 10);
  const paused = await getStatus(page);
  await waitForFrames(page, 10);
  assert.deepEqual(await getStatus(page), { ...paused, state: "paused", score: 111_111 });

  await pressKeys(page, "Enter", "ArrowUp");
  await waitForStatus(page, { state: "running", score: 111_112 });
  await pressKeys(page, "r");
  await waitForStatus(page, { state: "running", score: 0 });
});

test("the mouse points and clicks", async (context) => {
  const page = await openGame(context, probe);
  await page.mouse.click(310, 322);
  await page.mouse.click(310, 322, { button: "right" });
  await waitForStatus(page, { score: 1_110_000 });
});

test("a gamepad plays and operates the dialog", async (context) => {
  const page = await openGame(context, probe);
  const setPad = async (pressedIndex: number, axes = [0, 0]): Promise<void> => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === pressedIndex }));
    await page.evaluate(
      (pad) => {
        navigator.getGamepads = () => [null, pad as unknown as Gamepad];
      },
      { index: 1, buttons, axes },
    );
    await waitForFrames(page, 2);
  };
  await setPad(12);
  await setPad(0, [1, 0]);
  await waitForStatus(page, { score: 11_001 });
  await setPad(9);
  await waitForStatus(page, { state: "paused" });
  await setPad(13);
  await setPad(0);
  await waitForStatus(page, { state: "running", score: 0 });
});

test("touch controls play on a phone, whose canvas is in device pixels", async (context) => {
  const page = await openGame(context, probe, phone);
  await page.locator("#direction-pad").tap({ position: { x: 80, y: 15 } });
  await page.locator("#direction-pad").tap({ position: { x: 150, y: 80 } });
  await page.locator("#button-a").tap();
  await page.locator("#button-b").tap();
  await waitForStatus(page, { score: 111_001 });
  await page.locator("canvas").tap();
  await waitForStatus(page, { score: 1_121_001 });
  assert.equal(await page.locator("canvas").getAttribute("width"), "1170");
  assert.equal((await page.locator("canvas").boundingBox())?.width, 390);
  await page.getByRole("button", { name: "Finish" }).tap();
  await waitForStatus(page, { state: "over" });
});

test("the canvas follows the window, and goes full screen", async (context) => {
  const page = await openGame(context, probe);
  await page.setViewportSize({ width: 3840, height: 2160 });
  await page.locator('canvas[width="3840"]').waitFor();
  await page.getByRole("button", { name: "Full screen" }).click();
  await waitUntil(async () => {
    assert.ok(await page.evaluate(() => document.fullscreenElement !== null));
  });
});

test("typed text reaches the game, and fires no hotkey", async (context) => {
  const page = await openGame(context, probe);
  await startWithMode(page, "typing");
  await waitForTick(page, 1);
  await pressKeys(page, "r", "Shift+P", "Backspace");
  await waitForStatus(page, { state: "running", score: 114 + 80 + 8 });
});

test("a rewind returns to an earlier state, and play goes on from it", async (context) => {
  const page = await openGame(context, probe);
  await startWithMode(page, "counting");
  await waitForTick(page, 130);
  await page.keyboard.down("Backspace");
  await waitUntil(async () => {
    assert.ok((await getStatus(page)).ticks < 70);
  });
  await page.keyboard.up("Backspace");
  await waitForTick(page, 90);
  const { ticks, score } = await getStatus(page);
  const expected = await runInPage(page, { ticks, options: { mode: "counting" } });
  assert.partialDeepStrictEqual(expected, { score });
  assert.equal(await finishGame(page), false);
});

test("a rewind undoes inputs and the end of the game", async (context) => {
  const page = await openGame(context, probe);
  await pressKeys(page, "ArrowUp");
  await finishGame(page);
  await page.keyboard.down("Backspace");
  await waitForStatus(page, { state: "rewinding", ticks: 0, score: 0 });
  await page.keyboard.up("Backspace");
  await pressKeys(page, "ArrowDown");
  await waitForTick(page, 30);
  await waitForStatus(page, { state: "running", score: 10 });
});

for (const refreshRate of [30, 60, 144]) {
  test(`a simulated second at ${refreshRate} Hz has 60 ticks`, async (context) => {
    // Each frame of the display takes the time in `data-now`.
    const initScript = (): void => {
      const requestFrame = window.requestAnimationFrame.bind(window);
      performance.now = () => Number(document.documentElement.dataset.now ?? 0);
      window.requestAnimationFrame = (callback) =>
        requestFrame(() => {
          callback(performance.now());
        });
    };
    const page = await openGame(context, probe, { initScript });
    await pressKeys(page, "q");
    for (let frame = 1; frame <= refreshRate; frame++) {
      await page.evaluate(
        (now) => {
          document.documentElement.dataset.now = String(now);
        },
        (1000 * frame) / refreshRate,
      );
      await waitForStatus(page, {
        ticks: Math.max(1, Math.round(((1000 * frame) / refreshRate) * 0.06)),
      });
    }
    await waitForFrames(page, 5);
    assert.equal((await getStatus(page)).ticks, 60);
  });
}

test("a hidden tab pauses", async (context) => {
  const page = await openGame(context, probe);
  await pressKeys(page, "q");
  await waitForTick(page, 2);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  assert.equal((await getStatus(page)).state, "paused");
});

test("a tone plays unless the page is muted", async (context) => {
  const page = await openGame(context, probe, { initScript: recordAudioPeak });
  await pressKeys(page, "F2");
  await reload(page);
  await pressKeys(page, "Space");
  await waitForTick(page, 30);
  assert.equal(await getAudioPeak(page), 0);
  await page.getByRole("button", { name: "Mute" }).click();
  await waitUntil(async () => {
    await pressKeys(page, "Space");
    assert.ok((await getAudioPeak(page)) > 0.1);
  });
});

test("the best score and the save outlast a reload, apart for each game", async (context) => {
  const page = await openGame(context, probe);
  await pressKeys(page, "ArrowUp", "k");
  await waitForStatus(page, { score: 1 });
  await waitForFrames(page, 5);
  await pressKeys(page, "ArrowLeft");
  assert.equal(await finishGame(page), true);

  await reload(page);
  assert.equal((await getStatus(page)).score, 1);
  await pressKeys(page, "ArrowDown");
  assert.equal(await finishGame(page), false);

  await page.goto(pathToFileURL(join(getSetting("ARCADE_SITE_DIR"), "snake.html")).href);
  await waitForStatus(page, { state: "waiting" });
  await pressKeys(page, "F2");
  assert.deepEqual(await page.evaluate(() => Object.entries(localStorage).sort()), [
    ["arcade/snake/muted", "true"],
    ["arcade/test.probe/best/mode/normal", "101"],
    ["arcade/test.probe/save", "1"],
  ]);
});

test("blocked storage does not stop play", async (context) => {
  const initScript = (): void => {
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("denied", "SecurityError");
      },
    });
  };
  const page = await openGame(context, probe, { initScript });
  await pressKeys(page, "ArrowDown", "k");
  assert.equal(await finishGame(page), true);
  await pressKeys(page, "r");
  await waitForStatus(page, { state: "running", score: 10 });
});

test("a game's text stays text", async (context) => {
  const page = await openGame(context, probe);
  const title = '</script><b>@HELP@ & "é"';
  await finishGame(page);
  await pressKeys(page, "F1");
  assert.equal(await page.title(), title);
  assert.equal(await page.locator("h1").innerText(), title);
  assert.equal(await page.locator("#message").innerText(), "<i>finished</i>");
  assert.match(await page.locator("#help-text").innerText(), /^<\/script><script>window/);
  assert.equal(await page.locator("b, i, img").count(), 0);
  assert.equal(await page.evaluate(() => "injected" in window), false);
});

for (const [mode, expected] of Object.entries({
  throw: /in tick\(\) at tick \d: it threw "<u>thrown<\/u>"/,
  read: /in tick\(\) at tick \d: it crashed \(a null pointer/,
  write: /it crashed \(a write through a null pointer/,
  abort: /it crashed/,
  exit: /it called exit\(3\)/,
  recursion: /it crashed/,
  memory: /ran out of memory/,
  hang: /did not respond/,
})) {
  test(`the fault "${mode}" shows a message, and a new game can start`, async (context) => {
    const page = await openGame(context, probe);
    await startWithMode(page, mode);
    await waitForStatus(page, { state: "failed" });
    assert.match(await page.getByRole("alert").innerText(), expected);
    await startWithMode(page, "normal");
    await waitForTick(page, 10);
  });
}
