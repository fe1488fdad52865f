// The messages between the page and its workers. Each request has one final response.
import type { Resources } from "./bundle.ts";
import type { Bytes } from "./module.ts";

export interface GameConfig {
  module: WebAssembly.Module;
  resources: Resources;
  /** An abi::Setup. */
  setup: Uint8Array;
  save: Uint8Array;
  /** The const methods of an IGameModule game may change it, so no frame may be skipped. */
  drawsEveryFrame: boolean;
  /** Whether "seek" requests may follow. */
  keepsHistory: boolean;
}

export type GameRequest =
  | { type: "start"; config: GameConfig }
  /** Runs until tick `target` or the end of the game. */
  | { type: "step"; target: number; inputs: Uint8Array; frames: "all" | "last" }
  /** Returns to the earlier tick `target`, and discards the inputs from there on. */
  | { type: "seek"; target: number };

export interface GameResult {
  tick: number;
  /** Packed frames. The last is that of `tick`. */
  frames: Bytes[];
  save: Bytes;
}

export interface SynthesisRequest {
  type: "synthesize";
  /** The player's module. */
  module: WebAssembly.Module;
  notes: Uint8Array;
}

export type WorkerRequest = GameRequest | SynthesisRequest;

export type WorkerResponse =
  | { type: "result"; result: GameResult | Bytes }
  | { type: "failure"; message: string }
  /** Not final: a long request is making progress. */
  | { type: "heartbeat" };
