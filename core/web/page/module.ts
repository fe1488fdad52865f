import { decodeText, encodeText, type Resources } from "./bundle.ts";

export type Bytes = Uint8Array<ArrayBuffer>;
type Scalar = number | bigint | boolean;

/** Returns `width` by `height` bytes of coverage. */
export type GlyphPainter = (codePoint: number, width: number, height: number) => Uint8Array;

const enosys = 52;
const maxLogLineLength = 4096;

/** An instance of a module that has the calling convention of core/web/support/Bridge.hpp. */
export class ModuleInstance {
  #exports: WebAssembly.Exports = {};
  #arguments: Uint8Array[] = [];
  #result: Bytes = new Uint8Array();
  #error: string | undefined;
  #logLine = "";
  readonly #logDecoder = new TextDecoder();
  readonly #resources: Resources;
  /** The last line that the current call has printed. */
  lastLogLine = "";

  private constructor(resources: Resources) {
    this.#resources = resources;
  }

  static async create(
    module: WebAssembly.Module,
    resources: Resources,
    paintGlyph?: GlyphPainter,
  ): Promise<ModuleInstance> {
    const instance = new ModuleInstance(resources);
    const { exports } = await WebAssembly.instantiate(module, {
      host: instance.#makeImports(paintGlyph),
      wasi_snapshot_preview1: new Proxy({}, { get: () => () => enosys }),
    });
    instance.#exports = exports;
    return instance;
  }

  get memory(): WebAssembly.Memory {
    return this.#exports.memory as WebAssembly.Memory;
  }

  /** Calls the export `name`, and returns a copy of its result. Throws its error or its trap. */
  call(
    name: string,
    parameters: Scalar[] = [],
    byteArguments: (Uint8Array | string)[] = [],
  ): Bytes {
    this.#arguments = byteArguments.map((bytes) =>
      typeof bytes === "string" ? encodeText(bytes) : bytes,
    );
    this.#result = new Uint8Array();
    this.lastLogLine = "";
    try {
      (this.#exports[name] as (...values: Scalar[]) => void)(...parameters);
    } catch (trap) {
      throw this.#takeError() ?? trap;
    }
    const error = this.#takeError();
    if (error) {
      throw error;
    }
    return this.#result;
  }

  #takeError(): Error | undefined {
    const message = this.#error;
    this.#error = undefined;
    return message === undefined ? undefined : new Error(message);
  }

  #getView(address: number, size: number): Bytes {
    return new Uint8Array(this.memory.buffer, address, size);
  }

  #copyBytes(
    bytes: Uint8Array | undefined,
    offset: number,
    address: number,
    capacity: number,
  ): number {
    if (bytes) {
      this.#getView(address, capacity).set(bytes.subarray(offset, offset + capacity));
    }
    return bytes?.length ?? -1;
  }

  #writeLog(bytes: Uint8Array): void {
    const lines = (this.#logLine + this.#logDecoder.decode(bytes, { stream: true })).split("\n");
    this.#logLine = lines.pop()?.slice(0, maxLogLineLength) ?? "";
    for (const line of lines) {
      console.log(line);
      this.lastLogLine = line;
    }
  }

  #makeImports(paintGlyph?: GlyphPainter): Record<string, (...values: number[]) => unknown> {
    const readText = (address: number, size: number): string =>
      decodeText(this.#getView(address, size));
    return {
      copyArgument: (index, address, capacity) =>
        this.#copyBytes(this.#arguments[index], 0, address, capacity),
      copyResource: (name, nameSize, offset, address, capacity) =>
        this.#copyBytes(this.#resources.get(readText(name, nameSize)), offset, address, capacity),
      setResult: (address, size) => (this.#result = this.#getView(address, size).slice()),
      setError: (address, size) => (this.#error = readText(address, size)),
      writeLog: (address, size) => {
        this.#writeLog(this.#getView(address, size));
      },
      paintGlyph: (codePoint, width, height, address) =>
        this.#copyBytes(paintGlyph?.(codePoint, width, height), 0, address, width * height),
    };
  }
}

/** Splits a result that starts with a 32-bit number. */
export function splitResult(bytes: Bytes): [number, Bytes] {
  return [new DataView(bytes.buffer).getUint32(0, true), bytes.subarray(4)];
}

export function describeError(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
