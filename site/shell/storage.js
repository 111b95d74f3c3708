// @ts-check
// Stores the database's blocks in IndexedDB. Each save increments a generation number and checks
// the previous one, so a tab never overwrites what another has saved. A save also records which
// blocks it wrote, so that other tabs read only those.

// Sites can share an origin, as on one person's pages, so each path gets its own database.
const DATABASE = `parlor ${new URL("../..", self.location.href).pathname}`;
const BLOCKS = "blocks";
const NOTES = "notes";
/** A tab that has missed more saves than this reads every block again. */
const NOTED_SAVES = 100;

/**
 * Stored in the notes under its generation. The random `mark` distinguishes it from a save with the
 * same generation that was made before the browser cleared the storage.
 * @typedef {{ mark: number, blocks: number[] }} Save
 */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/* exported BlockStorage */
class BlockStorage {
  /** @type {IDBDatabase | undefined} */
  #connection;
  /** The last save that this tab wrote or read. */
  #known = { generation: 0, mark: /** @type {number | undefined} */ (undefined) };

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    const begin = () =>
      this.#connection?.transaction([BLOCKS, NOTES], mode, { durability: "strict" });
    try {
      const transaction = begin();
      if (transaction) return transaction;
    } catch {
      // Safari drops the connection of a page that has been in the background.
    }
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () =>
      [BLOCKS, NOTES].forEach((name) => opening.result.createObjectStore(name));
    this.#connection = await resultOf(opening);
    return /** @type {IDBTransaction} */ (begin());
  }

  /** @param {IDBTransaction} transaction */
  async #latest(transaction) {
    const notes = transaction.objectStore(NOTES);
    /** @type {[number | undefined, number | undefined]} */
    const [generation = 0, mark] = await Promise.all([
      resultOf(notes.get("generation")),
      resultOf(notes.get("mark")),
    ]);
    const isKnown = generation === this.#known.generation && mark === this.#known.mark;
    return { generation, mark, isKnown };
  }

  /**
   * The blocks that were written after the known save, or nothing if the notes do not tell.
   * @param {IDBTransaction} transaction
   * @param {number} latest
   */
  async #writtenSince(transaction, latest) {
    const { generation, mark } = this.#known;
    if (latest <= generation) return undefined;
    const range = IDBKeyRange.bound(generation, latest);
    /** @type {Save[]} */
    const [known, ...later] = await resultOf(transaction.objectStore(NOTES).getAll(range));
    if (later.length !== latest - generation || known.mark !== mark) return undefined;
    return new Set(later.flatMap((save) => save.blocks));
  }

  /** What other tabs have changed since this one last read or wrote, if they have. */
  async read() {
    const transaction = await this.#begin("readonly");
    const latest = await this.#latest(transaction);
    if (latest.isKnown) return undefined;
    const blocks = transaction.objectStore(BLOCKS);
    const written = await this.#writtenSince(transaction, latest.generation);
    /** @type {Engine.Blocks} */
    const changes = new Map();
    if (written) {
      const read = (/** @type {number} */ number) =>
        resultOf(blocks.get(number)).then((block) => changes.set(number, block ?? null));
      await Promise.all([...written].map(read));
    } else {
      const all = await resultOf(blocks.getAll());
      [...all, null].forEach((block, number) => changes.set(number, block));
    }
    this.#known = latest;
    return changes;
  }

  /**
   * Saves all of `changes` or none. Returns false if another tab has saved since this one last read.
   * @param {Engine.Blocks} changes
   */
  async write(changes) {
    const transaction = await this.#begin("readwrite");
    if (!(await this.#latest(transaction)).isKnown) return false;
    const next = { generation: this.#known.generation + 1, mark: Math.random() };
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    try {
      const blocks = transaction.objectStore(BLOCKS);
      changes.forEach((block, number) =>
        block ? blocks.put(block, number) : blocks.delete(number),
      );
      const notes = transaction.objectStore(NOTES);
      notes.put(next.generation, "generation");
      notes.put(next.mark, "mark");
      notes.put({ mark: next.mark, blocks: [...changes.keys()] }, next.generation);
      notes.delete(next.generation - NOTED_SAVES);
    } catch {
      transaction.abort();
    }
    await done;
    this.#known = next;
    return true;
  }
}
