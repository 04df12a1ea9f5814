// Draws the cards as large as the window allows without scrolling.
import { $, $$, narrow, on } from "./dom.js";

const SIZES = ["roomy", "wide", "plain", "dense", "densest"];
let size = 0, drawnFor;

const keyOf = (squad) => `${location.pathname} unfolded ${squad.dataset.squad}`;

/** Cards grow again only when the cast or the window changes: they must not move under a finger. */
export function fit() {
  const cards = $("#cards");
  if (!cards) return;
  for (const squad of $$(".squad")) {
    const unfolded = squad.toggleAttribute("data-unfolded", Boolean(sessionStorage.getItem(keyOf(squad))));
    $("[data-fold]", squad).ariaExpanded = unfolded;
  }
  for (const card of $$(".squad .card")) card.toggleAttribute("data-whole", narrow.matches && card.matches(".acting"));
  const now = [$$(".card", cards).length, $$("[data-unfolded]", cards).length, innerWidth, innerHeight].join();
  if (now !== drawnFor) size = 0;
  drawnFor = now;
  cards.dataset.size = SIZES[size];
  while (size < SIZES.length - 1 && cards.scrollHeight > cards.clientHeight + 8) {
    cards.dataset.size = SIZES[++size];
  }
}

on("click", "[data-fold]", (button) => {
  const squad = button.closest(".squad");
  sessionStorage.setItem(keyOf(squad), "unfolded" in squad.dataset ? "" : "yes");
  fit();
});
on("click", "[data-all-urgent]", () => $("#urgent").toggleAttribute("data-unfolded"));
addEventListener("resize", fit);
fit();
