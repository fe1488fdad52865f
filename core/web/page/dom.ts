/** Returns the element of page.html with `id`. */
export function getElement(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) {
    throw new Error(`the page has no element "${id}"`);
  }
  return element;
}

/** `text` is never parsed as markup. */
export function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  text = "",
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.textContent = text;
  return element;
}

/** Sets the text of the element with `id`, and hides it if `text` is empty. */
export function setText(id: string, text: string): void {
  const element = getElement(id);
  element.textContent = text;
  element.hidden = text === "";
}

/** Calls `onChange` when a pointer starts and stops pressing `element`. */
export function trackPress(element: HTMLElement, onChange: (isPressed: boolean) => void): void {
  const setPressed = (isPressed: boolean): void => {
    if (element.classList.contains("pressed") !== isPressed) {
      element.classList.toggle("pressed", isPressed);
      onChange(isPressed);
    }
  };
  element.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    element.setPointerCapture(event.pointerId);
    setPressed(true);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    element.addEventListener(type, () => {
      setPressed(false);
    });
  }
}
