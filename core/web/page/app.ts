import { AudioOutput } from "./audio.ts";
import { type DeviceEvent, EventKind } from "./device-event.ts";
import { Dialog } from "./dialog.ts";
import { getElement, setText } from "./dom.ts";
import { GamepadPoller } from "./gamepads.ts";
import { attachKeyboard } from "./keyboard.ts";
import type { Hud, Player } from "./player.ts";
import { attachPointer } from "./pointer.ts";
import type { Runtime } from "./runtime.ts";
import { Screen } from "./screen.ts";
import { Session, type SessionState } from "./session.ts";
import { GameStorage } from "./storage.ts";
import { attachToolbar } from "./toolbar.ts";
import { attachTouchControls, hasTouchControls } from "./touch.ts";

/** Connects the devices, the dialog and the screen to the current session. */
export class App {
  session: Session;
  readonly #runtime: Runtime;
  readonly #player: Player;
  readonly #storage: GameStorage;
  readonly #screen: Screen;
  readonly #audio: AudioOutput;
  readonly #dialog: Dialog;
  readonly #gamepads: GamepadPoller;
  #shownState: SessionState | undefined;
  /** What to do once the session has loaded, other than to wait for an input. */
  #commandAfterLoad: string | undefined;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.#player = runtime.player;
    this.#storage = new GameStorage(runtime.storageId);
    this.session = this.#createSession();
    this.#screen = new Screen(this.#player);
    this.#audio = new AudioOutput(runtime);
    this.#dialog = new Dialog(this.#player, this.#storage, () => {
      setText("message", "The options apply to the next new game.");
      setText("resume", this.session.state === "paused" && this.session.tick > 0 ? "Resume" : "");
    });
    this.#setMuted(this.#storage.isMuted());

    const feedEvent = this.#feedEvent.bind(this);
    this.#gamepads = new GamepadPoller(feedEvent);
    attachKeyboard(feedEvent, () => this.#dialog.isOpen);
    attachPointer(this.#screen.canvas, feedEvent);
    attachTouchControls(this.#player.game, this.#setTouchAction.bind(this));
    attachToolbar(this.#player.game, this.#runCommand.bind(this));
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) {
        feedEvent({ kind: EventKind.focusLost });
      }
    });
    addEventListener("pagehide", () => {
      this.session.storeScore();
    });
    requestAnimationFrame(this.#update);
  }

  readonly #update = (now: number): void => {
    requestAnimationFrame(this.#update);
    this.#gamepads.update();
    this.#runPendingCommands();
    this.session.update(now);
    this.#audio.update();
    if (this.session.status) {
      this.#screen.update(() => this.#makeHud());
    }
  };

  #createSession(): Session {
    return new Session(this.#runtime, this.#storage, () => {
      this.#showSession();
    });
  }

  #makeHud(): Hud {
    const { previousBest, state, status, isAssisted } = this.session;
    const note = status?.isPaused ? "Paused" : isAssisted ? "Not ranked" : "";
    return {
      best: previousBest,
      isNewBest:
        (previousBest !== undefined || state === "over") && this.session.beatsScore(previousBest),
      state: state === "rewinding" ? "◀◀ Rewinding" : note,
      showsHints: !hasTouchControls(),
    };
  }

  #showSession(): void {
    const { state, status, tick } = this.session;
    this.#screen.invalidate();
    document.body.classList.toggle("typing", status?.isTyping ?? false);
    if (state === this.#shownState) {
      return;
    }
    this.#shownState = state;
    document.body.dataset.state = state;
    const prompt = hasTouchControls() ? "Tap to start" : "Press any key to start";
    setText("prompt", state === "waiting" && tick === 0 ? prompt : "");
    if (state === "paused" || state === "over" || state === "failed") {
      this.#dialog.open(this.session);
    } else {
      this.#dialog.close();
    }
    const command = this.#commandAfterLoad;
    if (state !== "loading" && command) {
      this.#commandAfterLoad = undefined;
      this.#runCommand(command);
    }
  }

  #feedEvent(event: DeviceEvent): boolean {
    const isUsed = this.#player.feedEvent(event);
    this.#runPendingCommands();
    return isUsed;
  }

  #setTouchAction(name: string, isPressed: boolean): void {
    if (!isPressed || !this.#dialog.isOpen) {
      this.#player.queueAction(name, isPressed);
    }
    if (isPressed && name !== "accept") {
      this.#runCommand(this.#dialog.isOpen ? name : "input");
    }
  }

  #runPendingCommands(): void {
    // One control can be both `action` and `accept`, which must not activate a button twice.
    const commands = this.#player
      .takeCommands()
      .map((name) => (name === "action" ? "accept" : name));
    for (const command of new Set(commands)) {
      this.#runCommand(command);
    }
  }

  /** `command` is from Controls::takeCommands(), or the id of a button. */
  #runCommand(command: string): void {
    const { session } = this;
    if (session.state === "loading") {
      this.#commandAfterLoad = command === "input" ? command : undefined;
      return;
    }
    switch (command) {
      case "input":
        session.resume();
        session.update(performance.now(), 1);
        break;
      case "pause":
      case "menu":
      case "resume":
        this.#togglePause();
        break;
      case "interrupt":
        if (session.tick > 0 || session.state === "running") {
          session.pause();
        }
        break;
      case "restart":
        this.#restart();
        break;
      case "new-game":
        this.#startNewGame();
        break;
      case "rewind":
        session.startRewind();
        break;
      case "end_rewind":
        session.endRewind();
        break;
      case "help":
        session.pause();
        this.#dialog.showHelp();
        break;
      case "options":
        session.pause();
        this.#dialog.focusOptions();
        break;
      case "mute":
        this.#setMuted(!this.#audio.isMuted);
        this.#storage.setMuted(this.#audio.isMuted);
        break;
      case "up":
      case "down":
      case "left":
      case "right":
      case "action":
      case "accept":
        this.#dialog.navigate(command);
        break;
    }
  }

  #togglePause(): void {
    if (this.session.state === "paused") {
      this.session.resume();
    } else if (this.session.state === "running" && this.session.status?.isPaused) {
      this.#player.queueResume();
    } else {
      this.session.pause();
    }
  }

  #restart(): void {
    const { state, status } = this.session;
    if (state === "running" && (status?.playerCount ?? 1) > 1) {
      // The key is beside the second player's, so it must be pressed again.
      this.session.pause();
    } else if (this.#player.game.handlesRestart && state !== "over" && state !== "failed") {
      this.#player.queueAction("retry", true);
      this.#player.queueAction("retry", false);
      this.session.resume();
    } else {
      this.#startNewGame();
    }
  }

  #startNewGame(): void {
    this.session.close();
    this.session = this.#createSession();
    this.#commandAfterLoad = "input";
    this.#showSession();
  }

  #setMuted(isMuted: boolean): void {
    this.#audio.isMuted = isMuted;
    getElement("mute").ariaPressed = String(isMuted);
  }
}
