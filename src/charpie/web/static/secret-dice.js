// A player's answer makes Charpie roll whatever is secret and unanswered. So the server is told
// what the GM types for those rolls, key by key, and it is sent for good when its box is left.
import { $$, on } from "./dom.js";
import { call, toast } from "./panel.js";

const BOXES = "#asks [data-secret]";
// After this long without a key, a text is taken for the whole die.
const PAUSE = 1_500;
// One request at a time, or an older text could arrive last.
let queue = Promise.resolve();
let pause;

const keyOf = (box) => box.previousElementSibling.value;

function send(url, boxes, more = []) {
  const pairs = boxes.flatMap((box) => [["asked", keyOf(box)], ["answer", box.value]]);
  const body = new URLSearchParams([...pairs, ...more]);
  return (queue = queue.then(() => call(url, { method: "POST", body })));
}

async function answer(box) {
  const reply = await send("answers", [box]);
  if (reply?.response.ok) box.value = "";
  // The line waits for a mistyped die until it is mended.
  if (reply) toast(reply.response.ok ? "" : reply.content);
}

on("input", BOXES, (box) => {
  send("typing", $$(BOXES), [["unfinished", keyOf(box)]]);
  clearTimeout(pause);
  pause = setTimeout(() => {
    // The last player has answered meanwhile, and waits for this die.
    const isLast = box.isConnected && !box.matches(BOXES) && !box.form.hasAttribute("aria-busy");
    if (isLast && box.value) answer(box);
    else send("typing", $$(BOXES));
  }, PAUSE);
});
on("focusout", BOXES, async (box, { relatedTarget }) => {
  // A box also loses the focus when its roll has been played and it is taken away.
  await queue;
  if (!box.isConnected || !box.value) return;
  if (relatedTarget?.matches(".asks button") || box.form.hasAttribute("aria-busy")) return;
  answer(box);
});
