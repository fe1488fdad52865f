import { decodeText } from "./bundle.ts";
import type { DeviceEvent } from "./device-event.ts";
import { type Bytes, type ModuleInstance, splitResult } from "./module.ts";

/** For each option's key, the name of its choice. */
export type OptionValues = Record<string, string>;

export interface GameDescription {
  title: string;
  help: string;
  scoreName: string;
  allowsRewind: boolean;
  handlesRestart: boolean;
  isGameModuleOnly: boolean;
  options: { key: string; label: string; choices: string[] }[];
  /** An action that `isClick` is bound only to mouse buttons. */
  actions: { name: string; label: string; isClick: boolean }[];
  /** Each is the path of an asset, or a note string. */
  sounds: string[];
}

export interface FrameStatus {
  score: number;
  scoreText: string;
  /** Whether a session that ends here can set a best score. */
  hasScore: boolean;
  isOver: boolean;
  /** The game has paused itself. */
  isPaused: boolean;
  isWon: boolean;
  isTyping: boolean;
  playerCount: number;
  message: string;
}

export interface Hud {
  best: number | undefined;
  isNewBest: boolean;
  state: string;
  showsHints: boolean;
}

export interface RenderedImage {
  image: ImageData;
  /** The side of one of the image's pixels, in device pixels. */
  pixelSize: number;
  changedRects: [x: number, y: number, width: number, height: number][];
}

interface DrawResult extends Omit<RenderedImage, "image"> {
  address: number;
  width: number;
  height: number;
}

/** The typed interface of core/web/player/Player.cpp, which documents each function. */
export class Player {
  readonly #instance: ModuleInstance;
  readonly game: GameDescription;

  constructor(instance: ModuleInstance) {
    this.#instance = instance;
    instance.call("initialize");
    this.game = this.#callForJson("describeGame") as GameDescription;
  }

  #callForJson(...call: Parameters<ModuleInstance["call"]>): unknown {
    return JSON.parse(decodeText(this.#instance.call(...call)));
  }

  describeControls(): [label: string, keys: string][] {
    return this.#callForJson("describeControls") as [string, string][];
  }

  makeSetup(seed: bigint, options: OptionValues): Bytes {
    const entries = Object.entries(options);
    return this.#instance.call("makeSetup", [seed, entries.length], entries.flat().map(String));
  }

  encodeScript(script: string): [defaultEndTick: number, inputs: Bytes] {
    return splitResult(this.#instance.call("encodeScript", [], [script]));
  }

  describeRun(seed: bigint, tick: number, frame: Bytes): unknown {
    return this.#callForJson("describeRun", [seed, tick], [frame]);
  }

  setFrame(frame: Bytes, isAudible: boolean): FrameStatus {
    return this.#callForJson("setFrame", [isAudible], [frame]) as FrameStatus;
  }

  isBetterScore(value: number, other: number): boolean {
    return this.#callForJson("compareScores", [value, other]) as boolean;
  }

  /** The size is in device pixels. The image is valid until the next call of any method. */
  draw(width: number, height: number, hud: Hud): RenderedImage {
    const result = this.#callForJson(
      "draw",
      [width, height, devicePixelRatio, hud.best ?? NaN, hud.isNewBest, hud.showsHints],
      [hud.state],
    ) as DrawResult;
    const size = 4 * result.width * result.height;
    const pixels = new Uint8ClampedArray(this.#instance.memory.buffer, result.address, size);
    return { ...result, image: new ImageData(pixels, result.width) };
  }

  feedEvent({ kind, code = 0, modifiers = 0, pad = 0, x = 0, y = 0 }: DeviceEvent): boolean {
    const parameters = [kind, code, modifiers, pad, x, y, performance.now()];
    return this.#callForJson("feedEvent", parameters) as boolean;
  }

  setDialogOpen(isOpen: boolean): void {
    this.#instance.call("setDialogOpen", [isOpen]);
  }

  takeCommands(): string[] {
    return this.#callForJson("takeCommands", [performance.now()]) as string[];
  }

  queueAction(name: string, isPressed: boolean): void {
    this.#instance.call("queueAction", [isPressed], [name]);
  }

  queueResume(): void {
    this.#instance.call("queueResume");
  }

  resetInputs(releasesActions: boolean): void {
    this.#instance.call("resetInputs", [releasesActions]);
  }

  takeInputs(tick: number): Bytes {
    return this.#instance.call("takeInputs", [tick]);
  }

  addClip(sampleRate: number, samples: Uint8Array): void {
    this.#instance.call("addClip", [sampleRate], [samples]);
  }

  renderAudio(sampleCount: number): Int16Array {
    return new Int16Array(this.#instance.call("renderAudio", [sampleCount]).buffer);
  }

  stopAudio(): void {
    this.#instance.call("stopAudio");
  }
}
