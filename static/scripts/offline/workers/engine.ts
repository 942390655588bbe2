// Runs cmd/offline. It holds no game, so it can be stopped and started at any time.
import "go-runtime";
import type { Answer, Question } from "../question";

declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };
type Answering = (question: Question) => Answer | undefined;

/** A server negotiates the encoding. A static host may not compress at all, so there the file itself is packed. */
export function engineName(isExport: boolean): string {
  if (!isExport) return "engine/engine.wasm";
  try {
    new DecompressionStream("brotli" as CompressionFormat);
    return "engine/engine.wasm.br";
  } catch {
    return "engine/engine.wasm.gz";
  }
}

export async function compile(response: Response): Promise<WebAssembly.Module> {
  if (!response.ok) throw new Error(`The engine could not be fetched: ${response.status}.`);
  const file = await response.blob();
  // Some hosts declare a packed file's encoding, and then the browser has already unpacked it.
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first === 0 && second === 0x61) return WebAssembly.compile(await file.arrayBuffer());
  const format = (first === 0x1f && second === 0x8b ? "gzip" : "brotli") as CompressionFormat;
  return WebAssembly.compile(await new Response(file.stream().pipeThrough(new DecompressionStream(format))).arrayBuffer());
}

export class Engine {
  private module?: Promise<WebAssembly.Module>;
  private running?: Promise<Answering>;

  constructor(private readonly load: () => Promise<Response>) {}

  start(): Promise<Answering> {
    this.module ??= this.load().then(compile);
    this.running ??= this.module.then(run).catch((error: unknown) => {
      this.module = this.running = undefined;
      throw error;
    });
    return this.running;
  }

  async ask(question: Question): Promise<Answer> {
    const answering = await this.start();
    let answer: Answer | undefined;
    try {
      answer = answering(question);
    } finally {
      // A panic ends the Go program: the next question starts another.
      if (!answer) this.running = undefined;
    }
    return answer ?? { status: 500, body: "The engine stopped." };
  }
}

/** Starts a Go program, which leaves its functions on globalThis. */
export async function startGo(module: WebAssembly.Module): Promise<void> {
  const go = new Go();
  void go.run(await WebAssembly.instantiate(module, go.importObject));
}

async function run(module: WebAssembly.Module): Promise<Answering> {
  await startGo(module);
  return (globalThis as unknown as { answerGame: Answering }).answerGame;
}
