// Keeps a recent copy of each campaign outside the browser: in a folder, or else as downloads.
import { allCopies, Database, ENDING, FOLDER, resultOf } from "./database.js";
import { askToWrite, copiesIn, mayWrite, pickFolder, writeCopy } from "./folder.js";

const MINUTE = 60_000;
// A download is due after so many changes, or when the oldest is so old. A page that goes out of
// sight may never come back, so it waits less.
const CHANGES = 25, AGE = 15 * MINUTE, AGE_OUT_OF_SIGHT = 5 * MINUTE;
// As in table/folder.py: what follows a campaign's name in a backup's, and the signs that a file's
// name holds as their full-width twins.
const AFTER_THE_NAME = /( - \d{4}-\d\d-\d\d \d\dh\d\d| - campa(gne|ign))?( ?\(\d+\))?\.\w+$/;
const SIGNS = '<>:"|?*', TWINS = "＜＞：＂｜？＊";

const database = new Database(BASE);
const tabs = new BroadcastChannel(`${CHANNEL} copies`);
// A browser lets a page download once for each gesture, and blocks the rest without telling it.
let mayDownload = true, askedToWrite = false, lastChanged;

const translated = (text, from, to) => text.replace(/./g, (sign) => to[from.indexOf(sign)] ?? sign);
const stemOf = (path) => path.split("/").pop().slice(0, -ENDING.length);
export const pathOf = (name) => `${FOLDER}/${translated(name, SIGNS, TWINS)}${ENDING}`;
export const nameOf = (path) => translated(stemOf(path), TWINS, SIGNS);
const exclusively = (work) => navigator.locks.request(`${CACHE_PREFIX}copies`, work);
const contentOf = (path) => database.run("readonly", async (files) => (await resultOf(files.get(path)))?.content);

/** The `copies`, those that have waited longest first, and the `folder` if one was picked. */
export async function readCopies() {
  const [copies, folder] = await database.run("readonly", (_, settings) => (
    Promise.all([settings.getAll(allCopies()), settings.get("folder")].map(resultOf))
  ));
  copies.sort((a, b) => (a.since ?? Infinity) - (b.since ?? Infinity) || (b.copiedAt ?? 0) - (a.copiedAt ?? 0));
  return { copies, folder };
}

/** The campaign may have changed again while the copy was made. */
async function noteCopied({ path, changes: copied }, facts = {}) {
  await database.run("readwrite", async (_, settings) => {
    const copy = await resultOf(settings.get(path));
    if (!copy) return;
    const changes = Math.max(copy.changes - (copied ?? copy.changes), 0);
    const rest = changes ? {} : { since: undefined, milestone: false };
    settings.put({ ...copy, ...rest, changes, copiedAt: Date.now(), folderIsCurrent: false, ...facts }, path);
  });
  tabs.postMessage("copied");
}

export const noteDownload = (name) => noteCopied({ path: pathOf(name) });

export function saveAs(blob, download) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10 * MINUTE);
}

function download(copy, content) {
  const now = new Date(Date.now() - new Date().getTimezoneOffset() * MINUTE).toISOString();
  const moment = now.slice(0, 16).replace("T", " ").replace(":", "h");
  saveAs(new Blob([content], { type: "application/octet-stream" }), `${stemOf(copy.path)} - ${moment}${ENDING}`);
  mayDownload = false;
  if (lastChanged?.copy.path === copy.path) lastChanged = undefined;
  return noteCopied(copy);
}

export const downloadNow = (copy) => exclusively(async () => download(copy, await contentOf(copy.path)));

const isDue = ({ changes, since, milestone }) => (
  milestone || changes >= CHANGES || Date.now() - since >= (document.hidden ? AGE_OUT_OF_SIGHT : AGE)
);

/** A copy that cannot be written keeps its changes, and so is downloaded when they are due. */
async function writeToFolder(folder, copies) {
  for (const copy of copies) {
    if (!copy.changes && copy.folderIsCurrent && copy.inFolder.path === copy.path) continue;
    try {
      const inFolder = await writeCopy(folder, copy.path, await contentOf(copy.path), copy.inFolder);
      await noteCopied(copy, { inFolder, folderIsCurrent: true });
    } catch (error) {
      console.warn(error);
    }
  }
}

/** Makes the copies that are due. `current` is the path of the campaign that this tab shows. */
export const keepCopies = (current) => exclusively(async () => {
  let { copies, folder } = await readCopies();
  if (await mayWrite(folder)) {
    await writeToFolder(folder, copies);
    ({ copies } = await readCopies());
  }
  const waiting = copies.filter(({ changes }) => changes);
  const shown = waiting.find(({ path }) => path === current);
  const last = shown ?? waiting.at(-1);
  lastChanged = last && { copy: last, content: await contentOf(last.path) };
  const due = [shown, ...waiting].find((copy) => copy && isDue(copy));
  if (due && mayDownload) await download(due, await contentOf(due.path));
});

/** The GM has just played in this tab. A browser asks again for the folder at each visit. */
export async function notePlayed() {
  mayDownload = true;
  if (askedToWrite || !navigator.userActivation?.isActive) return;
  askedToWrite = true;
  const { folder } = await readCopies();
  if (folder) await askToWrite(folder);
}

// The evening's last lines. Nothing can be read this late, so they were read beforehand.
addEventListener("beforeunload", () => {
  if (lastChanged && mayDownload) download(lastChanged.copy, lastChanged.content);
});

// --- Taking campaigns back. `restore(file, name, isPutAway)` resolves to the name that it got.

/** Of several backups of a campaign, the latest that can be read. */
export async function takeBackFiles(files, restore) {
  const done = new Set();
  for (const file of [...files].sort((a, b) => b.lastModified - a.lastModified)) {
    const wanted = file.name.replace(AFTER_THE_NAME, "");
    const name = !done.has(wanted) && await restore(file, wanted, false);
    if (!name) continue;
    done.add(wanted);
    await noteCopied({ path: pathOf(name) }, { copiedAt: file.lastModified });
  }
}

/** Picks the folder, and takes in the campaigns that it has and this browser has not. */
export async function chooseFolder(restore) {
  const folder = await pickFolder();
  await exclusively(async () => {
    const { copies } = await readCopies();
    const known = new Set(copies.map(({ path, inFolder }) => inFolder && path.replace(/[^/]+$/, inFolder.name)));
    for (const { file, inFolder } of await copiesIn(folder)) {
      if (known.has(inFolder.path) || copies.some(({ path }) => path === inFolder.path)) continue;
      const stem = stemOf(inFolder.path), name = await restore(file, stem, inFolder.path !== pathOf(stem));
      const facts = { inFolder, folderIsCurrent: true, copiedAt: file.lastModified };
      if (name === nameOf(inFolder.path)) await noteCopied({ path: inFolder.path }, facts);
    }
    await database.run("readwrite", async (_, settings) => {
      settings.put(folder, "folder");
      // What another folder held is not in this one.
      for (const { path } of copies) settings.put({ ...await resultOf(settings.get(path)), folderIsCurrent: false }, path);
    });
  });
}
