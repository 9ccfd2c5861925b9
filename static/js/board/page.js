// What every behaviour needs from the page: its facts, and a way to move.

import { afterUpdate } from "../updates.js";

export const game = document.getElementById("game");
export const calm = matchMedia("(prefers-reduced-motion: reduce)");
export const one = (selector) => game.querySelector(selector);
export const all = (selector) => [...game.querySelectorAll(selector)];
export const facts = () => one("#marker").dataset;
export const myTurn = () => Boolean(facts().turn?.includes("mine"));

// Calls back now, and whenever an update changes what `read` returns.
export function watch(read, changed) {
  let known;
  const look = () => {
    const [was, now] = [known, read()];
    known = now;
    if (now !== was) changed(now, was);
  };
  afterUpdate(look);
  look();
}

// The site's pace, times the table's.
export const pace = () => (game.dataset.pace ?? 1) * (one("#pace")?.dataset.tempo ?? 1);

watch(pace, (now) => game.style.setProperty("--pace", now));

// The prompt is the one on show at the tap, so a late or repeated move answers nothing.
export function send(verb, argument = "") {
  const form = one("#move");
  for (const [name, value] of Object.entries({ verb, argument, prompt: facts().prompt })) {
    if (form[name]) form[name].value = value ?? "";
  }
  form.requestSubmit();
}
