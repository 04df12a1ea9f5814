// The line above the GM's pages: how old the outside copy is, or how to take campaigns back.
import { chooseFolder, downloadNow, keepCopies, nameOf, pathOf, readCopies, takeBackFiles } from "./copies.js";
import { askToWrite, canPickFolder, mayWrite } from "./folder.js";

const MILLISECONDS_BETWEEN_LOOKS = 30_000;
const bar = document.querySelector("#copy");
const $ = (selector) => bar.querySelector(selector);
let shell, shown;

function ageOf(time) {
  const minutes = Math.floor((Date.now() - time) / 60_000);
  if (minutes < 1) return shell.say("just-now");
  const [unit, length] = [["day", 1_440], ["hour", 60], ["minute", 1]].find(([, each]) => minutes >= each);
  const words = new Intl.RelativeTimeFormat(document.documentElement.lang, { style: "short" });
  return words.format(-Math.floor(minutes / length), unit);
}

function describe({ changes, copiedAt, folderIsCurrent }) {
  if (!copiedAt) return shell.say("no-copy");
  const age = shell.say(folderIsCurrent ? "in-folder" : "downloaded").replace("{age}", ageOf(copiedAt));
  return changes ? `${age}\n${shell.say("changes").replace("{count}", changes)}` : age;
}

function offer(button, id, act) {
  const onclick = () => act().catch((error) => error.name === "AbortError" || alert(error.message)).then(update);
  Object.assign($(button), { hidden: !id, textContent: id ? shell.say(id) : "", onclick });
}

async function pick() {
  await chooseFolder(shell.restore);
  if (!shown.name) shell.reloadPage();
}

async function draw() {
  const { copies, folder } = await readCopies();
  const isShut = folder && !(await mayWrite(folder));
  // On the home page, the campaign whose changes have waited longest.
  const copy = shown.name ? copies.find(({ path }) => path === pathOf(shown.name)) : copies[0];
  const isEmpty = !copies.length && !shown.name;
  bar.classList.toggle("home", !shown.name);
  bar.classList.toggle("empty", isEmpty);
  bar.classList.toggle("late", Boolean(isShut || (copy?.changes && !copy.copiedAt)));
  const name = copy && !shown.name ? `${nameOf(copy.path).normalize("NFKC")} · ` : "";
  $("span").textContent = isEmpty ? shell.say("no-campaigns") : name + describe(copy ?? {});
  offer("#download", copy && !(copy.folderIsCurrent && !copy.changes) && "download", () => downloadNow(copy));
  const toPick = folder || innerWidth < 640 ? "folder" : "pick-folder";
  if (isShut) offer("#folder", "allow-folder", () => askToWrite(folder));
  else offer("#folder", canPickFolder() && (isEmpty ? "from-folder" : toPick), pick);
  offer("#backups", isEmpty && "from-backups", async () => $("input").click());
}

async function update() {
  if (!shown) return;
  await keepCopies(shown.name && pathOf(shown.name)).catch(console.warn);
  await draw();
}

/** A count of changes would tell a shared screen of the GM's secrets. */
export function showCopyBar(campaign) {
  shown = campaign;
  bar.hidden = Boolean(shown.place) && shown.place !== "gm";
  update();
}

/** `given` has the shell's `say`, `restore` and `reloadPage`. */
export function startCopyBar(given) {
  shell = given;
  $("input").onchange = async ({ target }) => {
    await takeBackFiles(target.files, shell.restore);
    target.value = "";
    shell.reloadPage();
  };
  new BroadcastChannel(`${CHANNEL} copies`).onmessage = update;
  document.addEventListener("visibilitychange", update);
  setInterval(update, MILLISECONDS_BETWEEN_LOOKS);
}
