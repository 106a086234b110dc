// The drafts that this browser keeps.

import { addressOf } from "../../address.js";
import { idsUnder, newId, store, storedAt } from "../../games/storage.js";

const PREFIX = "deduce:draft:";
const FORMAT = 1;
const UNTITLED = "Untitled";

/**
 * @typedef {object} Texts
 * @property {string} rules
 * @property {string} puzzle
 *
 * @typedef {Texts & {id: string, title: string, changedAt: number}} Stored
 */

/**
 * @param {string} id
 * @returns {Stored | null}
 */
export function draftCalled(id) {
  const { format, rules, puzzle, title, changedAt } = storedAt(PREFIX + id) ?? {};
  const isReadable = format === FORMAT && typeof rules === "string" && typeof puzzle === "string";
  return isReadable ? { id, rules, puzzle, title: String(title), changedAt: Number(changedAt) } : null;
}

/** The last changed comes first. */
export function savedDrafts() {
  const drafts = idsUnder(PREFIX).flatMap((id) => draftCalled(id) ?? []);
  return drafts.sort((one, other) => other.changedAt - one.changedAt);
}

/** @param {string} id */
export function forget(id) {
  localStorage.removeItem(PREFIX + id);
}

/** @param {string} id */
export function draftAddress(id) {
  return addressOf("studio", { draft: id });
}

/**
 * Whether the browser stored it.
 * @param {Stored} stored
 */
function write({ id, ...stored }) {
  return store(PREFIX + id, { format: FORMAT, ...stored });
}

/**
 * The saved draft with these texts, or a new one.
 * @param {Texts} texts
 */
export function draftOf({ rules, puzzle }) {
  const known = savedDrafts().find((draft) => draft.rules === rules && draft.puzzle === puzzle);
  const made = { id: newId(), rules, puzzle, title: UNTITLED, changedAt: Date.now() };
  return known ?? (write(made) ? made : null);
}

/**
 * It is saved from its first change on, and fires "change". A change names only the text that it touches, and it
 * follows other tabs, so two on one draft keep each other's work.
 */
export class Draft extends EventTarget {
  isKept = true;

  /**
   * @param {Texts & Partial<Stored>} from
   * @param {AbortSignal} signal Ends its following of other tabs.
   */
  constructor({ rules, puzzle, id = "", title = UNTITLED }, signal) {
    super();
    /** @type {Texts} */
    this.texts = { rules, puzzle };
    this.id = id;
    this.title = title;
    /** @param {StorageEvent} event */
    const follow = ({ key }) => {
      if (key !== PREFIX + this.id) return;
      const old = this.texts;
      this.#catchUp();
      if (old.rules !== this.texts.rules || old.puzzle !== this.texts.puzzle) this.dispatchEvent(new Event("change"));
    };
    addEventListener("storage", follow, { signal });
  }

  /** @param {Partial<Texts>} change */
  change(change) {
    this.#catchUp();
    this.texts = { ...this.texts, ...change };
    this.#save();
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Goes on as another draft, and leaves this one in the list as it is.
   * @param {Partial<Texts>} change
   */
  branch(change) {
    this.id = "";
    this.change(change);
  }

  /** @param {string} title */
  retitle(title) {
    if (title === this.title) return;
    this.title = title;
    const stored = draftCalled(this.id);
    if (stored) write({ ...stored, title });
  }

  #catchUp() {
    const stored = this.isKept && draftCalled(this.id);
    if (stored) this.texts = { rules: stored.rules, puzzle: stored.puzzle };
  }

  #save() {
    const isNew = !this.id || !this.isKept;
    this.id ||= newId();
    this.isKept = write({ ...this.texts, id: this.id, title: this.title, changedAt: Date.now() });
    if (isNew && this.isKept) history.replaceState(null, "", draftAddress(this.id));
  }
}
