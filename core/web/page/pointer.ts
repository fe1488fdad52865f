import { EventKind, type EventSink } from "./device-event.ts";

const leftButton = 0;
const rightButton = 2;
const longPressMs = 400;
/** In CSS pixels. A touch that moves further only points. */
const maxTapDistance = 12;
const wheelPixelsPerNotch = 100;

/** The mouse, and touches on the canvas: a tap is a left click, and a long press a right click. */
export function attachPointer(canvas: HTMLCanvasElement, feedEvent: EventSink): void {
  const getPosition = (event: MouseEvent): { x: number; y: number } => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return {
      x: ((event.clientX - left) * canvas.width) / width,
      y: ((event.clientY - top) * canvas.height) / height,
    };
  };

  // Mouse events, since a second button causes no pointer event of its own.
  canvas.addEventListener("mousedown", (event) => {
    feedEvent({ kind: EventKind.mousePress, code: event.button, ...getPosition(event) });
  });
  addEventListener("mouseup", (event) => {
    feedEvent({ kind: EventKind.mouseRelease, code: event.button });
  });
  canvas.addEventListener(
    "wheel",
    (event) => {
      const notches =
        event.deltaMode === 0 ? event.deltaY / wheelPixelsPerNotch : Math.sign(event.deltaY);
      feedEvent({ kind: EventKind.wheel, y: -notches });
    },
    { passive: true },
  );

  let pendingTap: { start: PointerEvent; timer: number } | undefined;
  const finishTap = (button?: number): void => {
    if (pendingTap && button !== undefined) {
      feedEvent({ kind: EventKind.mousePress, code: button, ...getPosition(pendingTap.start) });
      feedEvent({ kind: EventKind.mouseRelease, code: button });
    }
    clearTimeout(pendingTap?.timer);
    pendingTap = undefined;
  };
  canvas.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "touch") {
      event.preventDefault(); // Suppresses the emulated mouse events.
      finishTap();
      const timer = window.setTimeout(() => {
        finishTap(rightButton);
      }, longPressMs);
      pendingTap = { start: event, timer };
    }
  });
  canvas.addEventListener("pointermove", (event) => {
    const start = pendingTap?.start ?? event;
    if (Math.hypot(event.x - start.x, event.y - start.y) > maxTapDistance) {
      finishTap();
    }
    feedEvent({ kind: EventKind.pointerMove, ...getPosition(event) });
  });
  canvas.addEventListener("pointerup", () => {
    finishTap(leftButton);
  });
  canvas.addEventListener("pointercancel", () => {
    finishTap();
  });
}
