// The form that makes a game: each change is tried on a test character, and the draft is kept.
import { $, $$, copyOf, morph, on } from "./dom.js";
import { call } from "./panel.js";

const form = $("#maker");
const draftKey = `draft ${location.pathname} ${form.dataset.mark}`;
let timer, sending;
let latest = 0;

const fields = () => new URLSearchParams(new FormData(form));
const editor = () => $(".editor textarea");

/** `data-when="health=boxes,levels rest=on|aid=on"` shows a field only with those answers. */
function showWhatIsAsked() {
  const answers = fields();
  const holds = (condition) => {
    const [name, values] = condition.split("=");
    return values.split(",").includes(answers.get(name));
  };
  for (const field of $$("[data-when]")) {
    field.hidden = !(field.dataset.when.match(/\S+/g) ?? []).every((each) => each.split("|").some(holds));
  }
}

function numberLines() {
  if (!editor()) return;
  const gutter = $(".gutter");
  const wrong = Number($("#fault")?.dataset.line);
  gutter.replaceChildren(...editor().value.split("\n").map((_, index) => {
    const number = document.createElement(index + 1 === wrong ? "mark" : "span");
    number.textContent = index + 1;
    return number;
  }));
  gutter.scrollTop = editor().scrollTop;
}

/** Beside its field, or else at the top. */
function showFault(fault) {
  $("#fault")?.remove();
  for (const field of $$("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
  $("#trial").classList.toggle("outdated", Boolean(fault));
  // The foot of the window repeats what may be out of sight.
  const glance = $("#glance");
  glance.textContent = (fault ? $("p", fault) : $("[data-glance]"))?.textContent ?? "";
  glance.hidden = !glance.textContent;
  glance.classList.toggle("danger", Boolean(fault));
  if (!fault) return;
  fault.id = "fault";
  const field = $$("#pane [name]").find(({ name }) => name === fault.dataset.field);
  field?.setAttribute("aria-invalid", "true");
  field?.setAttribute("aria-describedby", "fault");
  (field?.closest(".blanks, .choices, .editor") ?? $("[data-fault]")).after(fault);
}

/** A figure that the last change moved keeps its old value beside it. */
function showTrial(fresh) {
  const before = new Map($$("[data-figure]").map((each) => [each.dataset.figure, each.textContent]));
  for (const figure of $$("[data-figure]", fresh)) {
    const old = before.get(figure.dataset.figure);
    if (old && old !== figure.textContent) figure.dataset.was = old;
  }
  morph($("#trial"), fresh);
  $("[data-save]")?.setAttribute("data-save", fresh.dataset.file);
}

function receive(content, show) {
  const [pane, trial, fault] = ["#pane", "#trial", ".refused"].map((part) => $(part, content));
  if (pane) $("#pane").replaceChildren(...pane.childNodes);
  if (trial) showTrial(trial);
  showFault(fault);
  numberLines();
  if (!pane || show === "same") return;
  sessionStorage.setItem(draftKey, fields());
  $("[aria-pressed=true]").focus({ preventScroll: true });
  fault?.scrollIntoView({ block: "nearest" });
}

/** `show` asks for a pane: `form`, `file`, or `same` to draw again what `body` holds. */
async function tryOut(show, body = fields()) {
  clearTimeout(timer);
  const own = ++latest;
  if (show) body.set("show", show);
  // What she typed now would be lost when the other pane comes.
  $("#pane").inert = $("#trial").inert = Boolean(show);
  form.dataset.trying = "";
  // One at a time: the browser edition would work through all that she has since changed.
  await sending;
  if (own !== latest) return;
  const reply = await (sending = call(form.dataset.try, { method: "POST", body }));
  if (own !== latest) return;
  $("#pane").inert = $("#trial").inert = false;
  receive(reply?.content ?? copyOf("unreachable"), show);
  delete form.dataset.trying;
}

on("input", "#maker", (_, { target }) => {
  $(".finish .refused")?.remove();
  showWhatIsAsked();
  numberLines();
  sessionStorage.setItem(draftKey, fields());
  latest += 1;
  form.dataset.trying = "";
  clearTimeout(timer);
  timer = setTimeout(tryOut, target.matches("[type=radio], [type=checkbox], [type=range], select") ? 60 : 400);
});
on("click", "[data-show]", ({ dataset }) => tryOut(dataset.show));
on("click", "[data-not-yet]", () => $(".finish [data-result]").replaceChildren());
on("click", ".finish [name=confirm]", () => sessionStorage.removeItem(draftKey));
on("click", "[data-go-to-line]", () => {
  const lines = editor().value.split("\n");
  const index = $("#fault").dataset.line - 1;
  const start = lines.slice(0, index).reduce((length, line) => length + line.length + 1, 0);
  editor().focus();
  editor().setSelectionRange(start, start + (lines[index] ?? "").length);
  editor().scrollTo(0, (index / lines.length) * editor().scrollHeight - editor().clientHeight / 2);
});
on("click", "#glance", () => ($("#fault") ?? $("#trial")).scrollIntoView({ block: $("#fault") ? "end" : "start" }));
on("click", "[data-start-again]", ({ dataset }) => {
  if (!confirm(dataset.startAgain)) return;
  sessionStorage.removeItem(draftKey);
  location.reload();
});
form.addEventListener("scroll", ({ target }) => {
  if (target === editor()) $(".gutter").scrollTop = target.scrollTop;
}, { capture: true });

// A reload, a look at the manual or a change of language loses nothing.
const kept = sessionStorage.getItem(draftKey);
if (kept) {
  const body = new URLSearchParams(kept);
  body.delete("wound");
  $("#draft-kept").hidden = false;
  tryOut("same", body);
} else {
  tryOut();
}
