// From a tap to a move: selecting, confirming, playing at once, and guarding against a second tap.

import { afterUpdate } from "../updates.js";
import { launch, shake } from "./motion.js";
import { all, facts, game, one, pace, send, watch } from "./page.js";

const DOUBLE_TAP = 400;
const PLAYABLE = "#hand :is(.legal, .revoke)";
const confirm = one("#confirm");
const selected = () => all(":is(#hand, #ask) [aria-pressed=true]");

let recall = null;
let guardUntil = 0;
let forcedTimer;

function enableHand(enabled) {
  for (const card of all(PLAYABLE)) card.ariaDisabled = enabled ? null : "true";
}

function showConfirm() {
  const chosen = selected();
  confirm.disabled = chosen.length !== (chosen[0]?.matches(".give") ? 2 : 1);
  confirm.classList.toggle("revoking", Boolean(chosen[0]?.matches(".revoke")));
}

export function clear() {
  for (const each of selected()) each.ariaPressed = null;
  showConfirm();
}

export function select(button) {
  const giving = button.matches(".give");
  if (!giving) clear();
  else if (!button.ariaPressed && selected().length === 2) selected()[0].ariaPressed = null;
  if (!button.ariaDisabled) button.ariaPressed = giving && button.ariaPressed ? null : "true";
  showConfirm();
}

function move(button, argument = button.value) {
  const verb = button.dataset.action;
  clear();
  if (verb === "play") {
    recall = launch(button);
    enableHand(false);
  }
  if (button.closest(".foot")) guardUntil = performance.now() + DOUBLE_TAP;
  send(verb, verb === "cut" ? one("#cut-at").value : argument);
}

function confirmSelection() {
  const chosen = selected();
  move(chosen[0], chosen.map((each) => each.value).join(" "));
}

game.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-action]");
  if (!button || button.form || button.closest("[hx-get], [hx-post], #between")) return;
  const careful = button.matches("[data-confirms] *") && !button.ariaPressed;
  if (button.ariaDisabled) {
    if (button.matches(".illegal")) [button.firstChild, one("#status")].forEach(shake);
  } else if (button === confirm) confirmSelection();
  else if (careful || button.matches(".give, .revoke")) select(button);
  else move(button);
});

// Any word about the hand, or a refusal, is the answer to a card in flight.
function settle() {
  recall?.();
  recall = null;
  const wait = one("#hand[data-leads]") ? guardUntil - performance.now() : 0;
  enableHand(wait <= 0);
  if (wait > 0) setTimeout(() => recall || settle(), wait + 1);
}

afterUpdate(({ detail }) => {
  if (!detail.message || /id="(hand|refusal)"/.test(detail.message)) settle();
  showConfirm();
});
document.addEventListener("htmx:afterRequest", ({ detail }) => detail.successful || settle());

watch(() => facts().prompt, clear);

// As long as a free choice takes, so that the others cannot tell that there was none.
watch(() => one("#hand[data-forced]") && facts().prompt, (forced) => {
  clearTimeout(forcedTimer);
  const delay = Math.max(DOUBLE_TAP + 50, (900 + Math.random() * 1500) * pace);
  if (forced) forcedTimer = setTimeout(() => recall || move(one(PLAYABLE)), delay);
});
