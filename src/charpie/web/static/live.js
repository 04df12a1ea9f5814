// Keeps the page in step with the table, and says when it is not.
import { $, morph, parse } from "./dom.js";
import { fit } from "./fit.js";

// The server speaks at least every 15 s.
const SILENCE = 35_000;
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
  const wereAsked = $("#asks [name=answer]");
  for (const [id, html] of Object.entries(regions)) {
    const region = document.getElementById(id);
    if (region) morph(region, parse(html));
  }
  if ("asks" in regions) attendToRolls(wereAsked);
  if ("log" in regions && $("#log")) $("#log").scrollTop = 0;
  if ("cards" in regions) fit();
  const acting = $(".order [aria-current]");
  if (acting && "fight" in regions) acting.parentNode.scrollLeft = acting.offsetLeft - 60;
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

function connect() {
  stream?.close();
  clearTimeout(watchdog);
  // A browser allows six connections to a server: tabs out of sight give theirs back.
  if (document.hidden) return;
  let catchingUp = !$("#offline").hidden;
  retryAfter(4_000);
  stream = new EventSource("live");
  stream.onmessage = ({ data }) => {
    const regions = JSON.parse(data);
    $("#offline").hidden = true;
    retryAfter(SILENCE);
    show(regions);
    if (catchingUp || "log" in regions) document.dispatchEvent(new Event("table-changed"));
    catchingUp = false;
  };
  stream.addEventListener("revoked", () => location.reload());
  stream.onerror = async () => {
    const refused = stream.readyState === EventSource.CLOSED;
    lose(refused ? 5_000 : 500);
    if (refused && (await fetch("progress").catch(() => ({}))).status === 401) location.reload();
  };
}

export function listen() {
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", () => lose(500));
  addEventListener("pagehide", () => stream?.close());
  addEventListener("pageshow", (event) => event.persisted && connect());
  connect();
}
