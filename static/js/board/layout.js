// Tells the styles what newer browsers would find with container units and :has().

import { afterUpdate } from "../updates.js";
import { game, one } from "./page.js";

const LOW_CLOTH = 305;
const LOWEST_CLOTH = 235;
const marks = new Map();

// Gives the game that class while something in it matches the selector.
export function mark(name, selector) {
  marks.set(name, selector);
  remark();
}

export function remark() {
  for (const [name, selector] of marks) game.classList.toggle(name, Boolean(one(selector)));
}

function measure(element, prefix) {
  const { clientWidth: width, clientHeight: height } = element;
  if (!width) return;
  element.style.setProperty(`--${prefix}across`, `${width / 100}px`);
  element.style.setProperty(`--${prefix}down`, `${height / 100}px`);
}

const [cloth, deck] = [one(".cloth"), one("#deck")];

function measureTable() {
  measure(cloth, "");
  measure(deck, "deck-");
  cloth.classList.toggle("low", cloth.clientHeight <= LOW_CLOTH);
  cloth.classList.toggle("lowest", cloth.clientHeight <= LOWEST_CLOTH);
}

mark("three", ".tally progress");
mark("offering", ".offers button:not([hidden])");
mark("pressing", ".status > .btn:enabled");
mark("redealt", "#news-redeal");
mark("tipped", ".tip:not(:empty)");
mark("advised", ".ask .advice:not(:empty)");
afterUpdate(remark);
new ResizeObserver(measureTable).observe(cloth);
measureTable();
