// One worker, as the page sees it. It answers one request at a time.

export class Runner {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {{resolve: (reply: string) => void, reject: (error: Error) => void} | undefined} */
  #awaited;

  constructor() {
    this.#worker.onmessage = ({ data }) => this.#awaited?.resolve(data);
    this.#worker.onerror = () => this.end();
    this.hasEnded = false;
  }

  /**
   * Fails if the worker ends first.
   * @param {object} message
   * @returns {Promise<string>}
   */
  ask(message) {
    return new Promise((resolve, reject) => {
      this.#awaited = { resolve, reject };
      this.#worker.postMessage(message);
    });
  }

  end() {
    this.hasEnded = true;
    this.#worker.terminate();
    this.#awaited?.reject(new Error("the solver stopped"));
  }
}
