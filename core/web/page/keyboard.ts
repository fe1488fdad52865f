import { EventKind, type EventSink, namedKeyCodes } from "./device-event.ts";
import { getElement } from "./dom.ts";

function getCharacter({ key }: KeyboardEvent): number | undefined {
  return Array.from(key).length === 1 ? key.codePointAt(0) : undefined;
}

/** The key's label: a digit for the top row, and the Latin letter on a non-Latin layout. */
function getKeyCode(event: KeyboardEvent): number | undefined {
  const character = getCharacter(event);
  if (character === undefined) {
    return namedKeyCodes.get(event.key);
  }
  const pattern = character > 0x24f ? /^(?:Digit|Key)(.)$/ : /^Digit(.)$/;
  return (pattern.exec(event.code)?.[1] ?? event.key).toLowerCase().codePointAt(0);
}

/** Tab moves the focus while `isDialogOpen` returns true. */
export function attachKeyboard(feedEvent: EventSink, isDialogOpen: () => boolean): void {
  // By KeyboardEvent.code: a release has the code of its press, whatever the modifiers did.
  const heldKeyCodes = new Map<string, number>();

  addEventListener("keydown", (event) => {
    const code = getKeyCode(event);
    if (code === undefined || event.metaKey || (event.key === "Tab" && isDialogOpen())) {
      return;
    }
    const hasAltGraph = event.getModifierState("AltGraph");
    const shortcutModifiers = hasAltGraph ? 0 : Number(event.ctrlKey) + 2 * Number(event.altKey);
    const modifiers = shortcutModifiers + 4 * Number(event.shiftKey);
    const character = getCharacter(event);
    heldKeyCodes.set(event.code, heldKeyCodes.get(event.code) ?? code);
    if (character !== undefined && character !== code) {
      feedEvent({ kind: EventKind.keySymbol, code: character });
    }
    const kind = event.repeat ? EventKind.keyRepeat : EventKind.keyPress;
    if (feedEvent({ kind, code: heldKeyCodes.get(event.code) ?? code, modifiers })) {
      event.preventDefault();
    }
    if (character !== undefined && shortcutModifiers === 0) {
      feedEvent({ kind: EventKind.text, code: character });
    }
  });

  addEventListener("keyup", (event) => {
    const code = heldKeyCodes.get(event.code);
    heldKeyCodes.delete(event.code);
    if (code !== undefined) {
      feedEvent({ kind: EventKind.keyRelease, code });
    }
  });

  addEventListener("blur", () => {
    heldKeyCodes.clear();
    feedEvent({ kind: EventKind.focusLost });
  });

  attachTextField(feedEvent);
}

/** An on-screen keyboard sends no usable key events, so its text is read from a field. */
function attachTextField(feedEvent: EventSink): void {
  const field = getElement("text-field") as HTMLInputElement;
  // The field is never empty, so that Backspace changes it.
  const resetField = (): void => {
    field.value = " ";
  };
  field.addEventListener("focus", resetField);
  field.addEventListener("input", () => {
    if (field.value === "") {
      const code = namedKeyCodes.get("Backspace") ?? 0;
      feedEvent({ kind: EventKind.keyPress, code });
      feedEvent({ kind: EventKind.keyRelease, code });
    }
    for (const character of field.value.slice(1)) {
      feedEvent({ kind: EventKind.text, code: character.codePointAt(0) ?? 0 });
    }
    resetField();
  });
}
