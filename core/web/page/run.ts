import { describeError } from "./module.ts";
import type { OptionValues } from "./player.ts";
import { makeGameConfig, type Runtime } from "./runtime.ts";
import { WorkerClient } from "./worker-client.ts";

/** The arguments of `arcade run`. A seed above 2^53 must be a bigint or a string. */
export interface RunRequest {
  seed?: number | bigint | string;
  ticks?: number;
  script?: string;
  options?: OptionValues;
}

const maxSeed = 2n ** 64n - 1n;
const maxTicks = 1000n * 3600n * 60n;

function parseInteger(name: string, value: number | bigint | string, max: bigint): bigint {
  if (!/^\d+$/.test(String(value)) || BigInt(value) > max) {
    throw new RangeError(`${name} is ${value}, and must be a whole number from 0 to ${max}`);
  }
  return BigInt(value);
}

/** Runs the game apart from the one on the screen, and returns the object of `run --json`. */
export async function runHeadless(runtime: Runtime, request: RunRequest): Promise<unknown> {
  const { script = "", options = {} } = request;
  if (typeof script !== "string") {
    throw new TypeError("script must be a string");
  }
  const seed = parseInteger("seed", request.seed ?? 0, maxSeed);
  const [defaultEndTick, inputs] = runtime.player.encodeScript(script);
  const target = Number(parseInteger("ticks", request.ticks ?? defaultEndTick, maxTicks));
  const config = makeGameConfig(runtime, seed, options);

  const worker = new WorkerClient(runtime.workerUrl);
  try {
    await worker.sendRequest({ type: "start", config });
    const result = await worker.sendRequest({ type: "step", target, inputs, frames: "last" });
    return runtime.player.describeRun(seed, result.tick, result.frames[0] ?? new Uint8Array());
  } catch (error) {
    throw new Error(`${runtime.player.game.title}: ${describeError(error)}`, { cause: error });
  } finally {
    worker.close();
  }
}
