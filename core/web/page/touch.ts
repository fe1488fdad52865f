import { createElement, getElement, trackPress } from "./dom.ts";
import type { GameDescription } from "./player.ts";

/** `name` is an action's name in scripts. */
export type ActionSink = (name: string, isPressed: boolean) => void;

/** As fractions: of the pad's radius, and of the distance that a second direction needs. */
const deadZone = 0.2;
const diagonalThreshold = 0.55;

export function hasTouchControls(): boolean {
  return document.body.classList.contains("touch");
}

/** Shows the on-screen controls on a touch screen, or from the first touch. */
export function attachTouchControls(game: GameDescription, setAction: ActionSink): void {
  document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
  addEventListener("pointerup", ({ pointerType }) => {
    if (pointerType === "touch") {
      document.body.classList.add("touch");
    }
  });

  attachDirectionPad(getElement("direction-pad"), setAction);
  trackPress(getElement("button-a"), (isPressed) => {
    setAction("action", isPressed);
    // An IGameModule game would get ACTION twice.
    if (!game.isGameModuleOnly) {
      setAction("accept", isPressed);
    }
  });
  getElement("button-b").hidden = game.isGameModuleOnly;
  trackPress(getElement("button-b"), (isPressed) => {
    setAction("second", isPressed);
  });
  for (const { name, label } of game.actions.filter((action) => !action.isClick)) {
    const button = getElement("game-actions").appendChild(createElement("button", label));
    trackPress(button, (isPressed) => {
      setAction(name, isPressed);
    });
  }
}

/** One surface, so that a thumb can slide from one direction to another. */
function attachDirectionPad(pad: HTMLElement, setAction: ActionSink): void {
  const setOffset = (x: number, y: number): void => {
    const distance = Math.hypot(x, y);
    for (const [name, offset] of Object.entries({ up: -y, down: y, left: -x, right: x })) {
      const isPressed = distance > deadZone && offset > diagonalThreshold * distance;
      if (pad.classList.contains(name) !== isPressed) {
        pad.classList.toggle(name, isPressed);
        setAction(name, isPressed);
      }
    }
  };
  const followPointer = (event: PointerEvent): void => {
    if (pad.hasPointerCapture(event.pointerId)) {
      const { left, top, width, height } = pad.getBoundingClientRect();
      setOffset((2 * (event.x - left)) / width - 1, (2 * (event.y - top)) / height - 1);
    }
  };
  trackPress(pad, () => {
    setOffset(0, 0);
  });
  pad.addEventListener("pointerdown", followPointer);
  pad.addEventListener("pointermove", followPointer);
}
