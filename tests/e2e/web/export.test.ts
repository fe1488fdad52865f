import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { test } from "node:test";
import { openFile, openGame, runInPage, waitForTick } from "./browser.ts";
import { getSetting, Workspace } from "./workspace.ts";

function assertExportFails(workspace: Workspace, args: string[], expected: RegExp): void {
  const result = workspace.runArcade(["export", ...args]);
  assert.notEqual(result.status, 0);
  assert.match(result.stderr, expected);
}

test("an installed copy with no prebuilt runtime exports the starter", async (context) => {
  const workspace = new Workspace();
  const prefix = workspace.getPath("first");
  execFileSync("cmake", ["--install", getSetting("ARCADE_BUILD_DIR"), "--prefix", prefix]);
  rmSync(`${prefix}/lib/arcade/web`, { recursive: true });
  renameSync(prefix, workspace.getPath("moved"));
  workspace.executable = workspace.getPath("moved/bin/arcade");

  workspace.runChecked("new", "starter");
  assert.match(workspace.runChecked("export", "starter").stderr, /Compiling the browser runtime/);
  assert.equal(workspace.runChecked("export", "starter").stderr, "");
  assert.ok(statSync(workspace.getPath("starter.html")).size <= 300_000);

  const page = await openGame(context, workspace.getPath("starter.html"));
  const request = { seed: 3, ticks: 100, script: "0 right\n50 up" };
  const expected = workspace.runNatively("starter/build/release/arcade_starter.so", request);
  assert.deepEqual(await runInPage(page, request), expected);
  await page.keyboard.press("ArrowRight");
  await waitForTick(page, 5);
});

test("exceptions, clocks, random numbers and files work as they do natively", async (context) => {
  const workspace = new Workspace();
  const page = await openFile(context, workspace.exportFixture("stdlib"));
  const request = { seed: 99, ticks: 50, script: "3 up\n9 action" };
  const [result] = await Promise.all([
    runInPage(page, request),
    page.waitForEvent("console", (message) => message.text() === "printed by Standard library"),
  ]);
  assert.deepEqual(result, workspace.runNatively("stdlib/build/release/arcade_stdlib.so", request));
  assert.deepEqual(
    (result as { grid: string[] }).grid.slice(0, 5).map((row) => row.trimEnd()),
    [
      "invalid_argument out_of_range out_of_range",
      "7 text unknown base2 owners1",
      "8 rethrown rethrown 9 0",
      "second line 46 missing0 writable0",
      "listed11",
    ],
  );
});

test("a feature that cannot work in a page is an error that names it", () => {
  const workspace = new Workspace();
  workspace.runChecked("new", "game");
  appendFileSync(workspace.getPath("game/CMakeLists.txt"), "arcade_add_game(extra Extra.cpp)\n");
  for (const [source, expected] of [
    ["#include <thread>\nvoid f() { std::thread([] {}).join(); }", /cannot use threads/],
    ["#include <pthread.h>\n", /cannot use threads/],
    ["#include <sys/wait.h>\n", /cannot use other processes/],
    ["syntax error", /Extra.cpp:1[^]*game: the build failed/],
  ] as const) {
    writeFileSync(workspace.getPath("game/Extra.cpp"), source);
    assertExportFails(workspace, ["game"], expected);
  }
  assert.ok(!existsSync(workspace.getPath("game.html")));
});

test("an export overwrites nothing but an exported page", () => {
  const workspace = new Workspace();
  workspace.runChecked("new", "game");
  const source = readFileSync(workspace.getPath("game/MyGame.cpp"));
  symlinkSync("game/MyGame.cpp", workspace.getPath("link.html"));
  assertExportFails(workspace, ["game", "--output", "game/MyGame.cpp"], /must end in .html/);
  assertExportFails(workspace, ["game", "--output", "link.html"], /link.html: it exists/);
  assertExportFails(
    workspace,
    ["game", "--output", "game/assets/a.html"],
    /among the game's assets/,
  );
  assertExportFails(workspace, ["missing"], /missing: it has no CMakeLists.txt/);
  assert.deepEqual(readFileSync(workspace.getPath("game/MyGame.cpp")), source);
});

test("a missing toolchain gets the install command", () => {
  const workspace = new Workspace();
  workspace.runChecked("new", "game");
  mkdirSync(workspace.getPath("bin"));
  const cmake = execFileSync("sh", ["-c", "command -v cmake"], { encoding: "utf8" }).trim();
  symlinkSync(cmake, workspace.getPath("bin/cmake"));
  const result = workspace.runArcade(["export", "game"], workspace.getPath("bin"));
  assert.notEqual(result.status, 0);
  assert.match(result.stderr, /needs clang\+\+-22.*sudo apt-get install clang-22 .*wasi-libc\n$/);
});
