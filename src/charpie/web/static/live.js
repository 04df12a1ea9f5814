// Keeps the page in step with the table, and says when it is not.
import { $, $$, morph, narrow, parse } from "./dom.js";
import { fit } from "./fit.js";
import { call } from "./panel.js";
import { announce, mayKeepStream, onAnnouncement } from "./windows.js";

// The server speaks at least every 15 s.
const SILENCE = 35_000;
const BETWEEN_GLANCES = 1_000;
// The HTML of each region, as last received.
const received = {};
let stream, watchdog;

let focusBeforeRolls;

/** Rolls come into view and take the keyboard, which goes back where it was afterwards. */
function attendToRolls(wereAsked) {
  const field = $("#asks [name=answer]");
  if (field && !wereAsked) {
    $("#asks").scrollIntoView({ block: "nearest" });
    const busy = document.activeElement.closest("#panel") || $(".command:not([aria-busy]) :focus")?.value;
    focusBeforeRolls = busy || !matchMedia("(pointer: fine)").matches ? null : document.activeElement;
  }
  if (!focusBeforeRolls) return;
  if (field && (!wereAsked || document.activeElement === document.body)) field.focus();
  if (!field) {
    if (document.activeElement === document.body) focusBeforeRolls.focus({ preventScroll: true });
    focusBeforeRolls = null;
  }
}

function show(regions) {
  const wereAsked = $("#asks [name=answer]"), lastGo = $(".your-go"), proposed = $$(".proposal");
  const acted = $(".gm .card.acting");
  for (const [id, html] of Object.entries(regions)) {
    const region = document.getElementById(id);
    if (region) morph(region, parse(html));
  }
  if ("asks" in regions) attendToRolls(wereAsked);
  $$(".proposal").find((each) => !proposed.includes(each))?.scrollIntoView({ block: "nearest" });
  if ("log" in regions && $("#log")) $("#log").scrollTop = 0;
  if ("cards" in regions) fit();
  if ($(".your-go") && $(".your-go") !== lastGo) {
    scrollTo(0, 0);
    navigator.vibrate?.(200);
  }
  // On a phone the card of whoever has the go is at the top.
  if (narrow.matches && ![null, acted].includes($(".gm .card.acting"))) scrollTo(0, 0);
  const acting = $(".order [aria-current]");
  if (acting && "fight" in regions) acting.parentNode.scrollLeft = acting.offsetLeft - (narrow.matches ? 12 : 90);
}

/** The server may have been restarted, with other settings. */
async function catchUp() {
  for (const notice of $$(".unreachable")) notice.remove();
  for (const place of $$("[data-reloads]")) {
    const reply = await call(place.dataset.reloads);
    if (reply?.response.ok) place.replaceChildren(reply.content);
  }
}

function receive(regions, wasOffline) {
  const changed = Object.keys(regions).filter((id) => regions[id] !== received[id]);
  const news = changed.filter((id) => id in received);
  Object.assign(received, regions);
  show(Object.fromEntries(changed.map((id) => [id, regions[id]])));
  if (wasOffline) catchUp();
  if (wasOffline || changed.length) {
    const detail = { onlyTheLog: news.every((id) => id === "log") };
    document.dispatchEvent(new CustomEvent("table-changed", { detail }));
  }
}

function retryAfter(delay) {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    $("#offline").hidden = false;
    connect();
  }, delay);
}

function lose(delay) {
  stream?.close();
  $("#offline").hidden = false;
  retryAfter(delay);
}

/** With too many windows open, this one takes the screen once a second instead of listening. */
function makeRoom() {
  if (mayKeepStream() || stream?.readyState === EventSource.CLOSED) return;
  stream?.close();
  clearTimeout(watchdog);
  watchdog = setTimeout(connect, BETWEEN_GLANCES);
}

function connect() {
  stream?.close();
  clearTimeout(watchdog);
  if (document.hidden) return;
  retryAfter(4_000);
  stream = new EventSource("live");
  stream.onmessage = ({ data }) => {
    const regions = JSON.parse(data), wasOffline = !$("#offline").hidden;
    $("#offline").hidden = true;
    retryAfter(SILENCE);
    receive(regions, wasOffline);
    // The log is the last part of a screen.
    if ("log" in regions) makeRoom();
  };
  stream.addEventListener("revoked", () => location.reload());
  stream.onerror = async () => {
    const refused = stream.readyState === EventSource.CLOSED;
    lose(refused ? 5_000 : 500);
    // The seat or the campaign has gone, and trying again will not bring it back.
    if (refused && [401, 404].includes((await fetch("progress").catch(() => ({}))).status)) location.reload();
  };
}

/** A tab out of sight gives its connection back. */
function wake() {
  announce(!document.hidden);
  connect();
}

export function listen() {
  onAnnouncement(makeRoom);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", connect);
  addEventListener("offline", () => lose(500));
  addEventListener("pagehide", () => {
    stream?.close();
    announce(false);
  });
  addEventListener("pageshow", (event) => event.persisted && wake());
  wake();
}
