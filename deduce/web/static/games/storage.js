// The browser's store, which may be full or forbidden. Each thing has a key of its own, so one tab never rewrites
// another's.

export function newId() {
  return Math.random().toString(36).slice(2, 12);
}

/**
 * Null if there is none, or it can't be read.
 * @param {string} key
 * @returns {any}
 */
export function storedAt(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Whether the browser stored it.
 * @param {string} key
 * @param {object} value
 */
export function store(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * What follows the prefix, in each key that has it.
 * @param {string} prefix
 */
export function idsUnder(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/** Things of one kind, by id. What the browser won't store lasts until the tab closes. */
export class Keeper {
  #prefix;
  /** @type {Map<string, object>} */
  #unsaved = new Map();

  /** @param {string} prefix */
  constructor(prefix) {
    this.#prefix = prefix;
  }

  get ids() {
    return [...new Set([...idsUnder(this.#prefix), ...this.#unsaved.keys()])];
  }

  get isAllKept() {
    return !this.#unsaved.size;
  }

  /** @param {string} id */
  isKept(id) {
    return !this.#unsaved.has(id);
  }

  /**
   * @param {string} id
   * @returns {any}
   */
  read(id) {
    return this.#unsaved.get(id) ?? storedAt(this.#prefix + id);
  }

  /**
   * @param {string} id
   * @param {object} value
   */
  write(id, value) {
    if (store(this.#prefix + id, value)) this.#unsaved.delete(id);
    else this.#unsaved.set(id, value);
  }

  /** @param {string} id */
  forget(id) {
    this.#unsaved.delete(id);
    // A store that is forbidden has nothing in it, and throws when it is touched.
    if (storedAt(this.#prefix + id)) localStorage.removeItem(this.#prefix + id);
  }

  /**
   * Calls back when another tab changes one.
   * @param {(id: string) => void} changed
   * @param {AbortSignal} signal
   */
  watch(changed, signal) {
    const prefix = this.#prefix;
    addEventListener("storage", ({ key }) => key?.startsWith(prefix) && changed(key.slice(prefix.length)), { signal });
  }
}
