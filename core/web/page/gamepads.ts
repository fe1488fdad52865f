import { EventKind, type EventSink } from "./device-event.ts";

/** The PadButton of each button of the standard mapping. Buttons 6 and 7 are the triggers. */
const buttonCodes = [0, 1, 2, 3, 9, 10, undefined, undefined, 4, 6, 7, 8, 11, 12, 13, 14, 5];

interface PadState {
  /** The lowest number that was free when the pad was connected. It selects the player. */
  pad: number;
  buttons: boolean[];
  /** By PadAxis. */
  axes: number[];
}

/** Turns changes in the state of the browser's gamepads into events. */
export class GamepadPoller {
  /** By Gamepad.index. */
  readonly #states = new Map<number, PadState>();
  readonly #feedEvent: EventSink;

  constructor(feedEvent: EventSink) {
    this.#feedEvent = feedEvent;
  }

  update(): void {
    const gamepads = listGamepads();
    for (const [index, { pad }] of this.#states) {
      if (!gamepads.some((gamepad) => gamepad.index === index)) {
        this.#states.delete(index);
        this.#feedEvent({ kind: EventKind.padRemoved, pad });
      }
    }
    for (const gamepad of gamepads) {
      this.#feedChanges(gamepad, this.#states.get(gamepad.index) ?? this.#addPad(gamepad.index));
    }
  }

  #addPad(index: number): PadState {
    const usedNumbers = Array.from(this.#states.values(), (state) => state.pad);
    const state: PadState = { pad: 0, buttons: [], axes: [] };
    while (usedNumbers.includes(state.pad)) {
      state.pad++;
    }
    this.#states.set(index, state);
    return state;
  }

  #feedChanges({ buttons, axes }: Gamepad, state: PadState): void {
    const { pad } = state;
    buttonCodes.forEach((code, index) => {
      const isPressed = buttons[index]?.pressed ?? false;
      if (code !== undefined && isPressed !== (state.buttons[index] ?? false)) {
        state.buttons[index] = isPressed;
        this.#feedEvent({ kind: isPressed ? EventKind.padPress : EventKind.padRelease, code, pad });
      }
    });
    const values = [axes[0], axes[1], axes[2], axes[3], buttons[6]?.value, buttons[7]?.value];
    values.forEach((x = 0, code) => {
      if (x !== (state.axes[code] ?? 0)) {
        state.axes[code] = x;
        this.#feedEvent({ kind: EventKind.padMove, code, pad, x });
      }
    });
  }
}

function listGamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((gamepad) => gamepad !== null);
  } catch {
    // An insecure origin, or a frame without the permission.
    return [];
  }
}
