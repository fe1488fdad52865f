import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import type { RunRequest } from "../../../core/web/page/run.ts";

/** Returns a variable that CMakeLists.txt sets. */
export function getSetting(name: string): string {
  const value = process.env[name];
  assert.ok(value, `${name} is not set; run these tests with ctest`);
  return value;
}

export interface CommandResult {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** A temporary directory that is also the home of the commands that run in it. */
export class Workspace {
  readonly directory = mkdtempSync(join(tmpdir(), "arcade web "));
  executable = getSetting("ARCADE_EXECUTABLE");

  constructor() {
    after(() => {
      rmSync(this.directory, { recursive: true, force: true });
    });
  }

  getPath(name: string): string {
    return join(this.directory, name);
  }

  runArcade(args: string[], PATH = process.env.PATH): CommandResult {
    const env = { PATH, HOME: this.directory };
    return spawnSync(this.executable, args, { cwd: this.directory, env, encoding: "utf8" });
  }

  runChecked(...args: string[]): CommandResult {
    const result = this.runArcade(args);
    assert.equal(result.status, 0, result.stderr);
    return result;
  }

  /** Exports a copy of tests/fixtures/web/`name`, and returns the page's path. */
  exportFixture(name: string): string {
    const source = join(import.meta.dirname, "../../fixtures/web", name);
    cpSync(source, this.getPath(name), { recursive: true });
    this.runChecked("export", name);
    return this.getPath(`${name}.html`);
  }

  /** What `arcade run --json` prints for `request`. */
  runNatively(game: string, { seed, ticks, script, options }: RunRequest): unknown {
    writeFileSync(this.getPath("script.txt"), script ?? "");
    const args = ["run", game, "--json", "--script", "script.txt", "--seed", String(seed ?? 0)];
    if (ticks !== undefined) {
      args.push("--ticks", String(ticks));
    }
    for (const [key, choice] of Object.entries(options ?? {})) {
      args.push("--option", `${key}=${choice}`);
    }
    return JSON.parse(this.runChecked(...args).stdout);
  }
}
