// What survives a reload: this tab's draft, in the browser's storage.

import coinInput from "../../../examples/coin/example.in?raw";
import ladderInput from "../../../examples/ladder/example.in?raw";
import { notify } from "./dom";
import { DraftStore } from "./draft-store";
import { word } from "./words";

export type { Program } from "./draft-format";

const store = new DraftStore({
  // Where storage is forbidden, merely naming `localStorage` throws, so that waits for the calls.
  storage: {
    getItem: (key) => localStorage.getItem(key),
    setItem: (key, value) => localStorage.setItem(key, value),
  },
  exampleInputs: { ladder: ladderInput, coin: coinInput },
  warnNotSaved: () => notify(word("notSaved")),
});

export const draft = store.draft;

export function save(): void {
  store.save();
}
