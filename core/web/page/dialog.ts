import { createElement, getElement, setText } from "./dom.ts";
import type { Player } from "./player.ts";
import type { Session } from "./session.ts";
import type { GameStorage } from "./storage.ts";

/** The action button is often still being pressed when a game ends. */
const gameOverGuardMs = 600;

/** The dialog of a game that is paused, over or failed. It also has the options and the help. */
export class Dialog {
  readonly #element = getElement("dialog") as HTMLDialogElement;
  readonly #help = getElement("help") as HTMLDetailsElement;
  readonly #player: Player;
  #activationTime = 0;

  constructor(player: Player, storage: GameStorage, onOptionChange: () => void) {
    this.#player = player;
    setText("help-text", player.game.help);
    const values = storage.getOptions(player.game);
    for (const { key, label, choices } of player.game.options) {
      const select = createElement("select");
      select.append(...choices.map((name) => new Option(name, name, false, name === values[key])));
      select.addEventListener("change", () => {
        storage.setOption(key, select.value);
        onOptionChange();
      });
      getElement("options").appendChild(createElement("label", label)).append(select);
    }
  }

  get isOpen(): boolean {
    return this.#element.open;
  }

  close(): void {
    this.#element.close();
    this.#player.setDialogOpen(false);
  }

  /** `session` is paused, over or failed. */
  open(session: Session): void {
    const { state, status } = session;
    const { title, scoreName } = this.#player.game;
    const isOver = state === "over";
    const outcome = status?.isWon ? "You win" : "Game over";
    this.#element.className = isOver && status?.isWon ? "won" : state;
    setText("dialog-title", isOver ? outcome : state === "failed" ? `${title} stopped` : "Paused");
    setText("message", isOver ? (status?.message ?? "") : session.failure);
    setText("score", isOver && status?.hasScore ? `${scoreName} ${status.scoreText}` : "");
    setText("record", isOver && session.beatsScore(session.previousBest) ? "★ New best ★" : "");
    setText("resume", state === "paused" ? "Resume" : "");
    setText("new-game", isOver ? "Play again" : "New game");
    const rows = this.#player.describeControls();
    getElement("controls").replaceChildren(
      ...rows.flatMap(([label, keys]) => [createElement("dt", label), createElement("dd", keys)]),
    );
    this.#help.open = false;
    this.#element.show();
    getElement(state === "paused" ? "resume" : "new-game").focus();
    this.#activationTime = performance.now() + (isOver ? gameOverGuardMs : 0);
    this.#player.setDialogOpen(true);
  }

  showHelp(): void {
    this.#help.open = true;
  }

  focusOptions(): void {
    this.#element.querySelector("select")?.focus();
  }

  /** Applies a direction, `action` or `accept`, from the keyboard or a gamepad. */
  navigate(command: string): void {
    const focused = document.activeElement;
    const step = command === "up" || command === "left" ? -1 : 1;
    if (focused instanceof HTMLSelectElement && command !== "up" && command !== "down") {
      focused.selectedIndex = (focused.selectedIndex + step + focused.length) % focused.length;
      focused.dispatchEvent(new Event("change"));
    } else if (command !== "action" && command !== "accept") {
      const items = Array.from(
        this.#element.querySelectorAll<HTMLElement>("button:not([hidden]), select, summary"),
      );
      items.at((items.findIndex((item) => item === focused) + step) % items.length)?.focus();
    } else if (focused instanceof HTMLElement && performance.now() >= this.#activationTime) {
      focused.click();
    }
  }
}
