// The entry point of an exported page.
import { App } from "./app.ts";
import { getElement, setText } from "./dom.ts";
import { describeError } from "./module.ts";
import { runHeadless, type RunRequest } from "./run.ts";
import { loadRuntime } from "./runtime.ts";
import type { SessionState } from "./session.ts";

/** docs/web.md documents it. */
export interface ArcadeApi {
  run(request?: RunRequest): Promise<unknown>;
  getStatus(): { state: SessionState; ticks: number; score: number };
}

declare global {
  interface Window {
    arcade: ArcadeApi;
  }
}

let app: App | undefined;
let hasFailed = false;
const runtime = loadRuntime(getElement("bundle").textContent);

window.arcade = {
  run: async (request = {}) => runHeadless(await runtime, request),
  getStatus: () => ({
    state: app?.session.state ?? (hasFailed ? "failed" : "loading"),
    ticks: app?.session.tick ?? 0,
    score: app?.session.status?.score ?? 0,
  }),
};

runtime
  .then((loaded) => {
    app = new App(loaded);
  })
  .catch((error: unknown) => {
    hasFailed = true;
    setText("prompt", `This browser cannot start the game: ${describeError(error)}`);
  });
