// From a tap to a move: selecting, confirming, and playing at once.

import { guard } from "../guard.js";
import { afterUpdate } from "../updates.js";
import { remark } from "./layout.js";
import { launch, shake } from "./motion.js";
import { all, facts, game, one, pace, send, watch } from "./page.js";

const SOONEST = 550;
const PLAYABLE = "#hand :is(.legal, .revoke)";
const confirm = one("#confirm");
const selected = () => all(":is(#hand, #ask) [aria-pressed=true]");
const isSet = (button, state) => button.getAttribute(`aria-${state}`) === "true";
const set = (button, state, on) => (on ? button.setAttribute(`aria-${state}`, "true") : button.removeAttribute(`aria-${state}`));

let recall = null;
let forcedTimer;

function enableHand(enabled) {
  for (const card of all(`${PLAYABLE}:not([data-guarded])`)) set(card, "disabled", !enabled);
}

function showConfirm() {
  const chosen = selected();
  confirm.disabled = chosen.length !== (chosen[0]?.matches(".give") ? 2 : 1);
  confirm.classList.toggle("revoking", Boolean(chosen[0]?.matches(".revoke")));
  remark();
}

export function clear() {
  for (const each of selected()) set(each, "pressed", false);
  showConfirm();
}

export function select(button) {
  const giving = button.matches(".give");
  if (!giving) clear();
  else if (!isSet(button, "pressed") && selected().length === 2) set(selected()[0], "pressed", false);
  if (!isSet(button, "disabled")) set(button, "pressed", !(giving && isSet(button, "pressed")));
  showConfirm();
}

function move(button, argument = button.value) {
  const verb = button.dataset.action;
  clear();
  if (verb === "play") {
    recall = launch(button);
    enableHand(false);
  }
  send(verb, verb === "cut" ? one("#cut-at").value : argument);
}

function confirmSelection() {
  const chosen = selected();
  move(chosen[0], chosen.map((each) => each.value).join(" "));
}

game.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-action]");
  if (!button || button.form || button.closest("[hx-get], [hx-post], #between")) return;
  const careful = button.matches("[data-confirms] *") && !isSet(button, "pressed");
  if (isSet(button, "disabled")) {
    if (button.matches(".illegal, .idle")) [button.firstChild, one("#status")].forEach(shake);
  } else if (button === confirm) confirmSelection();
  else if (careful || button.matches(".give, .revoke")) select(button);
  else move(button);
});

// A tap on a deal's score is a tap on the button that goes on from it.
game.addEventListener("click", ({ target }) => {
  if (target.closest(".verdict") && !target.closest("a, button, summary")) one("button#tap, button#next-deal[data-action=next]")?.click();
});

// Any word about the hand, or a refusal, is the answer to a card in flight.
function settle(redrawn) {
  recall?.(redrawn);
  recall = null;
  enableHand(true);
}

afterUpdate(({ detail }) => {
  const news = detail.message ?? detail.xhr?.response ?? "";
  const redrawn = news.includes('id="hand"');
  if (redrawn || news.includes('id="refusal"') || detail.requestConfig?.elt.id === "move") settle(redrawn);
  showConfirm();
});
document.addEventListener("failed", () => settle(false));

watch(() => facts().prompt, clear);
// A player who leads, or must give two cards, may have made the last move too.
watch(() => one("#hand[data-leads], #hand .give") && facts().prompt, (asked) => asked && guard(all("#hand button")));

// As long as a free choice takes, so that the others cannot tell that there was none.
watch(() => one("#hand[data-forced]") && facts().prompt, (forced) => {
  clearTimeout(forcedTimer);
  const delay = Math.max(SOONEST, (900 + Math.random() * 1500) * pace());
  if (forced) forcedTimer = setTimeout(() => recall || move(one(PLAYABLE)), delay);
});
