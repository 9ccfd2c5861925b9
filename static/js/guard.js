// A control that appears just after a press is disabled for a moment, so that it cannot take a
// second tap, or a second Enter, that was meant for the last one.

import { afterUpdate } from "./updates.js";

const GUARD = 500;
const RECENT = 2500;
// Cards come and go at every turn: moves.js says when they need a guard.
const COMMANDS = "button[data-action]:not([data-card]), form[ws-send] button";
const commands = () => [...document.querySelectorAll(COMMANDS)];
const meaning = (button) => `${button.dataset.action ?? button.form.elements.verb?.value} ${button.value}`;
const guarded = new Map();

let pressedAt = -RECENT;
let offered = new Set(commands().map(meaning));

function disable(button) {
  button.setAttribute("aria-disabled", "true");
  button.dataset.guarded = "";
}

function release(button) {
  guarded.delete(button);
  if (!("guarded" in button.dataset)) return;
  button.removeAttribute("aria-disabled");
  delete button.dataset.guarded;
}

export function guard(buttons) {
  if (performance.now() - pressedAt > RECENT) return;
  for (const button of buttons) {
    if (button.matches("[aria-disabled=true]:not([data-guarded])")) continue;
    clearTimeout(guarded.get(button));
    guarded.set(button, setTimeout(release, GUARD, button));
    disable(button);
  }
}

addEventListener(
  "click",
  (event) => {
    if (event.target.closest("[data-guarded]")) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else pressedAt = performance.now();
  },
  true,
);

afterUpdate(() => {
  // A morph takes the attributes away.
  for (const button of guarded.keys()) if (!button.matches("[aria-disabled=true]")) disable(button);
  const now = commands();
  guard(now.filter((button) => !offered.has(meaning(button))));
  offered = new Set(now.map(meaning));
});
