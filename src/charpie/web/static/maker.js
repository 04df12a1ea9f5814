// The form that makes a game: each change is tried on a test character, and the draft is kept.
import { $, $$, copyOf, morph, on } from "./dom.js";
import { call } from "./panel.js";

const form = $("#maker");
const draftKey = `draft ${location.pathname} ${form.dataset.mark}`;
let timer, request, wantedPane;

const fields = () => new URLSearchParams(new FormData(form));
const editor = () => $(".editor textarea");

/** `data-when="health=boxes,levels rest=on"` shows a field only with those answers. */
function showWhatIsAsked() {
  const answers = fields();
  const holds = ([name, values]) => values.split(",").includes(answers.get(name));
  for (const field of $$("[data-when]")) {
    field.hidden = !(field.dataset.when.match(/\S+/g) ?? []).every((each) => holds(each.split("=")));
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
  $("#glance").hidden ||= Boolean(fault);
  if (!fault) return;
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
  $("#glance").textContent = $("[data-glance]")?.textContent ?? "";
  $("#glance").hidden = !$("#glance").textContent;
  $("[data-save]")?.setAttribute("data-save", fresh.dataset.file);
}

/** `show` asks for a pane: `form`, `file`, or `same` to draw again what `body` holds. */
async function tryOut(show, body = fields()) {
  clearTimeout(timer);
  request?.abort();
  const own = (request = new AbortController());
  if (show) body.set("show", show);
  wantedPane = show;
  // What she typed now would be lost when the other pane comes.
  $("#pane").inert = Boolean(show);
  form.dataset.trying = "";
  const reply = await call(form.dataset.try, { method: "POST", body, signal: own.signal });
  if (own.signal.aborted) return;
  wantedPane = undefined;
  $("#pane").inert = false;
  const content = reply?.content ?? copyOf("unreachable");
  const [pane, trial, fault] = ["#pane", "#trial", ".refused"].map((part) => $(part, content));
  if (pane) $("#pane").replaceChildren(...pane.childNodes);
  if (trial) showTrial(trial);
  if (fault) fault.id = "fault";
  showFault(fault);
  numberLines();
  if (pane && show !== "same") {
    sessionStorage.setItem(draftKey, fields());
    $("[aria-pressed=true]").focus({ preventScroll: true });
    fault?.scrollIntoView({ block: "nearest" });
  }
  delete form.dataset.trying;
}

on("input", "#maker", (_, { target }) => {
  if (wantedPane) return;
  showWhatIsAsked();
  numberLines();
  sessionStorage.setItem(draftKey, fields());
  request?.abort();
  clearTimeout(timer);
  form.dataset.trying = "";
  timer = setTimeout(tryOut, target.matches("[type=radio], [type=checkbox], [type=range], select") ? 60 : 400);
});
on("click", "[data-show]", ({ dataset }) => tryOut(dataset.show));
on("click", "[data-go-to-line]", () => {
  const lines = editor().value.split("\n");
  const index = $("#fault").dataset.line - 1;
  const start = lines.slice(0, index).reduce((length, line) => length + line.length + 1, 0);
  editor().focus();
  editor().setSelectionRange(start, start + (lines[index] ?? "").length);
  editor().scrollTo(0, (index / lines.length) * editor().scrollHeight - editor().clientHeight / 2);
});
on("click", "#glance", () => $("#trial").scrollIntoView({ block: "start" }));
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
  tryOut("same", body);
} else {
  tryOut();
}
