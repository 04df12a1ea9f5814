// Keeps a folder of Python's in IndexedDB. All that a request changed is one transaction.
import { Database, ENDING, FOLDER, resultOf } from "./database.js";

const SQLITE_HEADER = 100;

const changedOnce = (copy) => ({ ...copy, changes: (copy.changes ?? 0) + 1, since: copy.since ?? Date.now() });

export class Storage {
  /** Whether another tab has opened the storage since. This one can then write no more. */
  replaced = false;
  secret;
  #database;
  #owner = crypto.randomUUID();
  #FS;
  // By path: each file as it is stored.
  #stored = new Map();

  constructor(base, FS) {
    this.#database = new Database(base);
    this.#FS = FS;
  }

  /** Fills the folder with the stored files, and becomes their only writer. */
  async mount() {
    await this.#database.run("readwrite", async (files, settings) => {
      this.#stored = new Map((await resultOf(files.getAll())).map((file) => [file.path, file]));
      this.secret = (await resultOf(settings.get("secret"))) ?? crypto.randomUUID();
      await this.#claim(settings);
    }).catch((error) => {
      // With the disk full, the GM must still be able to read a campaign and download its backup.
      if (error?.name !== "QuotaExceededError") throw error;
      this.#owner = undefined;
    });
    this.#FS.mkdirTree(FOLDER);
    this.revert();
  }

  /** A campaign of which no copy is known needs one. */
  async #claim(settings) {
    settings.put(this.secret, "secret");
    settings.put(this.#owner, "owner");
    const known = await resultOf(settings.getAllKeys());
    for (const path of this.#stored.keys()) {
      if (path.endsWith(ENDING) && !known.includes(path)) settings.put(changedOnce({ path }), path);
    }
  }

  /** Puts the folder back as it is stored. */
  revert() {
    const FS = this.#FS;
    for (const path of this.#paths()) FS.unlink(path);
    for (const { path, content, time } of this.#stored.values()) {
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, content);
      FS.utime(path, time, time);
    }
  }

  /** Resolves to whether anything had changed, once that is on the disk.
   * `milestones` are the paths of the campaigns that should be copied at once. */
  async save(milestones) {
    const FS = this.#FS, paths = this.#paths();
    const removed = [...this.#stored.keys()].filter((path) => !paths.includes(path));
    const changed = paths.filter((path) => this.#hasChanged(path))
      .map((path) => ({ path, content: FS.readFile(path), time: FS.stat(path).mtime.getTime() }));
    if (!removed.length && !changed.length) return false;
    if (!this.#owner) throw new DOMException("The disk was full at the start", "QuotaExceededError");

    await this.#database.run("readwrite", async (files, settings) => {
      const owner = await resultOf(settings.get("owner"));
      this.replaced = Boolean(owner) && owner !== this.#owner;
      if (this.replaced) return;
      // The site's data was cleared while this tab was open, and it still holds every file.
      if (!owner) {
        this.#stored.forEach((file) => files.put(file));
        await this.#claim(settings);
      }
      await this.#countChanges(settings, changed, removed, milestones);
      removed.forEach((path) => [files, settings].forEach((store) => store.delete(path)));
      changed.forEach((file) => files.put(file));
    });
    if (this.replaced) throw new Error("Another tab has taken over");
    removed.forEach((path) => this.#stored.delete(path));
    changed.forEach((file) => this.#stored.set(file.path, file));
    return true;
  }

  /** A new campaign has nothing to lose yet, and one that is moved keeps its copy. */
  async #countChanges(settings, changed, removed, milestones) {
    for (const { path } of changed.filter((file) => file.path.endsWith(ENDING))) {
      const isNew = !this.#stored.has(path);
      const formerPath = isNew ? removed.find((each) => each.endsWith(ENDING)) : path;
      const copy = { changes: 0, ...(formerPath && await resultOf(settings.get(formerPath))), path };
      copy.milestone ||= milestones.includes(path);
      settings.put(isNew ? copy : changedOnce(copy), path);
    }
  }

  /** A browser's clock may be coarse, but SQLite counts its commits in the file's header. */
  #hasChanged(path) {
    const FS = this.#FS, stored = this.#stored.get(path), { size, mtime } = FS.stat(path);
    if (size !== stored?.content.length || mtime.getTime() !== stored.time) return true;
    const header = new Uint8Array(Math.min(size, SQLITE_HEADER)), file = FS.open(path, "r");
    FS.read(file, header, 0, header.length, 0);
    FS.close(file);
    return header.some((byte, index) => byte !== stored.content[index]);
  }

  #paths(folder = FOLDER) {
    const FS = this.#FS;
    return FS.readdir(folder).filter((name) => name !== "." && name !== "..").flatMap((name) => {
      const path = `${folder}/${name}`;
      return FS.isDir(FS.stat(path).mode) ? this.#paths(path) : [path];
    });
  }
}
