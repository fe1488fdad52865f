// The values of include/arcade/device/DeviceEvent.hpp, which never change.

export const EventKind = {
  keyPress: 0,
  keyRelease: 1,
  keyRepeat: 2,
  text: 4,
  pointerMove: 5,
  mousePress: 6,
  mouseRelease: 7,
  wheel: 8,
  padRemoved: 10,
  padPress: 11,
  padRelease: 12,
  padMove: 13,
  focusLost: 14,
  keySymbol: 18,
} as const;

export interface DeviceEvent {
  kind: (typeof EventKind)[keyof typeof EventKind];
  code?: number;
  modifiers?: number;
  pad?: number;
  /** A pointer's position is in the canvas's pixels. */
  x?: number;
  y?: number;
}

/** Returns true if `event` is of a key that the game or the page uses. */
export type EventSink = (event: DeviceEvent) => boolean;

/** The code of each key without a character, by its KeyboardEvent.key. */
export const namedKeyCodes: ReadonlyMap<string, number> = new Map(
  [
    ...["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Escape", "Tab", "Backspace"],
    ...["Insert", "Delete", "Home", "End", "PageUp", "PageDown", "Pause"],
    ...Array.from({ length: 12 }, (_, index) => `F${index + 1}`),
  ].map((name, index) => [name, 0x110000 + index]),
);
