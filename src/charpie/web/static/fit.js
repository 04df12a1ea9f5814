// Draws the cards as large as the window allows without scrolling.
import { $, $$ } from "./dom.js";

const SIZES = ["roomy", "wide", "plain", "dense", "densest"];
let size = 0, drawnFor;

/** Cards grow again only when the cast or the window changes: they must not move under a finger. */
export function fit() {
  const cards = $("#cards");
  if (!cards) return;
  const now = `${$$(".card", cards).length} ${innerWidth} ${innerHeight}`;
  if (now !== drawnFor) size = 0;
  drawnFor = now;
  cards.dataset.size = SIZES[size];
  while (size < SIZES.length - 1 && cards.scrollHeight > cards.clientHeight + 8) {
    cards.dataset.size = SIZES[++size];
  }
}

addEventListener("resize", fit);
fit();
