import { getElement, trackPress } from "./dom.ts";
import type { GameDescription } from "./player.ts";

function toggleFullScreen(): void {
  const request = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  request.catch(console.warn);
}

/** Makes the buttons of the toolbar and the dialog call `runCommand`. */
export function attachToolbar(game: GameDescription, runCommand: (command: string) => void): void {
  for (const button of document.querySelectorAll<HTMLElement>("button[data-command]")) {
    button.addEventListener("click", () => {
      // Space and Enter are the game's, so no button may keep the focus.
      button.blur();
      runCommand(button.dataset.command ?? "");
    });
  }
  getElement("open-options").hidden = game.options.length === 0;
  getElement("rewind").hidden = !game.allowsRewind;
  trackPress(getElement("rewind"), (isPressed) => {
    runCommand(isPressed ? "rewind" : "end_rewind");
  });
  const fullScreenButton = getElement("full-screen");
  fullScreenButton.hidden = !document.fullscreenEnabled;
  fullScreenButton.addEventListener("click", () => {
    fullScreenButton.blur();
    toggleFullScreen();
  });
  // The right button is a game's second action, and a long press would open this menu too.
  addEventListener("contextmenu", (event) => {
    if (event.target instanceof Element && event.target.closest("canvas, button, .pad")) {
      event.preventDefault();
    }
  });
}
