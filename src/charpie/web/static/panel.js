// The side panel and the toast. The panel is not modal: cards and undo stay within reach.
import { $, $$, copyOf, morph, narrow, on, parse } from "./dom.js";

const panel = $("#panel");
const hasKeyboard = matchMedia("(pointer: fine)");
let opener, address, fading, latestRefresh;
// The panel has an entry in the history, so that a phone's Back closes it.
let hasOwnEntry = Boolean(history.state?.panel);

/** `null` if the server cannot be reached. */
export async function call(url, { tag = "", ...options } = {}) {
  try {
    const response = await fetch(url, { ...options, headers: { "Charpie-Fetch": "1", "Charpie-Question": tag } });
    return { response, content: parse(await response.text()) };
  } catch {
    return null;
  }
}

export function toast(content) {
  clearTimeout(fading);
  $("#toast").replaceChildren(content);
  const timeToRead = Math.min(Math.max(50 * $("#toast").textContent.length, 5_000), 15_000);
  if (!$("#toast .refused, #toast .stays")) fading = setTimeout(() => toast(""), timeToRead);
}

export function showInPanel(content, url) {
  if (!panel.contains(document.activeElement)) opener = document.activeElement;
  address = url;
  $("#panel-content").replaceChildren(content);
  if (!history.state?.panel) history.pushState({ panel: true }, "");
  hasOwnEntry = true;
  for (const part of $$("[data-open-if-wide]", panel)) part.open = !narrow.matches;
  panel.show();
  const needed = hasKeyboard.matches && $("[data-needed]", panel);
  (needed || panel).focus({ preventScroll: true });
  panel.scrollTop = 0;
  panel.dispatchEvent(new Event("filled", { bubbles: true }));
}

export async function openPanel(url) {
  const reply = await call(url);
  if (reply?.response.ok) showInPanel(reply.content, url);
  else toast(reply?.content ?? copyOf("unreachable"));
}

/** Draw the panel again as the table now stands, keeping what has been typed or ticked in it. */
export async function refreshPanel() {
  const shown = address;
  if (!shown) return;
  const refresh = (latestRefresh = call(shown));
  const reply = await refresh;
  if (!reply || shown !== address || refresh !== latestRefresh) return;
  if (reply.response.ok) morph($("#panel-content"), reply.content);
  // What it was about has gone: a character, a fight, a line.
  else if ([404, 422].includes(reply.response.status)) closePanel();
}

export function closePanel() {
  if (!panel?.open) return;
  const hadFocus = panel.contains(document.activeElement);
  panel.close();
  $("#panel-content").replaceChildren();
  address = undefined;
  panel.dispatchEvent(new Event("filled", { bubbles: true }));
  if (hadFocus) opener?.focus({ preventScroll: true });
}

on("click", "[data-panel]", (button) => {
  const url = new URL(button.dataset.panel, location);
  if ("withPicked" in button.dataset) {
    for (const pick of $$(".pick :checked")) url.searchParams.append("who", pick.value);
  }
  if ("withHealer" in button.dataset) url.searchParams.set("p.by", $("select", button.parentNode).value);
  toast("");
  openPanel(url.href);
});
// A field on which the others depend, such as the attacker for the weapons.
async function reopen({ name, value }) {
  const url = new URL(address);
  url.searchParams.set(name, value);
  address = url.href;
  await refreshPanel();
  panel.dispatchEvent(new Event("filled", { bubbles: true }));
}
on("change", "#panel [data-reopens]", (_, { target }) => reopen(target));
on("click", "#panel button[data-reopens]", reopen);
on("click", "[data-ticks]", (button) => {
  const team = JSON.parse(button.dataset.ticks);
  const boxes = $$("input", button.closest("fieldset")).filter(({ value }) => team.includes(value));
  const wanted = !boxes.every((box) => box.checked);
  for (const box of boxes) if (box.checked !== wanted) box.click();
});
on("change", ".pick input", (pick) => {
  const chip = $$("[name=who]", panel).find(({ value }) => value === pick.value);
  if (chip && chip.checked !== pick.checked) chip.click();
});
function showWhatIsTicked() {
  for (const part of $$("[data-if-ticked]")) {
    part.toggleAttribute("data-unfolded", part.closest("form").elements[part.dataset.ifTicked].checked);
  }
}
on("change", "form", showWhatIsTicked);
on("filled", "#panel", showWhatIsTicked);
on("click", "[data-close]", closePanel);
on("click", "#toast p, #toast [data-dismiss]", () => toast(""));
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.defaultPrevented) return;
  if ($("#toast .refused, #toast .stays")) toast("");
  else closePanel();
});
addEventListener("popstate", () => {
  const left = hasOwnEntry && !history.state?.panel;
  hasOwnEntry = Boolean(history.state?.panel);
  if (!left || location.hash) return;
  if (panel.open) closePanel();
  else history.back();
});
