// The frame of the page: its language, its tabs, and what arrives by link or by drop.

import "../../../src/tutor/render/web/picture.css";
import "../../../src/tutor/render/web/page.css";
import "../../../src/tutor/render/web/page.js";
import "../../../src/tutor/render/web/run.css";
import "../../../src/tutor/render/web/run.js";
import "./style.css";
import type { PuzzleName } from "../../generated/core";
import { tellLanguage } from "./core";
import { $, notify } from "./dom";
import { draft, save } from "./draft";
import { startJudge } from "./judge";
import { linkTo, sharedIn } from "./link";
import { editor as inputEditor, lend, setInput, startPlay } from "./play";
import { current, open, read, replace, startProgram } from "./program";
import { speak, word } from "./words";

function go(tab: typeof draft.tab, puzzle: PuzzleName): void {
  draft.tab = tab === "play" ? tab : "judge";
  draft.puzzle = puzzle === "coin" ? puzzle : "ladder";
  save();
  for (const name of ["tab", "puzzle"] as const)
    $<HTMLInputElement>(`[name=${name}][value=${draft[name]}]`).checked = true;
  for (const main of document.querySelectorAll("main")) main.hidden = main.id !== draft.tab;
  dispatchEvent(new Event("puzzle"));
}

async function setLanguage(language: string): Promise<void> {
  speak(language);
  await tellLanguage(language);
  dispatchEvent(new Event("language"));
}

function playWith(puzzle: PuzzleName, input: string, isLesson = false): void {
  $<HTMLInputElement>("#lesson").checked = isLesson;
  go("play", puzzle);
  lend(input);
}

async function share(): Promise<void> {
  const { name, text } = await current();
  const shared = draft.tab === "judge" ? { name, text } : { text: inputEditor.text, isCapped: draft.isCapped };
  const link = await linkTo({ puzzle: draft.puzzle, ...shared }, location.href);
  const isCopied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  notify(word(isCopied ? "shared" : "sharedByHand"), link);
  $<HTMLInputElement>("#notice input").select();
}

async function followLink(): Promise<void> {
  if (!location.hash) return;
  const shared = await sharedIn(location.hash).catch(() => undefined);
  if (!shared) return notify(word("badLink"));
  const { puzzle, name, text, isCapped } = shared;
  history.replaceState(null, "", location.pathname + location.search);
  if (name === undefined) {
    draft.isCapped = isCapped !== false;
    return playWith(puzzle, text);
  }
  go("judge", puzzle);
  replace({ name: name.slice(-100), text, isGuess: false, isBorrowed: true });
  notify(word("byLink"));
}

const chosen = (name: string): string => $<HTMLInputElement>(`[name=${name}]:checked`).value;
$("header").onchange = () => go(chosen("tab") as typeof draft.tab, chosen("puzzle") as PuzzleName);
$("#share").onclick = share;
$("#notice button").onclick = () => notify("");
$("#language").onclick = () => {
  draft.language = document.documentElement.lang === "ko" ? "en" : "ko";
  save();
  notify("");
  return setLanguage(draft.language);
};
addEventListener("hashchange", followLink);
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", async (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  if (draft.tab === "judge") return open(file);
  const text = await read(file);
  if (text === undefined) return;
  lend(text);
  setInput(text);
});
addEventListener("unhandledrejection", ({ reason }) => notify(word("broken", { cause: String(reason) })));

void setLanguage(draft.language || (navigator.languages.find((tag) => /^(ko|en)\b/.test(tag))?.slice(0, 2) ?? "en"));
startProgram();
startJudge(playWith);
startPlay();
go(draft.tab, draft.puzzle);
void followLink();
