// @ts-check
// This tab's copy of the database, and the Router over it. Nothing is shown before it is saved.
/* global BlockStorage */

/* exported Replica */
class Replica {
  /** @type {Engine.Instance} */
  instance = new wasm_bindgen.Instance();
  /** Whether `instance` has changes that are being saved, or could not be. */
  #hasUnsaved = false;
  /** Whether there are changes that failed to save. */
  #hasFailed = false;
  /** Whether the stored database cannot be opened. It is then left untouched. */
  #isCutOff = false;
  /** @type {Promise<unknown>} */
  #inOrder = Promise.resolve();
  #storage = new BlockStorage();
  #tabs = "BroadcastChannel" in self ? new BroadcastChannel("parlor") : undefined;
  #report;
  /** Raises "replaced" when another tab's save has taken the place of `instance`. */
  events = new EventTarget();

  /** @param {(isSaving: boolean) => void} report */
  constructor(report) {
    this.#report = report;
    this.#tabs?.addEventListener("message", () => this.catchUp());
  }

  /** Loads what other tabs have saved, and returns the instance to use. */
  async catchUp() {
    await this.#inTurn(() => this.#load());
    return this.instance;
  }

  /**
   * Saves the changes in `instance`. Returns false if another tab saved first: the changes are then
   * lost, and the caller must make them again.
   * @param {Engine.Instance} instance
   */
  async save(instance) {
    await this.#inTurn(async () => {
      if (instance !== this.instance) return;
      const changes = instance.changes();
      if (changes.size === 0) return;
      this.#hasUnsaved = true;
      if (!(await this.#storage.write(changes))) return this.#load();
      instance.saved();
      this.#hasUnsaved = false;
      this.#report(true);
      this.#tabs?.postMessage(null);
    });
    return instance === this.instance;
  }

  async #load() {
    const changes = await this.#storage.read();
    if (!changes) return;
    // If this tab has moves that failed to save, keep them instead of loading another tab's.
    this.#isCutOff = true;
    if (this.#hasFailed) throw new Error("The stored games have moved on");
    const old = this.instance;
    this.instance = old.updated(changes);
    this.#isCutOff = false;
    this.#hasUnsaved = false;
    old.free();
    this.events.dispatchEvent(new Event("replaced"));
  }

  /**
   * If the storage is missing or full, play goes on without it.
   * @param {() => Promise<void>} job
   */
  #inTurn(job) {
    const attempt = async () => {
      try {
        if (!this.#isCutOff) await job();
      } catch {
        this.#report(false);
        this.#hasFailed = true;
      }
      this.#hasFailed &&= this.#hasUnsaved;
    };
    return (this.#inOrder = this.#inOrder.then(attempt));
  }
}
