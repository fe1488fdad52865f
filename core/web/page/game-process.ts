import { decodeText } from "./bundle.ts";
import { type Bytes, describeError, ModuleInstance, splitResult } from "./module.ts";
import type { GameConfig, GameResult } from "./protocol.ts";
import { SnapshotStore } from "./snapshots.ts";

/** The start of memory is the far end of the stack, and stays zero. */
const nullGuardWordCount = 16;

/** One game in a worker: the client of core/web/runner/Runner.cpp. */
export class GameProcess {
  readonly #config: GameConfig;
  readonly #onProgress: () => void;
  readonly #snapshots: SnapshotStore;
  /** The inputs of each step, by the tick at which the step began. */
  readonly #history = new Map<number, Uint8Array>();
  #instance: ModuleInstance;
  #tick = 0;
  #frame: Bytes;

  /** `onProgress` is called after each tick. */
  constructor(config: GameConfig, instance: ModuleInstance, onProgress: () => void) {
    this.#config = config;
    this.#instance = instance;
    this.#onProgress = onProgress;
    const [dataAddress] = splitResult(this.#call("load", [config.setup, config.save]));
    this.#snapshots = new SnapshotStore(dataAddress);
    this.#frame = this.#call("drawFrame");
    this.#saveSnapshotIfDue();
  }

  getResult(frames: Bytes[] = []): GameResult {
    return {
      tick: this.#tick,
      frames: frames.length > 0 ? frames : [this.#frame],
      save: this.#call("readSave"),
    };
  }

  step(target: number, inputs: Uint8Array, returnsEveryFrame: boolean): GameResult {
    if (inputs.length > 0) {
      this.#history.set(this.#tick, inputs);
    }
    return this.getResult(this.#runTo(target, returnsEveryFrame));
  }

  async seek(target: number): Promise<GameResult> {
    // At least one tick runs again, to draw the frame of `target`.
    const snapshot = this.#snapshots.truncate(Math.max(target - 1, 0));
    if (this.#instance.memory.buffer.byteLength > snapshot.memorySize) {
      // A memory cannot shrink.
      this.#instance = await ModuleInstance.create(this.#config.module, this.#config.resources);
    }
    this.#snapshots.restore(snapshot, this.#instance.memory);
    for (let tick = target; tick <= this.#tick; tick++) {
      this.#history.delete(tick);
    }
    this.#tick = snapshot.tick;
    if (target === 0) {
      this.#frame = this.#call("drawFrame");
    }
    return this.getResult(this.#runTo(target, false));
  }

  #runTo(target: number, returnsEveryFrame: boolean): Bytes[] {
    const frames: Bytes[] = [];
    const hasTicksLeft = (): boolean => this.#tick < target && this.#call("isOver")[0] === 0;
    while (hasTicksLeft()) {
      const inputs = this.#history.get(this.#tick);
      if (inputs) {
        this.#call("queueInputs", [inputs]);
      }
      this.#tick++;
      this.#call("runTick");
      if (returnsEveryFrame || this.#config.drawsEveryFrame || !hasTicksLeft()) {
        this.#frame = this.#call("drawFrame");
      }
      if (returnsEveryFrame) {
        frames.push(this.#frame);
      }
      this.#saveSnapshotIfDue();
      this.#onProgress();
    }
    return frames;
  }

  #saveSnapshotIfDue(): void {
    if (this.#config.keepsHistory && this.#snapshots.isDue(this.#tick, this.#instance.memory)) {
      this.#snapshots.save(this.#tick, this.#instance.memory);
    }
  }

  /** Adds the entry point and the tick to any error. */
  #call(name: string, byteArguments: Uint8Array[] = []): Bytes {
    try {
      const result = this.#instance.call(name, [], byteArguments);
      // The compiler's null checks leave out volatile accesses and the C library.
      if (new Int32Array(this.#instance.memory.buffer, 0, nullGuardWordCount).some(Boolean)) {
        throw new WebAssembly.RuntimeError("a write through a null pointer");
      }
      return result;
    } catch (error) {
      let cause = describeError(error);
      if (error instanceof Error && error.name !== "Error") {
        // The last line is the message of a failed assertion.
        const trap = cause.includes("unreachable") ? "a null pointer or abort()" : cause;
        cause = `it crashed (${this.#instance.lastLogLine || trap})`;
      }
      throw new Error(`${this.#describeLocation()}: ${cause}`, { cause: error });
    }
  }

  #describeLocation(): string {
    try {
      return `in ${decodeText(this.#instance.call("getEntryPointName"))} at tick ${this.#tick}`;
    } catch {
      // After a stack overflow no call succeeds.
      return `at tick ${this.#tick}`;
    }
  }
}
