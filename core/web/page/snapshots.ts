const pageSize = 65536;
const maxStoredBytes = 64 * 1024 * 1024;
const maxSnapshotCount = 100;

export interface Snapshot {
  tick: number;
  memorySize: number;
  /** A page that equals the previous snapshot's is shared with it. */
  pages: Int32Array[];
  /** The size of the pages that it does not share. */
  addedBytes: number;
}

function areEqual(first: Int32Array, second: Int32Array): boolean {
  for (let index = 0; index < first.length; index++) {
    if (first[index] !== second[index]) {
      return false;
    }
  }
  return true;
}

/** Copies of a module's memory, in order of tick. Between two calls that is its whole state. */
export class SnapshotStore {
  #snapshots: Snapshot[] = [];
  readonly #startAddress: number;

  /** Memory below `startAddress`, a multiple of 64 KiB, is not copied. */
  constructor(startAddress: number) {
    this.#startAddress = startAddress;
  }

  /** True if a snapshot should be taken at `tick`. The interval grows with the memory. */
  isDue(tick: number, memory: WebAssembly.Memory): boolean {
    const interval = 40 * Math.ceil((memory.buffer.byteLength - this.#startAddress) / 8_000_000);
    return tick >= (this.#snapshots.at(-1)?.tick ?? -Infinity) + interval;
  }

  save(tick: number, { buffer }: WebAssembly.Memory): void {
    const previousPages = this.#snapshots.at(-1)?.pages;
    const snapshot: Snapshot = { tick, memorySize: buffer.byteLength, pages: [], addedBytes: 0 };
    for (let address = this.#startAddress; address < buffer.byteLength; address += pageSize) {
      const page = new Int32Array(buffer, address, pageSize / 4);
      const previous = previousPages?.[snapshot.pages.length];
      const isShared = previous !== undefined && areEqual(page, previous);
      snapshot.pages.push(isShared ? previous : page.slice());
      snapshot.addedBytes += isShared ? 0 : pageSize;
    }
    this.#snapshots.push(snapshot);
    // The first stays, so that every tick can be reached, and the last, so that pages are shared.
    while (this.#snapshots.length > 2 && this.#isPastLimits()) {
      this.#snapshots.splice(1, 1);
    }
  }

  #isPastLimits(): boolean {
    const storedBytes = this.#snapshots.slice(1).reduce((sum, each) => sum + each.addedBytes, 0);
    return this.#snapshots.length > maxSnapshotCount || storedBytes > maxStoredBytes;
  }

  /** Discards the snapshots after `tick`, and returns the last that remains. */
  truncate(tick: number): Snapshot {
    this.#snapshots = this.#snapshots.filter((snapshot) => snapshot.tick <= tick);
    const snapshot = this.#snapshots.at(-1);
    if (!snapshot) {
      throw new RangeError(`there is no snapshot at or before tick ${tick}`);
    }
    return snapshot;
  }

  /** `memory` must be no larger than it was at `snapshot`. */
  restore(snapshot: Snapshot, memory: WebAssembly.Memory): void {
    memory.grow((snapshot.memorySize - memory.buffer.byteLength) / pageSize);
    const words = new Int32Array(memory.buffer, this.#startAddress);
    snapshot.pages.forEach((page, index) => {
      words.set(page, index * page.length);
    });
  }
}
