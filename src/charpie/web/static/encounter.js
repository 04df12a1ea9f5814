// The Encounter page: keeps its question, and asks for the answer part by part as it changes.
import { $, $$, copyOf, morph, on } from "./dom.js";
import { newTag, progressOf } from "./forms.js";
import { call } from "./panel.js";

const KEPT_AS = `encounter ${location.pathname}`;
const PARTS = ["rough", "risk", "curve", "tactics"];
// Replies by what was asked, so that sliding back costs nothing.
const replies = new Map();
let asking, timer, shownCurve;

const form = () => $("#terms");
const place = (part) => $(`#encounter [data-part=${part}]`);
const fields = () => $$("[name]", form());
const isTick = (field) => ["checkbox", "radio"].includes(field.type);
const keyOf = (field) => (isTick(field) ? `${field.name}=${field.value}` : field.name);

// --- The question

function keep() {
  const values = fields().map((field) => [keyOf(field), isTick(field) ? field.checked : field.value]);
  localStorage.setItem(KEPT_AS, JSON.stringify(Object.fromEntries(values)));
}

/** Whoever has come since keeps the page's own default. */
function restore() {
  const kept = JSON.parse(localStorage.getItem(KEPT_AS)) ?? {};
  for (const field of fields()) {
    if (keyOf(field) in kept) field[isTick(field) ? "checked" : "value"] = kept[keyOf(field)];
    if (field.selectedIndex < 0) field.selectedIndex = 0;
  }
}

/** Each foe who is ticked has a slider, and one of them has the curve. */
function arrange() {
  const ticked = new FormData(form()).getAll("foe"), { varied } = form().elements;
  if (!ticked.includes(varied.value)) varied.value = ticked.at(-1) ?? "";
  for (const row of $$(".how-many", form())) {
    const [slider, number] = row.elements;
    row.disabled = !ticked.includes(row.dataset.foe);
    if (number.validity.valid && number.value) {
      slider.max = Math.max(slider.max, number.value);
      slider.value = number.value;
    }
  }
}

function question(part) {
  const body = new URLSearchParams(new FormData(form()));
  body.delete(part === "curve" ? `count.${body.get("varied")}` : "varied");
  body.set("part", part);
  return body;
}

// --- The answer

function show(content) {
  for (const fresh of $$("[data-part]", content)) {
    const old = place(fresh.dataset.part), wasOpen = $("details[open]", old);
    old.replaceChildren(...fresh.cloneNode(true).childNodes);
    old.removeAttribute("aria-busy");
    if (wasOpen && $("details", old)) $("details", old).open = true;
  }
  markCount();
}

/** Returns the curve's column for the number of foes that is chosen, if it has one. */
function markCount() {
  for (const column of $$(".curve button")) {
    column.ariaPressed = form().elements[column.dataset.sets]?.value === column.value;
  }
  const column = $(".curve [aria-pressed=true]"), curve = column?.parentNode;
  if (curve) curve.scrollLeft = column.offsetLeft - (curve.clientWidth - column.offsetWidth) / 2;
  return column;
}

/** No figure of an earlier question may stay. */
function finish({ stopped = false } = {}) {
  for (const stale of $$("#encounter [data-part][aria-busy]")) {
    stale.replaceChildren();
    stale.removeAttribute("aria-busy");
  }
  $(".launch .working").hidden = true;
  $("[data-resume]").hidden = !stopped;
}

function halt() {
  clearTimeout(timer);
  asking?.abort();
}

async function ask() {
  const { signal } = (asking = new AbortController()), bar = $(".launch progress");
  const key = (part) => String(question(part));
  const parts = PARTS.filter((part) => part !== "rough" || !replies.has(key("risk")));
  let done = 0, tag;
  const watch = setInterval(async () => {
    const step = done, { share, sketch } = await progressOf(tag);
    if (signal.aborted || step !== done) return;
    bar.value = Math.max(bar.value, (step + share) / parts.length);
    if (sketch && place("verdict").ariaBusy) place("verdict").textContent = sketch;
  }, 250);
  try {
    for (const part of parts) {
      const asked = key(part);
      if (!replies.has(asked)) {
        $(".launch .working").hidden = false;
        bar.value = done / parts.length;
        tag = newTag();
        const reply = await call("encounter", { method: "POST", body: question(part), signal, tag });
        if (signal.aborted) return;
        if (!reply?.response.ok || $("[data-outcome]", reply.content)) {
          const where = place(part === "rough" ? "risk" : part);
          where.replaceChildren(reply?.content ?? copyOf("unreachable"));
          where.removeAttribute("aria-busy");
          return finish({ stopped: !reply });
        }
        replies.set(asked, reply.content);
      }
      if (part === "curve") shownCurve = asked;
      if (part !== "curve" || place(part).ariaBusy) show(replies.get(asked));
      done += 1;
    }
    finish();
  } finally {
    clearInterval(watch);
  }
}

function update() {
  halt();
  if (!form()) return;
  arrange();
  const keepsCurve = shownCurve === String(question("curve")) && $(".curve");
  if (!keepsCurve) shownCurve = undefined;
  for (const part of $$("#encounter [data-part]")) part.ariaBusy = keepsCurve && part === place("curve") ? null : true;
  const column = markCount();
  if (keepsCurve && column) {
    place("verdict").textContent = column.dataset.verdict;
    place("verdict").ariaBusy = null;
  } else place("verdict").replaceChildren();
  const isWhole = ["party", "foe"].every((name) => new FormData(form()).has(name));
  $("[data-resume]").hidden = true;
  $("[data-key=start]")?.toggleAttribute("disabled", !isWhole);
  if (isWhole) timer = setTimeout(ask, 100);
  else {
    finish();
    place("risk").replaceChildren(copyOf("intro"));
  }
}

function change() {
  arrange();
  keep();
  update();
}

on("input", "#terms", (terms, { target }) => {
  const row = target.closest(".how-many");
  if (target.type === "range") row.elements[1].value = target.value;
  if (row) terms.elements.varied.value = row.dataset.foe;
  if (target.name === "foe" && target.checked) terms.elements.varied.value = target.value;
  change();
});
on("click", ".curve button", ({ dataset, value }) => {
  const number = form().elements[dataset.sets];
  if (number) number.value = value;
  change();
});
on("click", "[data-halt]", () => {
  halt();
  finish({ stopped: true });
  $("[data-resume]").focus();
});
on("click", "[data-resume]", update);

function begin() {
  if (form()) restore();
  update();
}

let latest;
document.addEventListener("table-changed", async () => {
  const fetching = (latest = call("encounter")), reply = await fetching;
  const page = $("#encounter"), fresh = reply && $("#encounter", reply.content);
  if (fetching !== latest || !fresh || fresh.dataset.version === page.dataset.version) return;
  page.dataset.version = fresh.dataset.version;
  replies.clear();
  shownCurve = undefined;
  morph(page, fresh);
  begin();
});
// The same campaign, in another window.
addEventListener("storage", ({ key }) => key === KEPT_AS && begin());
begin();
