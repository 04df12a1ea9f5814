// This address's IndexedDB. `files` holds the campaigns; `settings`, all else.

export const FOLDER = "/campaigns";
export const ENDING = ".charpie";

// In `settings`, under a campaign's path, what is known of its copy outside the browser:
// { path, changes, since, milestone, copiedAt, inFolder, folderIsCurrent }. `changes` are those that
// the copy lacks, made `since` then. `inFolder` is the file last written there: { path, name, stamp }.
export const allCopies = () => IDBKeyRange.bound("/", "/\uffff");

export const resultOf = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

export class Database {
  #name;
  #connection;

  constructor(base) {
    this.#name = `charpie ${new URL(base).pathname}`;
  }

  /** Runs `work(files, settings)` in one transaction, and resolves once that is on the disk. */
  async run(mode, work) {
    try {
      return await this.#attempt(mode, work);
    } catch (error) {
      if (error?.name === "QuotaExceededError") throw error;
      // iOS cuts the connections of a background tab, and clearing the site's data closes them.
      this.#connection?.close();
      this.#connection = undefined;
      return this.#attempt(mode, work);
    }
  }

  async #attempt(mode, work) {
    this.#connection ??= await this.#open();
    const transaction = this.#connection.transaction(["files", "settings"], mode, { durability: "strict" });
    const completion = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const working = work(transaction.objectStore("files"), transaction.objectStore("settings"));
    // Half of the work must not be committed.
    working.catch(() => transaction.abort()).catch(() => {});
    return (await Promise.all([working, completion]))[0];
  }

  async #open() {
    const request = indexedDB.open(this.#name, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("files", { keyPath: "path" });
      request.result.createObjectStore("settings");
    };
    const connection = await resultOf(request);
    connection.onversionchange = () => connection.close();
    return connection;
  }
}
