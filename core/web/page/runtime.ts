import { decodeBundle, decodeText, getResource, type Resources } from "./bundle.ts";
import { paintGlyph } from "./glyphs.ts";
import { ModuleInstance } from "./module.ts";
import { type OptionValues, Player } from "./player.ts";
import type { GameConfig } from "./protocol.ts";

/** What the page's bundle holds, compiled. */
export interface Runtime {
  resources: Resources;
  playerModule: WebAssembly.Module;
  gameModule: WebAssembly.Module;
  player: Player;
  workerUrl: string;
  /** Keeps this game's data apart from other games' on the same origin. */
  storageId: string;
}

export async function loadRuntime(base64: string): Promise<Runtime> {
  const resources = await decodeBundle(base64);
  const [playerModule, gameModule] = await Promise.all([
    WebAssembly.compile(getResource(resources, "player.wasm")),
    WebAssembly.compile(getResource(resources, "game.wasm")),
  ]);
  const workerScript = new Blob([getResource(resources, "worker.js")], { type: "text/javascript" });
  return {
    resources,
    playerModule,
    gameModule,
    player: new Player(await ModuleInstance.create(playerModule, resources, paintGlyph)),
    workerUrl: URL.createObjectURL(workerScript),
    storageId: decodeText(getResource(resources, "storage-id")),
  };
}

/** With no save and no history. Throws for an option or a choice that the game does not have. */
export function makeGameConfig(runtime: Runtime, seed: bigint, options: OptionValues): GameConfig {
  return {
    module: runtime.gameModule,
    resources: runtime.resources,
    setup: runtime.player.makeSetup(seed, options),
    save: new Uint8Array(),
    drawsEveryFrame: runtime.player.game.isGameModuleOnly,
    keepsHistory: false,
  };
}
