import type { Bytes } from "./module.ts";
import type {
  GameRequest,
  GameResult,
  SynthesisRequest,
  WorkerRequest,
  WorkerResponse,
} from "./protocol.ts";

/** A step gets twice the native limit, since a phone is slower. */
const timeoutSeconds = { start: 10, step: 4, seek: 4, synthesize: 60 };

/** A worker with a watchdog. It handles one request at a time. */
export class WorkerClient {
  readonly #worker: Worker;
  #watchdog: number | undefined;

  constructor(scriptUrl: string) {
    this.#worker = new Worker(scriptUrl);
  }

  /** Rejects if the request fails or the worker stops responding, and then closes the worker. */
  sendRequest(request: GameRequest): Promise<GameResult>;
  sendRequest(request: SynthesisRequest): Promise<Bytes>;
  sendRequest(request: WorkerRequest): Promise<GameResult | Bytes> {
    return new Promise((resolve, reject) => {
      const fail = (message: string): void => {
        this.close();
        reject(new Error(message));
      };
      // Counted rather than timed, since the browser may suspend the whole page.
      let silentSeconds = 0;
      this.#watchdog = window.setInterval(() => {
        if (++silentSeconds >= timeoutSeconds[request.type]) {
          fail(`it did not respond for ${silentSeconds} s`);
        }
      }, 1000);
      this.#worker.onerror = (event: Event) => {
        fail(event instanceof ErrorEvent ? event.message : "the browser did not start a worker");
      };
      this.#worker.onmessage = ({ data }: MessageEvent<WorkerResponse>) => {
        silentSeconds = 0;
        if (data.type === "failure") {
          fail(data.message);
        } else if (data.type === "result") {
          clearInterval(this.#watchdog);
          resolve(data.result);
        }
      };
      this.#worker.postMessage(request);
    });
  }

  /** A pending request never settles. */
  close(): void {
    clearInterval(this.#watchdog);
    this.#worker.onmessage = null;
    this.#worker.terminate();
  }
}
