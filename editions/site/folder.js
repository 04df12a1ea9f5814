// The folder that the GM has picked for her copies, in the browsers that can write to one.
import { ENDING, FOLDER } from "./database.js";

// A folder of their own, so that the installed edition's campaigns are never taken for copies.
const OWN_FOLDER = "Charpie - copies";
const WRITING = { mode: "readwrite" };

const stampOf = ({ lastModified, size }) => `${lastModified} ${size}`;

export const canPickFolder = () => "showDirectoryPicker" in window;
export const mayWrite = async (folder) => (await folder?.queryPermission(WRITING)) === "granted";
export const askToWrite = (folder) => folder.requestPermission(WRITING);

export async function pickFolder() {
  const picked = await showDirectoryPicker({ id: "charpie", startIn: "documents", ...WRITING });
  return picked.name === OWN_FOLDER ? picked : picked.getDirectoryHandle(OWN_FOLDER, { create: true });
}

/** Campaigns that were put away are in a folder inside. */
async function placeOf(folder, path) {
  for (const name of path.slice(FOLDER.length + 1).split("/").slice(0, -1)) {
    folder = await folder.getDirectoryHandle(name, { create: true });
  }
  return folder;
}

async function stampAt(place, name) {
  try {
    const file = await (await place.getFileHandle(name)).getFile();
    // An empty file is what a failed first writing leaves.
    return file.size ? stampOf(file) : undefined;
  } catch (error) {
    if (error.name !== "NotFoundError") throw error;
  }
}

/** Writes a campaign's copy, and returns its `inFolder`. Only a file that is as `last` left it is
 * replaced: any other may be the only copy of another campaign. */
export async function writeCopy(folder, path, content, last) {
  const place = await placeOf(folder, path), lastPlace = last && await placeOf(folder, last.path);
  const isOurs = last && (await stampAt(lastPlace, last.name)) === last.stamp;
  const stays = isOurs && last.path === path;
  const stem = path.split("/").pop().slice(0, -ENDING.length);
  let name = stays ? last.name : stem + ENDING;
  for (let n = 2; !stays && (await stampAt(place, name)); n++) name = `${stem}-${n}${ENDING}`;
  const file = await place.getFileHandle(name, { create: true });
  // The browser writes beside the file, which it replaces at `close`.
  const stream = await file.createWritable();
  await stream.write(content);
  await stream.close();
  if (isOurs && !stays) await lastPlace.removeEntry(last.name);
  return { path, name, stamp: stampOf(await file.getFile()) };
}

/** Each copy's `file` and `inFolder`, those that were put away first. */
export async function copiesIn(folder, at = FOLDER) {
  const found = [];
  for await (const [name, handle] of folder) {
    if (handle.kind === "directory" && at === FOLDER && name === "Archives") {
      found.unshift(...await copiesIn(handle, `${at}/${name}`));
    } else if (handle.kind === "file" && name.endsWith(ENDING)) {
      const file = await handle.getFile();
      if (file.size) found.push({ file, inFolder: { path: `${at}/${name}`, name, stamp: stampOf(file) } });
    }
  }
  return found;
}
