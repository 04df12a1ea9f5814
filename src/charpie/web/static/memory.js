// The choices last made in a form are its next defaults: the same healer, the same target.
import { $, $$ } from "./dom.js";

function memoryKey(form, field) {
  const whose = field.closest("[data-remember]").dataset.remember;
  return [location.pathname, form.elements.verb?.value, field.name, whose].join(" ");
}

export function remember(form) {
  for (const input of $$("[data-remember] input:checked, [data-remember] select", form)) {
    sessionStorage.setItem(memoryKey(form, input), input.value);
  }
}

export function recall(form) {
  for (const group of $$("[data-remember]", form)) {
    const field = $("[name]", group);
    const last = field && sessionStorage.getItem(memoryKey(form, field));
    const option = $$("input:not([data-never-recalled]), option", group).find(({ value }) => value === last);
    if (option && (form.matches("[data-auto]") || group.matches("[data-habit]:not([data-touched])") || !$(":checked", group))) {
      option.checked = option.selected = true;
    }
  }
}
