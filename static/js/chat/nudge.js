// Offers a nudge once another person's turn has dragged, and makes one felt by whoever is awaited.

import { remark } from "../board/layout.js";
import { shake } from "../board/motion.js";
import { all, facts, myTurn, one, watch } from "../board/page.js";
import { play } from "../board/sound.js";

const PATIENCE = 5000;
const BETWEEN_NUDGES = 31000;
const button = one("#nudge");

let timer;
let quietUntil = 0;

function awaitsAPerson() {
  const { seat, turn = "" } = facts();
  const speaks = ["full", "phrases"].includes(one("#chat-standing").dataset.voice);
  const plates = turn.split(" ").filter(Boolean).flatMap((place) => all(`.cloth .seat.${place} .plate`));
  const person = plates.some((plate) => plate.querySelector("[data-person]") && !plate.querySelector("[data-absence]"));
  return seat !== undefined && speaks && person && !myTurn() && !one("#pause.strip");
}

function offer(offered) {
  button.hidden = button.disabled = !offered;
  remark();
}

function offerLater(waiting) {
  clearTimeout(timer);
  offer(false);
  const wait = Math.max(PATIENCE, quietUntil - performance.now());
  if (waiting) timer = setTimeout(offer, wait, true);
}

watch(() => awaitsAPerson() && facts().prompt, offerLater);

button.addEventListener("click", () => {
  quietUntil = performance.now() + BETWEEN_NUDGES;
  offerLater(true);
});

// It is a bubble only for its sender and for whoever is awaited.
document.addEventListener("said", (event) => {
  const { nudge, mine } = event.target.dataset;
  if (nudge === undefined || mine) return;
  if (!myTurn()) return event.preventDefault();
  play("nudge");
  shake(one("#status"));
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([80, 60, 80]);
});
