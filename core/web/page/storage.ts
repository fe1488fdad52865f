import type { GameDescription, OptionValues } from "./player.ts";

/** One game's data in localStorage. What cannot be stored lasts until the page closes. */
export class GameStorage {
  readonly #gameId: string;
  readonly #unstoredValues = new Map<string, string>();

  constructor(gameId: string) {
    this.#gameId = gameId;
  }

  #makeKey(path: string[]): string {
    return ["arcade", this.#gameId, ...path].map(encodeURIComponent).join("/");
  }

  #read(path: string[]): string | undefined {
    const key = this.#makeKey(path);
    try {
      return this.#unstoredValues.get(key) ?? localStorage.getItem(key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  #write(path: string[], value: string): void {
    const key = this.#makeKey(path);
    try {
      localStorage.setItem(key, value);
      this.#unstoredValues.delete(key);
    } catch {
      this.#unstoredValues.set(key, value);
    }
  }

  getBestScore(options: OptionValues): number | undefined {
    const text = this.#read(["best", ...Object.entries(options).flat()]) ?? "";
    return /^-?\d{1,10}$/.test(text) ? Number(text) : undefined;
  }

  setBestScore(options: OptionValues, score: number): void {
    this.#write(["best", ...Object.entries(options).flat()], String(score));
  }

  getSave(): Uint8Array {
    return Uint8Array.from(this.#read(["save"]) ?? "", (character) => character.charCodeAt(0));
  }

  /** Stores a character for each byte. */
  setSave(save: Uint8Array): void {
    this.#write(["save"], Array.from(save, (byte) => String.fromCharCode(byte)).join(""));
  }

  /** For each option of `game`, the stored choice if it still exists, else the default. */
  getOptions(game: GameDescription): OptionValues {
    return Object.fromEntries(
      game.options.map(({ key, choices }) => {
        const stored = this.#read(["option", key]) ?? "";
        return [key, choices.includes(stored) ? stored : (choices[0] ?? "")];
      }),
    );
  }

  setOption(key: string, choice: string): void {
    this.#write(["option", key], choice);
  }

  isMuted(): boolean {
    return this.#read(["muted"]) === "true";
  }

  setMuted(isMuted: boolean): void {
    this.#write(["muted"], String(isMuted));
  }
}
