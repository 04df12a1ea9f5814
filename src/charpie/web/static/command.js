// The command bar: Tab completes, the arrows choose, or with nothing to choose go back in history.
import { $, $$, on } from "./dom.js";
import { closePanel } from "./panel.js";

const input = $("#command");
const list = $("#completions");
const typed = [];
let before = "", chosen = -1, recalled = 0;

function offer(words) {
  list.replaceChildren(...words.map((word, index) => {
    const item = Object.assign(document.createElement("li"), { id: `word-${index}`, textContent: word });
    item.setAttribute("role", "option");
    return item;
  }));
  list.hidden = !words.length;
  input.setAttribute("aria-expanded", words.length > 0);
  choose(-1);
}

function choose(index) {
  chosen = index;
  $$("li", list).forEach((item, at) => item.setAttribute("aria-selected", at === index));
  input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  list.children[index]?.scrollIntoView({ block: "nearest" });
}

async function complete() {
  const text = input.value;
  if (!text) return offer([]);
  const found = await fetch(`complete?${new URLSearchParams({ text })}`)
    .then((response) => response.json()).catch(() => null);
  if (!found || input.value !== text || document.activeElement !== input) return;
  before = found.before;
  offer(found.words.filter((word) => before + word !== text));
}

function accept(item) {
  const word = item.textContent;
  input.value = before + word + (word.endsWith("=") ? "" : " ");
  offer([]);
  complete();
}

function onKey(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const count = list.children.length;
  if (step && count) {
    choose((Math.max(chosen, step < 0 ? 0 : -1) + step + count) % count);
  } else if (step) {
    recalled = Math.min(Math.max(recalled + step, 0), typed.length);
    input.value = typed[recalled] ?? "";
  } else if (count && ((event.key === "Tab" && !event.shiftKey) || (event.key === "Enter" && chosen >= 0))) {
    accept(list.children[Math.max(chosen, 0)]);
  } else if (count && event.key === "Escape") {
    offer([]);
  } else {
    return;
  }
  event.preventDefault();
}

if (input) {
  input.addEventListener("input", complete);
  input.addEventListener("keydown", onKey);
  input.addEventListener("blur", () => offer([]));
  input.form.addEventListener("reset", () => offer([]));
  input.form.addEventListener("submit", () => {
    if (typed.at(-1) !== input.value) typed.push(input.value);
    recalled = typed.length;
    offer([]);
  });
  on("mousedown", "#completions li", (item, event) => {
    event.preventDefault();
    accept(item);
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("input:not([type=checkbox]), textarea, select")) return;
    event.preventDefault();
    closePanel();
    input.focus();
  });
}
