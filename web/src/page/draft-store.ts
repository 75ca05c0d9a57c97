// One tab's draft, kept in a storage that other tabs write to as well.

import { type Draft, type PerPuzzle, type Program, parseDraft } from "./draft-format";

/** A later format takes a new key, and reads this one if that is empty. */
const KEY = "ladderhop.draft.1";

/** Either call may throw, as when the storage is full or forbidden. */
export type DraftStorage = Pick<Storage, "getItem" | "setItem">;

export interface DraftOptions {
  storage: DraftStorage;
  /** The inputs of a new draft. */
  exampleInputs: PerPuzzle<string>;
  /** Called the first time that the storage refuses the draft. */
  warnNotSaved(): void;
}

export class DraftStore {
  /** The page changes this in place, and then calls `save`. */
  readonly draft: Draft;
  /** The draft as of the last `save`, which tells this tab's changes from another's. */
  private lastSaved: Draft;
  private hasWarned = false;

  constructor(private readonly options: DraftOptions) {
    this.draft = this.read();
    this.lastSaved = structuredClone(this.draft);
  }

  /** Stores what has changed in this tab, and leaves what another tab has stored of the rest. */
  save(): void {
    const stored = this.read();
    this.shelveInputsOfOtherTabs(stored);
    if (this.hasChanged("program")) this.shelveProgramsOfOtherTabs(stored);

    const changes = this.changedFields();
    this.lastSaved = structuredClone(this.draft);
    this.write({ ...stored, ...changes });
  }

  private shelveInputsOfOtherTabs(stored: Draft): void {
    for (const puzzle of ["ladder", "coin"] as const) {
      const shelf = this.draft.shelvedInputs[puzzle];
      const seenHere = [...this.lastSaved.shelvedInputs[puzzle], ...shelf];
      const fromOtherTabs = stored.shelvedInputs[puzzle].filter((text) => !seenHere.includes(text));
      shelf.unshift(...fromOtherTabs);
    }
  }

  /** This tab's program is about to overwrite the stored one, which may be another tab's work. */
  private shelveProgramsOfOtherTabs(stored: Draft): void {
    const seenHere = [...programsIn(this.lastSaved), ...programsIn(this.draft)].map(({ text }) => text);
    const fromOtherTabs = programsIn(stored).filter(({ text }) => !seenHere.includes(text));
    this.draft.shelf.push(...fromOtherTabs.filter(isUsersWork));
  }

  private hasChanged(field: keyof Draft): boolean {
    return JSON.stringify(this.draft[field]) !== JSON.stringify(this.lastSaved[field]);
  }

  private changedFields(): Partial<Draft> {
    const fields = Object.keys(this.draft) as (keyof Draft)[];
    const changed = fields.filter((field) => this.hasChanged(field));
    return Object.fromEntries(changed.map((field) => [field, this.draft[field]]));
  }

  private read(): Draft {
    let json: string | null = null;
    try {
      json = this.options.storage.getItem(KEY);
    } catch {
      // A forbidden storage is as good as an empty one. Writing to it will give the warning.
    }
    return parseDraft(json, this.options.exampleInputs);
  }

  private write(draft: Draft): void {
    try {
      this.options.storage.setItem(KEY, JSON.stringify(draft));
    } catch {
      if (!this.hasWarned) this.options.warnNotSaved();
      this.hasWarned = true;
    }
  }
}

/** The latest last. */
function programsIn(draft: Draft): Program[] {
  return [...draft.shelf, draft.program];
}

function isUsersWork(program: Program): boolean {
  return program.text.trim() !== "" && !program.isBorrowed;
}
