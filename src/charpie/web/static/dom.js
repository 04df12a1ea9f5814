export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

/** A phone's layout, as in `pages.css`. */
export const narrow = matchMedia("(max-width: 899px)");

/** Handle an event on whatever matches the selector, now or later. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

/** The server's HTML, which it has escaped. */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export const copyOf = (id) => $(`#${id}`).content.cloneNode(true);

/** A node is only ever turned into one of its own kind, so that typed text stays in its field. */
function kindOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  return [node.nodeName, node.dataset.key, node.getAttribute("name"), node.matches(FILLED_BY_SCRIPT)].join();
}

// What the reader has done to an element, of which the server knows nothing.
const OWN_ATTRIBUTES = ["open", "aria-busy", "data-held", "data-touched", "data-unfolded"];
const FILLED_BY_SCRIPT = "[data-result], [data-preview], [data-kept]";

on("change", "fieldset, select", (group) => (group.dataset.touched = ""));

/** Make `old` hold what `fresh` does, keeping focus, ticks, typed text and open details. */
export function morph(old, fresh) {
  const unused = new Map();
  for (const node of old.childNodes) {
    if (!unused.has(kindOf(node))) unused.set(kindOf(node), []);
    unused.get(kindOf(node)).push(node);
  }
  const wanted = [...fresh.childNodes].map((node) => {
    const kept = unused.get(kindOf(node))?.shift();
    if (kept && !kept.isEqualNode(node)) update(kept, node);
    return kept ?? node;
  });
  for (const node of [...unused.values()].flat()) node.remove();
  // Moving a node would take the focus from it, so only text is moved out of the way.
  wanted.forEach((node, index) => {
    while (node.nodeType === Node.ELEMENT_NODE && node.parentNode === old
      && old.childNodes[index].nodeType === Node.TEXT_NODE) old.childNodes[index].remove();
    if (old.childNodes[index] !== node) old.insertBefore(node, old.childNodes[index] ?? null);
  });
}

function update(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.matches(FILLED_BY_SCRIPT)) return;
  const kept = old.closest("[data-touched]") ? [...OWN_ATTRIBUTES, "checked", "selected"] : OWN_ATTRIBUTES;
  for (const name of old.getAttributeNames()) {
    if (!kept.includes(name) && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) if (!kept.includes(name)) old.setAttribute(name, value);
  morph(old, fresh);
}
