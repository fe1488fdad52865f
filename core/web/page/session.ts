import { describeError } from "./module.ts";
import type { FrameStatus, OptionValues } from "./player.ts";
import type { GameRequest, GameResult } from "./protocol.ts";
import { makeGameConfig, type Runtime } from "./runtime.ts";
import type { GameStorage } from "./storage.ts";
import { WorkerClient } from "./worker-client.ts";

/** "waiting" ends with the next input. */
export type SessionState =
  "loading" | "waiting" | "running" | "paused" | "rewinding" | "over" | "failed";

const ticksPerMs = 60 / 1000;
/** A longer delay is dropped rather than caught up with. */
const maxCatchUpTicks = 15;
const rewindSpeed = 2;
/** Long enough for a hand to return to its keys. */
const pauseAfterRewindMs = 700;

/** One game from its start, in real time. */
export class Session {
  readonly options: OptionValues;
  /** The best score when the session began. */
  readonly previousBest: number | undefined;
  state: SessionState = "loading";
  tick = 0;
  status: FrameStatus | undefined;
  /** The cause, in the state "failed". */
  failure = "";
  /** After a rewind, the score is not stored. */
  isAssisted = false;

  readonly #runtime: Runtime;
  readonly #storage: GameStorage;
  readonly #worker: WorkerClient;
  readonly #onChange: () => void;
  #save: Uint8Array;
  #isBusy = false;
  /** Ticks are due at a constant rate from this point, whatever the display's refresh rate. */
  #clockOrigin: { time: number; tick: number } | undefined;
  #autoResumeTime = Infinity;

  /** `onChange` is called when the state or the frame has changed. */
  constructor(runtime: Runtime, storage: GameStorage, onChange: () => void) {
    this.#runtime = runtime;
    this.#storage = storage;
    this.#onChange = onChange;
    this.#worker = new WorkerClient(runtime.workerUrl);
    this.#save = storage.getSave();
    this.options = storage.getOptions(runtime.player.game);
    this.previousBest = storage.getBestScore(this.options);

    const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    const config = makeGameConfig(runtime, seed, this.options);
    const keepsHistory = runtime.player.game.allowsRewind;
    runtime.player.resetInputs(false);
    this.#sendRequest({ type: "start", config: { ...config, save: this.#save, keepsHistory } });
  }

  close(): void {
    this.storeScore();
    this.#worker.close();
    this.#runtime.player.stopAudio();
  }

  /** Requests the ticks that are due at `now`. An input may run `leadTicks` ahead of the clock. */
  update(now: number, leadTicks = 0): void {
    if (now >= this.#autoResumeTime) {
      this.resume();
    }
    if (this.#isBusy || (this.state !== "running" && this.state !== "rewinding")) {
      return;
    }
    const origin = (this.#clockOrigin ??= { time: now, tick: this.tick });
    // Rounding keeps the boundary between two ticks away from a 60 Hz display's frames.
    const elapsedTicks = Math.round((now - origin.time) * ticksPerMs);
    if (this.state === "rewinding") {
      const target = Math.max(origin.tick - rewindSpeed * (elapsedTicks + 1), 0);
      if (target < this.tick) {
        this.#sendRequest({ type: "seek", target });
      }
      return;
    }
    origin.tick = Math.min(origin.tick, this.tick + maxCatchUpTicks - elapsedTicks);
    const target = origin.tick + elapsedTicks + leadTicks;
    if (target > this.tick) {
      const inputs = this.#runtime.player.takeInputs(this.tick);
      this.#sendRequest({ type: "step", target, inputs, frames: "all" });
    }
  }

  pause(): void {
    this.endRewind();
    if (this.state === "running" || this.state === "waiting") {
      this.storeScore();
      this.#runtime.player.stopAudio();
      this.#setState("paused");
    }
  }

  resume(): void {
    if (this.state === "paused" || this.state === "waiting") {
      this.#setState("running");
    }
  }

  startRewind(): void {
    if (this.tick > 0 && this.state !== "failed" && this.state !== "rewinding") {
      this.storeScore();
      this.isAssisted = true;
      this.#runtime.player.stopAudio();
      this.#setState("rewinding");
    }
  }

  endRewind(): void {
    if (this.state === "rewinding") {
      this.#runtime.player.resetInputs(true);
      this.#setState(this.status?.isOver && !this.#isBusy ? "over" : "waiting");
      this.#autoResumeTime = performance.now() + pauseAfterRewindMs;
    }
  }

  /** Whether the current score counts and beats `best`. */
  beatsScore(best: number | undefined): boolean {
    if (!this.status?.hasScore || this.isAssisted) {
      return false;
    }
    const { score } = this.status;
    return best === undefined ? score > 0 : this.#runtime.player.isBetterScore(score, best);
  }

  /** Reads the stored score again, since another tab may have improved it. */
  storeScore(): void {
    if (this.status && this.tick > 0 && this.beatsScore(this.#storage.getBestScore(this.options))) {
      this.#storage.setBestScore(this.options, this.status.score);
    }
  }

  #setState(state: SessionState): void {
    this.state = state;
    this.#clockOrigin = undefined;
    this.#autoResumeTime = Infinity;
    this.#onChange();
  }

  #sendRequest(request: GameRequest): void {
    this.#isBusy = true;
    this.#worker
      .sendRequest(request)
      .then((result) => {
        this.#isBusy = false;
        this.#acceptResult(result, request.type === "step" && this.state === "running");
      })
      .catch((error: unknown) => {
        this.close();
        this.failure = describeError(error);
        this.#setState("failed");
      });
  }

  #acceptResult({ tick, frames, save }: GameResult, isAudible: boolean): void {
    this.tick = tick;
    for (const frame of frames) {
      this.status = this.#runtime.player.setFrame(frame, isAudible);
    }
    if (save.length !== this.#save.length || save.some((byte, at) => byte !== this.#save[at])) {
      this.#save = save;
      this.#storage.setSave(save);
    }
    if (this.status?.isOver && this.state !== "rewinding") {
      this.storeScore();
      this.#setState("over");
    } else if (this.state === "loading") {
      this.#setState("waiting");
    } else {
      this.#onChange();
    }
  }
}
