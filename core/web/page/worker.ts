// The entry point of a worker. A game runs in one, so that the page can stop an endless loop.
import { GameProcess } from "./game-process.ts";
import { type Bytes, describeError, ModuleInstance } from "./module.ts";
import type { GameResult, WorkerRequest, WorkerResponse } from "./protocol.ts";

const heartbeatIntervalMs = 250;

let game: GameProcess | undefined;
let lastMessageTime = 0;

function sendResponse(response: WorkerResponse): void {
  lastMessageTime = performance.now();
  postMessage(response);
}

function sendHeartbeatIfDue(): void {
  if (performance.now() > lastMessageTime + heartbeatIntervalMs) {
    sendResponse({ type: "heartbeat" });
  }
}

async function handleRequest(request: WorkerRequest): Promise<GameResult | Bytes> {
  if (request.type === "synthesize") {
    const player = await ModuleInstance.create(request.module, new Map());
    player.call("initialize");
    return player.call("synthesizeClip", [], [request.notes]);
  }
  if (request.type === "start") {
    const { config } = request;
    const instance = await ModuleInstance.create(config.module, config.resources);
    game = new GameProcess(config, instance, sendHeartbeatIfDue);
    return game.getResult();
  }
  if (!game) {
    throw new Error(`a "${request.type}" request came before "start"`);
  }
  return request.type === "seek"
    ? game.seek(request.target)
    : game.step(request.target, request.inputs, request.frames === "all");
}

addEventListener("message", ({ data }: MessageEvent<WorkerRequest>) => {
  handleRequest(data).then(
    (result) => {
      sendResponse({ type: "result", result });
    },
    (error: unknown) => {
      sendResponse({ type: "failure", message: describeError(error) });
    },
  );
});
