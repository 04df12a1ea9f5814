// The side panel and the toast. The panel is not modal: cards and undo stay within reach.
import { $, $$, copyOf, on, parse } from "./dom.js";

const panel = $("#panel");
const hasKeyboard = matchMedia("(pointer: fine)");
let opener, address, fading;

/** `null` if the server cannot be reached. */
export async function call(url, options = {}) {
  try {
    const response = await fetch(url, { ...options, headers: { "Charpie-Fetch": "1" } });
    return { response, content: parse(await response.text()) };
  } catch {
    return null;
  }
}

export function toast(content) {
  clearTimeout(fading);
  $("#toast").replaceChildren(content);
  if (!$("#toast .refused")) fading = setTimeout(() => toast(""), 5_000);
}

export function showInPanel(content, url) {
  if (!panel.contains(document.activeElement)) opener = document.activeElement;
  const scroll = url && url === address ? panel.scrollTop : 0;
  address = url;
  $("#panel-content").replaceChildren(content);
  $("#panel-content").classList.add("opening");
  setTimeout(() => $("#panel-content").classList.remove("opening"), 250);
  panel.show();
  const needed = hasKeyboard.matches && $("[data-needed]", panel);
  (needed || panel).focus({ preventScroll: true });
  panel.scrollTop = scroll;
  panel.dispatchEvent(new Event("filled", { bubbles: true }));
}

export async function openPanel(url) {
  const reply = await call(url);
  if (reply?.response.ok) showInPanel(reply.content, url);
  else toast(reply?.content ?? copyOf("unreachable"));
}

export const reloadPanel = () => address && openPanel(address);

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
  toast("");
  openPanel(url.href);
});
on("change", ".pick input", (pick) => {
  const chip = $$("[name=who][type=checkbox]", panel).find(({ value }) => value === pick.value);
  if (chip && chip.checked !== pick.checked) chip.click();
});
on("click", "[data-close]", closePanel);
on("click", "#toast p", () => toast(""));
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.defaultPrevented) return;
  if ($("#toast .refused")) toast("");
  else closePanel();
});
// A character's panel would otherwise show wounds, and advice, that are out of date.
document.addEventListener("table-changed", async () => {
  const shown = address;
  if (!shown || !$(".in-panel", panel)) return;
  const reply = await call(shown);
  if (!reply || shown !== address) return;
  const card = $(".in-panel", reply.content);
  if (!card) closePanel();
  else if (!card.isEqualNode($(".in-panel", panel))) {
    $("#panel-content").replaceChildren(reply.content);
    panel.dispatchEvent(new Event("filled", { bubbles: true }));
  }
});
