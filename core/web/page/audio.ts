import { encodeText } from "./bundle.ts";
import { splitResult } from "./module.ts";
import type { Runtime } from "./runtime.ts";
import { WorkerClient } from "./worker-client.ts";

/** Mixer::samplesPerSecond. */
const sampleRate = 48000;
/** In samples: the delay of a sound after silence, and how far ahead the mixer runs. */
const startDelay = 0.02 * sampleRate;
const bufferedSamples = 0.09 * sampleRate;

/** Plays the mixer's samples. Browsers allow no sound before the first gesture. */
export class AudioOutput {
  isMuted = false;
  readonly #runtime: Runtime;
  #context: AudioContext | undefined;
  /** The time, in samples, at which the scheduled sound ends. */
  #endTime = 0;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    for (const type of ["keydown", "pointerdown", "pointerup", "touchend"]) {
      addEventListener(
        type,
        () => {
          this.#start();
        },
        { capture: true },
      );
    }
    this.#loadClips().catch(console.warn);
  }

  #start(): void {
    try {
      this.#context ??= new AudioContext({ sampleRate });
      if (this.#context.state !== "running") {
        this.#context.resume().catch(console.warn);
      }
    } catch (error) {
      console.warn(error);
    }
  }

  /** Call it for each frame of the display. */
  update(): void {
    const context = this.#context;
    if (context?.state !== "running" || this.isMuted) {
      this.#runtime.player.stopAudio();
      return;
    }
    const now = Math.round(context.currentTime * sampleRate);
    const startTime = this.#endTime > now ? this.#endTime : now + startDelay;
    const sampleCount = Math.max(now + bufferedSamples - startTime, 0);
    const samples = this.#runtime.player.renderAudio(sampleCount);
    if (samples.length > 0) {
      const buffer = context.createBuffer(1, samples.length, sampleRate);
      buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / 32768));
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(startTime / sampleRate);
      this.#endTime = startTime + samples.length;
    }
  }

  /** A sound that the browser cannot decode is silent. */
  async #loadClips(): Promise<void> {
    const { player, resources } = this.#runtime;
    for (const sound of player.game.sounds) {
      const file = sound.startsWith("assets/") ? resources.get(sound) : undefined;
      try {
        player.addClip(
          ...(await (file && !sound.endsWith(".mml")
            ? decodeClip(file)
            : this.#synthesizeClip(file ?? encodeText(sound)))),
        );
      } catch (error) {
        console.warn(sound, error);
        player.addClip(sampleRate, new Uint8Array());
      }
    }
  }

  async #synthesizeClip(notes: Uint8Array): Promise<[rate: number, samples: Uint8Array]> {
    const worker = new WorkerClient(this.#runtime.workerUrl);
    const module = this.#runtime.playerModule;
    const result = await worker.sendRequest({ type: "synthesize", module, notes: notes.slice() });
    worker.close();
    return splitResult(result);
  }
}

/** Decodes WAV or Ogg Vorbis to mono 16-bit samples. */
async function decodeClip(file: Uint8Array): Promise<[rate: number, samples: Uint8Array]> {
  const context = new OfflineAudioContext(1, 1, sampleRate);
  const buffer = await context.decodeAudioData(file.slice().buffer);
  const samples = new Int16Array(buffer.length);
  const scale = 32767 / buffer.numberOfChannels;
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    const levels = buffer.getChannelData(channel);
    for (let index = 0; index < levels.length; index++) {
      samples[index] =
        (samples[index] ?? 0) + scale * Math.max(-1, Math.min(levels[index] ?? 0, 1));
    }
  }
  return [sampleRate, new Uint8Array(samples.buffer)];
}
