import "./command.js";
import { $, copyOf, on } from "./dom.js";
import { start } from "./forms.js";
import { listen } from "./live.js";
import { call } from "./panel.js";
import "./secret-dice.js";
import "./taps.js";

/** A link holds its token after `#`, which a browser sends to no server and so to no log. */
async function enter() {
  const token = location.hash.slice(1);
  if (!token) return;
  history.replaceState(null, "", location.pathname + location.search);
  if (!("door" in document.body.dataset)) return;
  const reply = await call("enter", { method: "POST", body: new URLSearchParams({ token }) });
  if (reply?.response.ok) location.reload();
}

function prefer(name, value) {
  document.cookie = `charpie-${name}=${value}; path=/; max-age=31536000; samesite=lax`;
}

on("click", "[data-lang]", (button) => {
  prefer("lang", button.dataset.lang);
  location.reload();
});
on("click", "[data-switch-theme]", () => {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === "dark" ? "light" : "dark";
  prefer("theme", dataset.theme);
});
on("click", "[data-unfold]", (button) => {
  const names = button.closest(".folded");
  names.dataset.unfolded = "";
  $("input", names).focus();
});
// Unticking the secrets must take them off the sheet before it is printed.
on("change", "[data-sends]", ({ form }) => form.requestSubmit());
on("input", "[data-blanks]", ({ validity, value }) => {
  if (validity.valid) $("#blanks").replaceChildren(...Array.from({ length: value }, () => copyOf("blank")));
});
on("click", "[data-print]", () => print());
on("click", "[data-copy]", async (button) => {
  const text = $("textarea", button.closest(".document"));
  text.select();
  // Over a LAN there is no secure context, and so no clipboard object.
  await (navigator.clipboard?.writeText(text.value) ?? Promise.reject())
    .catch(() => document.execCommand("copy"));
  button.dataset.label ??= button.textContent;
  button.textContent = button.dataset.copy;
  setTimeout(() => (button.textContent = button.dataset.label), 2_000);
});
/** What is marked as published is what was copied, whatever is played meanwhile. */
function noteCopied(source) {
  const post = source.closest("[data-post]");
  call("copied", { method: "POST", body: new URLSearchParams({ last: post.dataset.post }) });
  $("[data-behind]", post)?.remove();
  $("[data-marks]", post)?.setAttribute("value", `published ${post.dataset.post}`);
}
on("click", "[data-post] [data-copy]", noteCopied);
on("copy", "[data-post] textarea", noteCopied);
on("dragstart", "[data-post] textarea", noteCopied);
on("click", "[data-save]", (button) => {
  const { value } = $("textarea", button.closest(".document"));
  // Without this mark a spreadsheet misreads accents.
  const mark = button.dataset.save.endsWith(".csv") ? "\ufeff" : "";
  const href = URL.createObjectURL(new Blob([mark + value]));
  Object.assign(document.createElement("a"), { href, download: button.dataset.save }).click();
});

addEventListener("hashchange", enter);
enter();
start(document);
$(".manual .here")?.scrollIntoView();
$(".top [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
if ("live" in document.body.dataset) listen();
document.documentElement.dataset.ready = "";
