// Sends every form without leaving the page, and puts each reply where it belongs.
import { $, $$, copyOf, morph, on } from "./dom.js";
import { recall, remember } from "./memory.js";
import { call, closePanel, refreshPanel, showInPanel, toast } from "./panel.js";

const attempts = new WeakMap();
const questions = new Map();

function bodyOf(form, button) {
  const data = new FormData(form);
  if (button?.name) data.append(button.name, button.value);
  return form.enctype === "multipart/form-data" ? data : new URLSearchParams(data);
}

/** The same until a reply comes, so that a double tap or a retry is played once. */
function keyFor(form, body) {
  if (attempts.get(form)?.body !== body) {
    attempts.set(form, { body, key: newTag() });
  }
  return attempts.get(form).key;
}

/** Like `call`, for a request that a newer one from the same place makes useless. */
async function ask(place, url, body, tag) {
  questions.get(place)?.abort();
  const question = new AbortController();
  questions.set(place, question);
  const reply = await call(url, { method: "POST", body, signal: question.signal, tag });
  if (question.signal.aborted) return undefined;
  questions.delete(place);
  return reply;
}

export const newTag = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The share of a question that is done, and any first rough answer. Another window may be asking too. */
export async function progressOf(tag) {
  const reply = await call("progress");
  const [share, whose, ...sketch] = reply?.content.textContent.split(" ") ?? [];
  return whose === tag ? { share: Number(share), sketch: sketch.join(" ") } : { share: 0 };
}

/** Like `ask`. After a moment, `show` is given a progress bar and a way to stop. */
async function askAtLength(place, url, body, show) {
  const working = copyOf("working").firstElementChild, tag = newTag();
  $("[data-stop]", working).onclick = () => questions.get(place)?.abort();
  const timer = setInterval(async () => {
    const { share, sketch } = await progressOf(tag);
    if (!questions.has(place) || working.hidden) return;
    if (!working.isConnected) show(working);
    if (share) $("progress", working).value = share;
    if (sketch) working.dataset.sketch = sketch;
  }, 500);
  const reply = await ask(place, url, body, tag);
  clearInterval(timer);
  working.hidden = true;
  working.remove();
  return reply;
}

async function send(form, button) {
  // A question may have come with files, which its line alone does not hold.
  if (form.matches(".stale-notice") && form.closest("[data-scope]")?.querySelector("#question")) return send($("#question"));
  const url = button?.getAttribute("formaction") ?? form.getAttribute("action");
  const scope = form.closest("[data-scope]");
  const result = scope && $("[data-result]", scope);
  const body = bodyOf(form, button);
  let reply;
  if (form.matches("[data-question], [data-auto]")) {
    reply = await askAtLength(form, url, body, result ? (working) => result.replaceChildren(working) : toast);
  } else {
    const sent = String(body);
    if (form.hasAttribute("aria-busy") && attempts.get(form)?.body === sent) return;
    if (body instanceof URLSearchParams) body.append("key", keyFor(form, sent));
    form.setAttribute("aria-busy", "true");
    reply = await (form.matches(".command") ? sendTyped(url, body) : call(url, { method: "POST", body }));
    form.removeAttribute("aria-busy");
    if (reply) attempts.delete(form);
  }
  if (reply !== undefined) receive(form, result, reply, body);
}

/** A typed line may be a long question, and the next line must not cancel it. */
const sendTyped = (url, body) => askAtLength(body, url, body, toast);

function receive(form, result, reply, body) {
  const destination = reply?.response.headers.get("Charpie-Go");
  // The browser edition has its own way to another page.
  if (destination) return window.goTo ? window.goTo(destination) : location.assign(destination);
  const content = $("[data-outcome]", reply?.content ?? document.createDocumentFragment())
    ?? copyOf("unreachable").firstElementChild;
  const { outcome } = content.dataset;
  if (outcome === "page") return document.body.replaceChildren(content);
  if (outcome === "refused") {
    if (!result?.isConnected) return toast(content);
    result.replaceChildren(content);
    $$("[data-needed]", form).find((field) => !field.value)?.scrollIntoView({ block: "center" });
    return form.matches("[data-auto]") || content.scrollIntoView({ block: "nearest" });
  }
  const typedSince = form.matches(".command") && $("#command").value !== body.get("line");
  const keepsFields = typedSince || $(".confirm, [data-resends]", content);
  if (form.matches("[data-clear]") && !keepsFields) form.reset();
  if (outcome === "done") return finish(form, result, content);
  // An answer that comes by itself must not take away what the last line did.
  if (!form.matches("[data-auto]")) toast("");
  if (!result) return showInPanel(content);
  $("#panel-title", content)?.removeAttribute("id");
  result.replaceChildren(content);
  if (!form.matches("[data-auto]")) content.scrollIntoView({ block: "nearest" });
}

function finish(form, result, content) {
  remember(form);
  if (form.closest("[data-stay]")) refreshPanel().then(() => askAgain($("#panel")));
  else if (form.closest("#panel, .command, [data-drop]")) closePanel();
  if (form.matches("#action")) for (const pick of $$(".pick :checked")) pick.checked = false;
  // Advice stays in sight once its move is played, marked as out of date.
  if (!form.matches(".option")) result?.replaceChildren();
  toast(content);
  refresh(form);
}

/** Pages other than the table are fetched again, since the live stream does not draw them. */
async function refresh(sent) {
  for (const form of $$("#page [data-auto]")) send(form);
  if (!$("[data-refresh]")) return;
  const fresh = $("[data-refresh]", (await call(location.href))?.content ?? document);
  if (!fresh || fresh.isConnected) return;
  // Once stored, a form's ticks and text follow the campaign again.
  const stored = sent?.closest("[data-refresh]") && sent;
  if (stored) for (const group of $$("[data-touched]", stored)) delete group.dataset.touched;
  morph($("[data-refresh]"), fresh);
  stored?.reset();
}

// --- The line that a form would send, and its odds.

let previewTimer;

function preview(form, button) {
  clearTimeout(previewTimer);
  previewTimer = setTimeout(async () => {
    if (!form.isConnected) return;
    const place = $("[data-preview]", form.parentNode);
    const reply = await ask(place, "preview", bodyOf(form, button));
    if (reply?.response.ok) place.replaceChildren(reply.content);
  }, 120);
}

// --- A number tapped before its kind waits for it, so that three taps do in either order.

const lacksChoice = (form) => $$(".chips[data-remember]", form).find((group) => !$(":checked", group));

function hold(form, key) {
  $(`input[name="${key.name}"]`, form).value = key.value;
  form.dataset.held = "";
  $("input", lacksChoice(form)).focus();
}

on("click", "[data-held] .chips[data-remember] input", ({ form }, { detail: byPointer }) => {
  if (byPointer && !lacksChoice(form)) send(form);
});

function askAgain(within) {
  $$("[data-auto]", within).forEach((form) => send(form));
  $$("[data-previewed]", within).forEach((form) => preview(form));
}

export function start(within) {
  for (const [place, question] of questions) if (place.isConnected === false) question.abort();
  $$("form", within).forEach(recall);
  askAgain(within);
}

on("submit", "form[method=post]", (form, event) => {
  event.preventDefault();
  if (event.submitter?.closest(".pad") && lacksChoice(form)) return hold(form, event.submitter);
  const question = event.submitter?.dataset.confirm ?? form.dataset.confirm;
  if (!question || confirm(question)) send(form, event.submitter);
});
on("filled", "#panel", start);
on("change", "[data-auto]", (form) => {
  remember(form);
  send(form);
});
on("change", "[data-drop] [type=file]", ({ form }) => send(form));
// So that choosing the same file again, once mended, is a change.
on("click", "[data-drop] [type=file]", (input) => (input.value = ""));
on("change", "[data-resends] [form]", ({ form }) => send(form));
on("change", "[data-fills]", (select) => {
  select.form.elements[select.dataset.fills].value = select.selectedOptions[0].dataset.fill ?? "";
});
on("input", "[data-previewed]", (form) => preview(form));
for (const type of ["pointerover", "focusin"]) on(type, ".pad button", (key) => preview(key.form, key));
// What is shown above "Apply" must be what it would send.
for (const type of ["pointerout", "focusout"]) on(type, ".pad button", (key) => preview(key.form));
// What is confirmed, or copied for the players, must be what the fields say.
on("input", "[data-scope] form", (form) => $("[data-result]:has(.confirm, .recap)", form.closest("[data-scope]"))?.replaceChildren());

document.addEventListener("table-changed", async ({ detail: { onlyTheLog } }) => {
  if (!onlyTheLog) for (const answer of $$(".reply:has(> .stale-notice)")) answer.classList.add("stale");
  refresh();
  await refreshPanel();
  if (!onlyTheLog) askAgain($("#panel"));
});

for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    // On the home page, what is dropped outside both zones is taken for a backup.
    const form = event.target.closest?.("[data-drop]") ?? $$("[data-drop]").at(-1);
    if (!form || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (type === "drop") {
      form.elements.files.files = event.dataTransfer.files;
      send(form);
    }
  });
}
