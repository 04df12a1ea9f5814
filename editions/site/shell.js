// The page that stays open: it installs Charpie, offers to run Python, and frames the pages.
import { showCopyBar, startCopyBar } from "./copy-bar.js";
import { noteDownload, notePlayed, saveAs } from "./copies.js";
import messages from "./messages.js";
import { isServedElsewhere, offerToServe } from "./server.js";

const APP = `${BASE}app`;
const MILLISECONDS_TO_ACCEPT = 4_000;
const $ = (selector) => document.querySelector(selector);
const frame = Object.assign(document.createElement("iframe"), { title: "Charpie" });
let askedToPersist;

const chosen = document.cookie.match(/(?:^|; )charpie-lang=(\w+)/)?.[1];
document.documentElement.lang = [chosen, ...navigator.languages.map((tag) => tag.slice(0, 2)), "en"]
  .find((lang) => lang in messages);
const say = (id) => messages[document.documentElement.lang][id];

// The bar always has a value: its animation would take the processor from Python.
function wait(id, share = 0) {
  $("#status").textContent = say(id);
  $("progress").value = share;
}

function fail(error) {
  const known = { QuotaExceededError: "full", SecurityError: "forbidden", NotSupportedError: "unsupported" };
  const id = known[error.name];
  $("#status").textContent = id ? say(id) : `${say("failed")} (${error.message})`;
  Object.assign($("#retry"), { textContent: say("retry"), hidden: false, onclick: () => location.reload() });
  $("progress").hidden = true;
  $("#waiting").hidden = false;
  frame.remove();
}

function offerUpdate(update) {
  const close = () => ($("#notice").hidden = true);
  $("#notice span").textContent = say("new-version");
  Object.assign($("#accept"), { textContent: say("update"), onclick: () => close() && update() });
  Object.assign($("#later"), { textContent: say("later"), onclick: close });
  $("#notice").hidden = false;
}

/** A tablet freezes the tabs that are out of sight, and one of them may be running Python. */
function takeOverUnlessAccepted(pending) {
  setTimeout(() => {
    const unanswered = !pending.accepted && pendingRequests.has(pending.request.id);
    if (unanswered && !document.hidden) offerToServe(fail, true);
  }, MILLISECONDS_TO_ACCEPT);
}

function send(request, onPart) {
  if (request.method === "POST") {
    askedToPersist ??= navigator.storage?.persist?.();
    notePlayed().catch(console.warn);
  }
  const pending = sendRequest(request, onPart);
  takeOverUnlessAccepted(pending);
  return pending;
}

/** False if the tab that was starting it has closed. */
const isPythonReady = () => new Promise((resolve) => {
  send({ method: "HEAD", url: APP, headers: [] }, ({ status }) => resolve(status === 200));
});

/** A page's campaign, and its place there: "gm", or a seat's number. */
function campaignAt(url) {
  const [, name, place] = url.slice(APP.length).match(/^\/c\/([^/]+)\/([^/]+)\//) ?? [];
  return { name: name && decodeURIComponent(name), place };
}

async function download(url) {
  const response = await fetchFromPython(new Request(url), send);
  // The frame shows why.
  if (!response.ok) return goTo(url);
  const [, name] = response.headers.get("Content-Disposition").match(/filename\*=UTF-8''(.+)/);
  saveAs(await response.blob(), decodeURIComponent(name));
  if (url.includes("what=campaign.")) await noteDownload(campaignAt(url).name);
}

/** Resolves to the campaign's name, or else shows why there is none. */
async function restore(file, wanted, isPutAway) {
  const page = frame.contentWindow, body = new page.FormData();
  const post = (to, form) => page.fetch(`${APP}/${to}`, { method: "POST", body: form, headers: { "Charpie-Fetch": "1" } });
  body.append("files", file, wanted + file.name.match(/\.\w+$/));
  const response = await post("restore", body), address = response.headers.get("Charpie-Go");
  if (!address) return alert(new DOMParser().parseFromString(await response.text(), "text/html").body.textContent.trim());
  const { name } = campaignAt(new URL(address, APP).href);
  if (isPutAway) await post("put-away", new page.URLSearchParams({ name }));
  return name;
}

// --- The history is this page's: a browser forgets a frame's own at a reload.

const pathInHash = () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "/");
const pathOf = (url) => url.slice(APP.length).split("#")[0];

function goTo(address) {
  const { location: shown } = frame.contentWindow, url = new URL(address, shown.href).href;
  if (pathOf(url) !== pathOf(shown.href)) history.pushState(null, "", `#${pathOf(url)}`);
  shown.replace(url);
}

function onHistoryMoved() {
  const page = frame.contentWindow;
  if (pathInHash() === pathOf(page.location.href)) page.dispatchEvent(new page.Event("popstate"));
  else page.location.replace(APP + pathInHash());
}

function onPageShown() {
  const { location: { href }, document: page } = frame.contentWindow;
  if (!href.startsWith(APP)) return;
  history.replaceState(history.state, "", `#${pathOf(href)}`);
  document.title = page.title;
  if (page.documentElement.lang in messages) document.documentElement.lang = page.documentElement.lang;
  $("#waiting").hidden = true;
  frame.contentWindow.focus();
  showCopyBar(campaignAt(href));
}

/** Every tab reloads when the new version takes over. */
async function watchForUpdates(registration) {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  const update = () => registration.waiting?.postMessage("update");
  const offer = () => registration.waiting && offerUpdate(update);
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  if (registration.waiting && !(await isServedElsewhere())) update();
  else offer();
}

async function install() {
  if (!(await navigator.serviceWorker.getRegistration())?.active) {
    await downloadEssentials((share) => wait("downloading", share));
  }
  const registration = await navigator.serviceWorker.register("sw.js");
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("The service worker could not be installed");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  location.reload();
}

async function start() {
  if (!(navigator.serviceWorker && navigator.locks && window.DecompressionStream)) {
    throw new DOMException("", "NotSupportedError");
  }
  wait("starting");
  if (navigator.serviceWorker.controller?.scriptURL !== `${BASE}sw.js`) return install();
  addEventListener("preparing", ({ detail }) => wait("first-start", detail));
  await watchForUpdates(await navigator.serviceWorker.getRegistration());
  offerToServe(fail);
  // A browser that waits long for a service worker gives up, and asks the host for the page.
  while (!(await isPythonReady()));
  // The frame's navigations go by the service worker, which cannot take over from another tab.
  document.addEventListener("visibilitychange", isPythonReady);
  window.charpie = { send, fetch: fetchFromPython, download, goTo };
  startCopyBar({ say, restore, reloadPage: () => frame.contentWindow.location.reload() });
  frame.addEventListener("load", onPageShown);
  frame.src = APP + pathInHash();
  document.body.append(frame);
  addEventListener("popstate", onHistoryMoved);
}

start().catch(fail);
