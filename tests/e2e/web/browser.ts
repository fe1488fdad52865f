import assert from "node:assert/strict";
import { after, type TestContext } from "node:test";
import { pathToFileURL } from "node:url";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import type { ArcadeApi } from "../../../core/web/page/page.ts";
import type { RunRequest } from "../../../core/web/page/run.ts";
import { getSetting } from "./workspace.ts";

export type Status = ReturnType<ArcadeApi["getStatus"]>;

export const phone: BrowserContextOptions = {
  viewport: { width: 390, height: 720 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

const browser = await chromium.launch({
  executablePath: getSetting("CHROMIUM"),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

export interface PageOptions extends BrowserContextOptions {
  /** Runs before the page's own scripts. */
  initScript?: () => void;
}

/**
 * Opens `file` in a new profile. When the test ends, it fails if the page has had an uncaught error
 * or has made a network request.
 */
export async function openFile(
  test: TestContext,
  file: string,
  options: PageOptions = {},
): Promise<Page> {
  const context = await browser.newContext({ viewport: { width: 800, height: 600 }, ...options });
  const errors: string[] = [];
  context.on("weberror", (event) => errors.push(event.error().message));
  context.on("request", (request) => {
    if (!/^(file|blob|data):/.test(request.url())) {
      errors.push(`requested ${request.url()}`);
    }
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  if (options.initScript) {
    await context.addInitScript(options.initScript);
  }
  const page = await context.newPage();
  await page.goto(pathToFileURL(file).href);
  return page;
}

/** As openFile(), and waits for the game's first frame. */
export async function openGame(
  test: TestContext,
  file: string,
  options?: PageOptions,
): Promise<Page> {
  const page = await openFile(test, file, options);
  await waitForStatus(page, { state: "waiting" });
  return page;
}

export function getStatus(page: Page): Promise<Status> {
  return page.evaluate(() => window.arcade.getStatus());
}

export function runInPage(page: Page, request: RunRequest): Promise<unknown> {
  return page.evaluate((argument) => window.arcade.run(argument), request);
}

/** Polls until `check` does not throw, and throws its error after 30 s. */
export async function waitUntil(check: () => Promise<void>): Promise<void> {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline;) {
    if (
      await check().then(
        () => true,
        () => false,
      )
    ) {
      return;
    }
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  await check();
}

export function waitForStatus(page: Page, expected: Partial<Status>): Promise<void> {
  return waitUntil(async () => {
    assert.partialDeepStrictEqual(await getStatus(page), expected);
  });
}

export function waitForTick(page: Page, tick: number): Promise<void> {
  return waitUntil(async () => {
    const status = await getStatus(page);
    assert.ok(status.ticks >= tick, JSON.stringify(status));
  });
}

/** Waits for `count` frames of the display. */
export function waitForFrames(page: Page, count: number): Promise<void> {
  return page.evaluate(async (frameCount) => {
    for (let index = 0; index < frameCount; index++) {
      await new Promise(requestAnimationFrame);
    }
  }, count);
}

export function countCanvasColors(page: Page): Promise<number> {
  return page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const image = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(image?.data.buffer ?? new ArrayBuffer())).size;
  });
}

/** An init script that records, in `data-peak`, the greatest sample that the page has played. */
export function recordAudioPeak(): void {
  window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
    override start(when?: number): void {
      const { dataset } = document.documentElement;
      const samples = this.buffer?.getChannelData(0) ?? [];
      dataset.peak = String(Math.max(Number(dataset.peak ?? 0), ...samples));
      super.start(when);
    }
  };
}

export function getAudioPeak(page: Page): Promise<number> {
  return page.evaluate(() => Number(document.documentElement.dataset.peak ?? 0));
}
