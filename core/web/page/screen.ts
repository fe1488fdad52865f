import { getElement } from "./dom.ts";
import type { Hud, Player } from "./player.ts";

/** The canvas. core/web/player/Screen.cpp chooses its size in pixels. */
export class Screen {
  readonly canvas = getElement("screen") as HTMLCanvasElement;
  readonly #stage = getElement("stage");
  readonly #context = this.canvas.getContext("2d", { alpha: false });
  readonly #player: Player;
  #drawnViewport = "";
  #isStale = true;
  #isBlank = true;

  constructor(player: Player) {
    this.#player = player;
    // A browser may discard the pixels of a hidden tab, and only changed regions are drawn.
    this.canvas.addEventListener("contextrestored", () => {
      this.#isBlank = true;
      this.invalidate();
    });
  }

  invalidate(): void {
    this.#isStale = true;
  }

  /** Draws the player's current frame, if it or the space for it has changed. */
  update(makeHud: () => Hud): void {
    const width = Math.floor(this.#stage.clientWidth * devicePixelRatio);
    const height = Math.floor(this.#stage.clientHeight * devicePixelRatio);
    const viewport = [width, height, devicePixelRatio].join();
    if (!this.#isStale && viewport === this.#drawnViewport) {
      return;
    }
    this.#isStale = false;
    this.#drawnViewport = viewport;

    const { image, pixelSize, changedRects } = this.#player.draw(width, height, makeHud());
    if (this.canvas.width !== image.width || this.canvas.height !== image.height) {
      this.canvas.width = image.width;
      this.canvas.height = image.height;
    }
    this.canvas.style.imageRendering = pixelSize < 1 ? "auto" : "pixelated";
    this.canvas.style.width = `${(image.width * pixelSize) / devicePixelRatio}px`;
    this.canvas.style.height = `${(image.height * pixelSize) / devicePixelRatio}px`;
    if (this.#isBlank) {
      this.#isBlank = false;
      this.#context?.putImageData(image, 0, 0);
    }
    for (const rect of changedRects) {
      this.#context?.putImageData(image, 0, 0, ...rect);
    }
  }
}
