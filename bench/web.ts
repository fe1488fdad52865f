// node bench/web.ts PAGE.html...: prints each page's time to its first frame, and its rates while
// the arrow keys are pressed, in headless Chromium without a GPU.
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "playwright-core";

const loadCount = 7;
const playSeconds = 8;

/** Marks the end of each frame in which the canvas changed. */
function markDrawnFrames(): void {
  let isMarked = false;
  const prototype = CanvasRenderingContext2D.prototype;
  prototype.putImageData = new Proxy(Reflect.get(prototype, "putImageData"), {
    apply(original, context, args) {
      Reflect.apply(original, context, args);
      if (!isMarked) {
        isMarked = true;
        queueMicrotask(() => {
          isMarked = false;
          performance.mark("drawn");
        });
      }
    },
  });
}

async function measureFirstFrame(page: Page, file: string): Promise<number> {
  await page.goto(pathToFileURL(file).href);
  const time = await page.waitForFunction(
    () => performance.getEntriesByName("drawn")[0]?.startTime,
  );
  return Number(await time.jsonValue());
}

async function measureRates(page: Page): Promise<string> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const readCounters = async (): Promise<number[]> => {
    const { metrics } = await devTools.send("Performance.getMetrics");
    const cpuSeconds = metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
    const counters = await page.evaluate(() => [
      performance.now() / 1000,
      window.arcade.getStatus().ticks,
      performance.getEntriesByName("drawn").length,
    ]);
    return [...counters, cpuSeconds];
  };
  await page.keyboard.press("Space");
  await page.waitForTimeout(2000);
  const before = await readCounters();
  for (let index = 0; index < playSeconds; index++) {
    await page.keyboard.press(index % 4 === 3 ? "ArrowDown" : "ArrowRight", { delay: 1000 });
  }
  const [seconds = NaN, ...changes] = (await readCounters()).map(
    (value, index) => value - (before[index] ?? NaN),
  );
  const [ticks, frames, cpu] = changes.map((change) => (change / seconds).toFixed(2));
  return `a second has ${String(ticks)} ticks, ${String(frames)} changed frames and ${String(cpu)} s of main thread CPU`;
}

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: ["--disable-gpu", "--disable-quic"],
});
for (const file of process.argv.slice(2)) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(markDrawnFrames);
  const times: number[] = [];
  while (times.length < loadCount) {
    times.push(Math.round(await measureFirstFrame(page, file)));
  }
  console.log(`${file}: first frame after ${times.join(", ")} ms; ${await measureRates(page)}`);
  await page.close();
}
await browser.close();
