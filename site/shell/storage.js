// @ts-check
// The database's blocks in IndexedDB. Each save counts up a generation and names the one that it
// builds on, so a tab can never write over what another has saved.

// Sites that share an origin, as on one person's pages, each keep their own.
const DATABASE = `parlor ${new URL("../..", self.location.href).pathname}`;
const [BLOCKS, NOTES] = ["blocks", "notes"];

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

  /**
   * @param {IDBTransaction} transaction
   * @returns {Promise<number>}
   */
  async #generation(transaction) {
    return (await resultOf(transaction.objectStore(NOTES).get("generation"))) ?? 0;
  }

  /**
   * The database, unless it is still of the generation that is `known`.
   * @param {number} [known]
   */
  async read(known) {
    const transaction = await this.#begin("readonly");
    const generation = await this.#generation(transaction);
    if (generation === known) return undefined;
    /** @type {Uint8Array[]} */
    const blocks = await resultOf(transaction.objectStore(BLOCKS).getAll());
    const image = new Uint8Array(blocks.reduce((size, block) => size + block.length, 0));
    blocks.reduce((at, block) => (image.set(block, at), at + block.length), 0);
    return { generation, image };
  }

  /**
   * Saves all of `changes` or none. Says false if `generation` is no longer the latest.
   * @param {Map<number, Uint8Array | null>} changes
   * @param {number} generation
   */
  async write(changes, generation) {
    const transaction = await this.#begin("readwrite");
    if ((await this.#generation(transaction)) !== generation) return false;
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    try {
      const blocks = transaction.objectStore(BLOCKS);
      changes.forEach((block, number) =>
        block ? blocks.put(block, number) : blocks.delete(number),
      );
      transaction.objectStore(NOTES).put(generation + 1, "generation");
    } catch {
      transaction.abort();
    }
    await done;
    return true;
  }
}
