const VERSION = 1;
const SHELVES = /** @type {const} */ (["outbox", "screens", "order", "pictures"]);

/** @typedef {typeof SHELVES[number]} Shelf */
/** @typedef {[shelf: Shelf, key: IDBValidKey, value?: unknown]} Write With no value, it deletes. */

/** What the browser keeps of one person's work in one project. */
export class Store {
  /** Set once the browser has failed to store something, as on a full disk. */
  failed = false;

  /** @param {IDBDatabase | null} database */
  constructor(database) {
    this.database = database;
  }

  /** @param {string} name */
  static async open(name) {
    const request = indexedDB.open(name, VERSION);
    request.onupgradeneeded = () => {
      for (const shelf of SHELVES) request.result.createObjectStore(shelf);
    };
    return new Store(await answerTo(request).catch(() => null));
  }

  /** @param {Shelf} shelf @param {IDBValidKey} key @returns {Promise<any>} */
  async get(shelf, key) {
    return this.#read(shelf, (rows) => rows.get(key));
  }

  /** In the order of their keys. @param {Shelf} shelf @returns {Promise<any[]>} */
  async all(shelf) {
    return (await this.#read(shelf, (rows) => rows.getAll())) ?? [];
  }

  /** @param {Shelf} shelf */
  async keys(shelf) {
    return (await this.#read(shelf, (rows) => rows.getAllKeys())) ?? [];
  }

  /** All or none. It commits at once, so that it outlives a tab that is closing. @param {Write[]} writes */
  write(writes) {
    try {
      if (!this.database) throw new Error("The browser allows no storage.");
      const transaction = this.database.transaction(SHELVES, "readwrite");
      transaction.onabort = () => {
        this.failed = true;
      };
      for (const [shelf, key, value] of writes) {
        if (value === undefined) transaction.objectStore(shelf).delete(key);
        else transaction.objectStore(shelf).put(value, key);
      }
      transaction.commit();
    } catch {
      this.failed = true;
    }
  }

  /** @template T @param {Shelf} shelf @param {(rows: IDBObjectStore) => IDBRequest<T>} ask */
  async #read(shelf, ask) {
    return this.database ? answerTo(ask(this.database.transaction(shelf).objectStore(shelf))) : undefined;
  }
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
