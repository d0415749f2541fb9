import type { Answer, Compiled, Language, Question } from "./protocol.ts";

/** TypeScript, as the page sees it. */
export interface LanguageClient {
  ask<Method extends keyof Language>(
    method: Method,
    ...args: Parameters<Language[Method]>
  ): Promise<ReturnType<Language[Method]>>;
  /** Remembers each file's last result, so that Run seldom has to wait for the worker. */
  compile(file: string, text: string): Promise<Compiled>;
}

/** Types can loop too. After this many seconds without an answer, the worker is replaced. */
const PATIENCE = 30;

interface Waiting {
  readonly question: Question;
  readonly resolve: (result: never) => void;
  readonly reject: (error: Error) => void;
}

/** A file's text, and what it compiles to. */
export type Compilation = readonly [text: string, result: Compiled];

/** `known` spares the first program the wait for TypeScript to load. */
export function startLanguage(
  script: Promise<string>,
  declarations: Promise<string>,
  known: Readonly<Record<string, Compilation>>,
): LanguageClient {
  const address = script.then((text) =>
    URL.createObjectURL(new Blob([text], { type: "text/javascript" })),
  );
  const waiting = new Map<number, Waiting>();
  const compiled = new Map(Object.entries(known));
  let lastId = 0;
  let silentSeconds = 0;
  let worker: Worker | undefined;
  void start();

  async function start(): Promise<void> {
    const [source, types] = await Promise.all([address, declarations]);
    const started = new Worker(source);
    started.onmessage = ({ data }: MessageEvent<Answer>) => settle(data);
    started.postMessage(types);
    for (const { question } of waiting.values()) started.postMessage(question);
    worker = started;
  }

  function settle(answer: Answer): void {
    const asker = waiting.get(answer.id);
    waiting.delete(answer.id);
    silentSeconds = 0;
    if ("failure" in answer) asker?.reject(new Error(answer.failure));
    else asker?.resolve(answer.result as never);
  }

  setInterval(() => {
    const [oldest] = waiting.keys();
    if (worker === undefined || oldest === undefined || (silentSeconds += 1) < PATIENCE) return;
    worker.terminate();
    worker = undefined;
    settle({ id: oldest, failure: `it was still at work after ${PATIENCE} seconds` });
    void start();
  }, 1000);

  const ask: LanguageClient["ask"] = (method, ...args) =>
    new Promise((resolve, reject) => {
      const question = { id: (lastId += 1), method, args };
      waiting.set(question.id, { question, resolve, reject });
      worker?.postMessage(question);
    });

  return {
    ask,
    async compile(file, text) {
      const last = compiled.get(file);
      if (last?.[0] === text) return last[1];
      const result = await ask("compile", file, text);
      compiled.set(file, [text, result]);
      return result;
    },
  };
}
