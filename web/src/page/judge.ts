// Judging the program, and showing what the core makes of it.

import { proxy } from "comlink";
import coinExample from "../../../examples/coin/diamond_as_loop.py?raw";
import ladderExample from "../../../examples/ladder/last_row.py?raw";
import type { PuzzleName, View } from "../../generated/core";
import { openFrame } from "../core/client";
import type { Progress } from "../core/runtimes";
import type { OwnRun } from "../core/worker";
import { core } from "./core";
import { $, notify, say } from "./dom";
import { draft, save } from "./draft";
import { Editor } from "./editor";
import { current, edit, editor, replace } from "./program";
import { word } from "./words";

const RUNTIMES = { clang: "Clang", wasi: "Clang", python: "Python", node: "JavaScript" };
const EXAMPLES = { ladder: ladderExample, coin: coinExample };

let judged: { view: View; puzzle: PuzzleName; text: string; isRevealed: boolean } | undefined;
let attempted: View | undefined;
/** The program before and after the fix that was last applied. */
let fixed: [before: string, after: string] | undefined;
let isWorking = false;

const ownInput = new Editor($("#own-input"), "", {
  edited(text) {
    draft.ownInputs[draft.puzzle] = text;
    save();
  },
  submitted: () => $("#attempt").click(),
});

function showProgress(progress: Progress): void {
  const bar = $<HTMLProgressElement>("#working progress");
  if ("done" in progress && progress.done > 0 && progress.done < 1) bar.value = progress.done;
  else bar.removeAttribute("value");
  const megabytes = "bytes" in progress ? Math.ceil(progress.bytes / 1e6) : 0;
  $("#working span").textContent =
    "doing" in progress ? progress.doing : word(progress.stage, { runtime: RUNTIMES[progress.runtime], megabytes });
}

/** Leaves alone what has not changed, so that a picture keeps its step. */
const filled = new Map<string, string>();
function fill(selector: string, html = ""): void {
  if (filled.get(selector) !== html) $(selector).innerHTML = html;
  filled.set(selector, html);
}

function render(): void {
  const { view, isRevealed } = judged ?? {};
  const isStale = judged?.text !== draft.program.text || judged.puzzle !== draft.puzzle;
  fill("#attempted", attempted?.above);
  fill("#above", view?.above);
  fill("#line", isRevealed ? view?.fix?.html : view?.line);
  fill("#below", view?.below);
  fill("#runs", view?.runs);
  const isShown = {
    welcome: !view && !attempted?.above,
    judged: view,
    stale: isStale,
    reveal: view?.fix && !isRevealed,
    apply: isRevealed && !isStale && !isWorking,
    undo: fixed?.[1] === draft.program.text && !isWorking,
    watch: attempted?.can_watch,
    "to-run": view?.runs,
    explore: view?.counterexample,
    "to-lesson": view?.has_lesson,
    desktop: view?.needs_desktop || attempted?.needs_desktop,
    working: isWorking,
  };
  Object.entries(isShown).forEach(([id, shown]) => ($(`#${id}`).hidden = !shown));
  $("#judged").dataset.verdict = view?.verdict;
  $("#own-refusal").textContent = attempted?.refusal?.message ?? "";
  // Only plain names go into a command that is there to be copied.
  const name = draft.program.name.replace(/^(?![\p{L}\w][\p{L}\w.+-]*$).*\./su, "main.");
  $("#commands").textContent = `cargo install --locked --path .\nladderhop judge ${draft.puzzle} ${name}`;
  say($("#start"), isWorking ? "stop" : "start");
}

function announce(where: string): void {
  $("#announcement").textContent = $(`${where} .result`)?.textContent ?? "";
  $("#results").scrollTop = 0;
  $("#results").scrollIntoView({ block: "nearest" });
}

/** With a `run`, does that alone. */
async function judge(run?: OwnRun): Promise<void> {
  if (isWorking) return;
  if (!draft.program.text.trim()) return notify(word("empty"));
  notify("");
  [isWorking, attempted] = [true, undefined];
  showProgress({ stage: "judging", doing: "", done: 0 });
  render();
  try {
    const [{ name, text, isGuess }, { puzzle }] = [await current(), draft];
    let isFirst = true;
    const show = (view: View): void => {
      judged = { view, puzzle, text, isRevealed: false };
      render();
      if (text === draft.program.text) editor.mark(view.lines.map((line) => ({ line })));
      if (isFirst) announce("#above");
      isFirst = false;
    };
    const page = proxy({ openFrame, progress: showProgress, show });
    const view = await (
      await core("judging")
    ).judge(new URL(".", location.href).href, page, { puzzle, name, text, is_guess: isGuess }, run);
    if (view.name && view.name !== name && text === draft.program.text) edit({ name: view.name, isGuess: false });
    if (!run) return show(view);
    attempted = view;
    if (judged?.text !== text) judged = undefined;
    ownInput.mark(view.refusal?.places ?? []);
    render();
    if (!view.refusal) announce("#attempted");
  } finally {
    isWorking = false;
    render();
  }
}

async function downloadSuite(): Promise<void> {
  const zip = new Blob([(await (await core()).suite(draft.puzzle)) as Uint8Array<ArrayBuffer>], {
    type: "application/zip",
  });
  Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(zip),
    download: `ladderhop-${draft.puzzle}-tests.zip`,
  }).click();
}

export function startJudge(explore: (puzzle: PuzzleName, input: string, isLesson: boolean) => void): void {
  const actions: Record<string, () => unknown> = {
    start: async () => (isWorking ? (await core("judging")).stop() : judge()),
    attempt: () => judge({ input: ownInput.text, way: "attempt" }),
    watch: () => judge({ input: ownInput.text, way: "watch" }),
    "to-run"() {
      $("#runs h2").scrollIntoView();
      $("#runs button").focus({ preventScroll: true });
    },
    example() {
      replace({ name: "example.py", text: EXAMPLES[draft.puzzle], isGuess: false, isBorrowed: true });
      $("#start").focus();
      return judge();
    },
    reveal() {
      judged!.isRevealed = true;
      render();
      $("#apply").focus();
    },
    apply() {
      fixed = [draft.program.text, judged!.view.fix!.source];
      edit({ text: fixed[1] });
      $("#start").focus();
      return judge();
    },
    undo() {
      edit({ text: fixed![0] });
      editor.focus();
    },
    explore: () => explore(judged!.puzzle, judged!.view.counterexample!, false),
    "to-lesson": () => explore(judged!.puzzle, judged!.view.counterexample!, true),
    suite: downloadSuite,
  };
  Object.entries(actions).forEach(([id, action]) => ($(`#${id}`).onclick = action));
  const repository: string | undefined = import.meta.env.VITE_REPOSITORY;
  if (repository) Object.assign($("#repository"), { href: repository, hidden: false });

  addEventListener("program", render);
  addEventListener("puzzle", () => {
    ownInput.text = draft.ownInputs[draft.puzzle];
    render();
  });
  addEventListener("language", async () => {
    ownInput.label(word("input"));
    if (isWorking || !(judged ?? attempted)) return;
    const judging = await core("judging");
    if (judged) judged.view = (await judging.view("judged"))!;
    attempted &&= await judging.view("attempted");
    render();
  });
}
