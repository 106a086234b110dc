// The box that takes whatever is typed, pasted, dropped or chosen.

import { button, make } from "../../parts/dom.js";
import { working } from "../../parts/notices.js";
import { destination, findings } from "./findings.js";
import { read } from "./reading.js";

/** It fires "read" when it may have added to the player's puzzles. */
export class Inbox extends EventTarget {
  #genres;
  #leaving;
  #reading = new AbortController();
  #box = make("textarea", {
    rows: 3,
    spellcheck: false,
    autocapitalize: "off",
    ariaLabel: "A puzzle, a link or rules",
    placeholder: "Paste a link, a grid or a rule file, or drop a file anywhere",
  });
  #genre = make("select", { ariaLabel: "The genre of a grid that names none" }, new Option("Any genre", ""));
  #findings = make("div", { className: "findings", role: "status" });
  element = make("form", { className: "inbox card" });

  /**
   * @param {import("./gallery.js").Card[]} genres
   * @param {string} own The id of the rule set that the server was started with.
   * @param {AbortSignal} signal
   */
  constructor(genres, own, signal) {
    super();
    this.#genres = genres;
    this.#leaving = signal;
    this.#genre.append(...genres.map(({ id, name }) => new Option(name, id)));
    this.#genre.value = own;
    const chooser = make("input", { type: "file", multiple: true, hidden: true });
    chooser.onchange = () => {
      this.#take([...(chooser.files ?? [])]);
      chooser.value = "";
    };
    const choose = button("File…", () => chooser.click(), { ariaLabel: "Choose a file" });
    const open = make("button", { className: "primary" }, "Open");
    const controls = make("div", { className: "controls" }, open, choose, this.#genre, chooser);
    this.element.append(this.#box, controls, this.#findings);
    this.element.onsubmit = (event) => {
      event.preventDefault();
      if (this.#box.value.trim()) this.takeText(this.#box.value);
      else this.#box.focus();
    };
    this.#box.onkeydown = ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) this.element.requestSubmit();
    };
    this.#listen(signal);
  }

  /** @param {string} text */
  takeText(text) {
    this.#box.value = text;
    return this.#take([new File([text], "")]);
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    /** @param {ClipboardEvent} event */
    const pasted = (event) => {
      const { value, selectionStart, selectionEnd } = this.#box;
      const isEditing = event.target === this.#box && selectionEnd - selectionStart < value.trim().length;
      if (!isEditing && !(event.target instanceof HTMLInputElement)) this.#receive(event, event.clipboardData);
    };
    /** @param {DragEvent} event */
    const dragged = (event) => {
      event.preventDefault();
      this.element.classList.toggle("awaiting", event.type === "dragover");
      if (event.type === "drop") this.#receive(event, event.dataTransfer);
    };
    addEventListener("paste", pasted, { signal });
    addEventListener("dragover", dragged, { signal });
    addEventListener("dragleave", dragged, { signal });
    addEventListener("drop", dragged, { signal });
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  #receive(event, data) {
    const text = data?.getData("text/plain") ?? "";
    const files = [...(data?.files ?? [])];
    // A spreadsheet copies a picture of its cells along with their text.
    const prefersText = text.trim() && files.every((file) => file.type.startsWith("image/"));
    if (!prefersText && !files.length) return;
    event.preventDefault();
    if (prefersText) this.takeText(text);
    else this.#take(files);
  }

  /**
   * @param {File[]} files
   * @param {string} genre
   */
  #read(files, genre) {
    this.#reading.abort();
    this.#reading = new AbortController();
    const unwanted = AbortSignal.any([this.#reading.signal, this.#leaving]);
    /** @param {AbortSignal} signal */
    const readAll = async (signal) => {
      const readings = [];
      for (const file of files) readings.push(await read(file, genre, signal));
      return readings;
    };
    return working("Reading it", readAll, unwanted);
  }

  /**
   * @param {File[]} files
   * @param {string} genre
   * @param {HTMLElement} [earlier] What was said of the same file before its genre was chosen.
   */
  async #take(files, genre = this.#genre.value, earlier = undefined) {
    const readings = await this.#read(files, genre);
    if (!readings) return;
    const [first] = readings;
    const isAlone = readings.length === 1 && (!earlier || this.#findings.children.length === 1);
    const address = first && isAlone && (await destination(first));
    if (address) return location.assign(address);
    const panels = await Promise.all(readings.map((reading) => this.#panel(reading)));
    if (earlier) earlier.replaceWith(...panels);
    else this.#findings.replaceChildren(...panels);
    this.dispatchEvent(new Event("read"));
    this.element.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {import("./reading.js").Reading} reading
   * @returns {Promise<HTMLElement>}
   */
  async #panel(reading) {
    const panel = await findings(reading, this.#genres, (genre) => this.#take([reading.file], genre, panel));
    return panel;
  }
}
