// The core, in a worker of its own so that the page never waits for it.

import { expose } from "comlink";
import loadCore, * as core from "../../generated/core";
import type { Progress } from "./runtimes";
import { Frame } from "./sandbox";
import { Sandboxes } from "./sandboxes";

export interface Page {
  openFrame(): Promise<MessagePort>;
  progress(progress: Progress): void;
  /** Gets the verdict while the line is still being looked for. */
  show(view: core.View): void;
}

/** One run on an input of the user's: its result alone, or its steps too. */
export interface OwnRun {
  input: string;
  way: "attempt" | "watch";
}

const loaded = loadCore();
let frame: Frame | undefined;
let sandboxes: Sandboxes | undefined;
const results = new Map<string, core.Finished>();

/** Passes on a few reports a second, which is all that a person can read. */
function throttled(page: Page): (progress: Progress) => void {
  let [latest, timer]: [Progress?, number?] = [];
  return (progress) => {
    latest = progress;
    timer ??= setTimeout(() => ((timer = undefined), page.progress(latest!)), 100);
  };
}

const { set_language, recognise, check_size, decode, suite, explain, teach, change, shapes } = core;
const plain = { set_language, recognise, check_size, decode, suite, explain, teach, change, shapes };
const api = {
  ...plain,
  ready: async (): Promise<void> => void (await loaded),

  /** With a `run`, does that alone. */
  async judge(site: string, page: Page, submission: core.Submission, run?: OwnRun): Promise<core.View> {
    frame ??= new Frame(() => page.openFrame());
    const own = (sandboxes = new Sandboxes(site, frame, throttled(page)));
    const work = run
      ? core[run.way](own, submission, run.input)
      : core.judge(own, submission, (view) => page.show(view));
    const finished = await work.finally(() => own.stop());
    const kind = run ? "attempted" : "judged";
    results.get(kind)?.free();
    results.set(kind, finished);
    return finished.view();
  },

  stop: (): void => sandboxes?.stop(),
  /** The latest result of its kind, in the language that is now set. */
  view: (kind: "judged" | "attempted"): core.View | undefined => results.get(kind)?.view(),
};

export type Core = typeof api;
expose(api);
