// A key presses the control that names it in `data-key`. Digits and arrows pick among choices.

import { afterUpdate } from "../updates.js";
import { clear, select } from "./moves.js";
import { all, one } from "./page.js";

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const TYPING = "input:not([type=range]), textarea, select, dialog";
const choices = () => all(one("#ask .choices") ? "#ask .choices button" : "#hand button");

let byKeys = false;
let asked;

function pick(button) {
  button?.focus();
  if (button) select(button);
  return button;
}

function step(by) {
  const [cut, among] = [one("#cut-at"), choices()];
  if (cut) return cut.focus();
  const at = among.indexOf(document.activeElement);
  const next = at < 0 ? among.find((each) => !each.matches("[aria-disabled]")) ?? among[0] : among[(at + by + among.length) % among.length];
  if (!next?.matches(".give") && one("[aria-pressed=true]:is(#hand *, #ask *)")) return pick(next);
  next?.focus();
  return next;
}

function press(key) {
  const control = all("[data-key]").find((each) => each.dataset.key.split(" ").includes(key) && !each.disabled);
  control?.click();
  return control;
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (target.closest(TYPING) || event.altKey) return;
  byKeys = true;
  let handled;
  // A key held down must not play the next card too.
  if (event.repeat && key === "Enter") handled = true;
  else if (event.ctrlKey || event.metaKey) handled = key === "z" && press("u");
  else if (key === "Escape") clear();
  else if (/^\d$/.test(key)) handled = pick(choices()[(Number(key) + 9) % 10]);
  else handled = press(key.length > 1 ? key : key.toLowerCase()) || (key in STEPS && step(STEPS[key]));
  if (handled) event.preventDefault();
});
document.addEventListener("pointerdown", () => (byKeys = false));

// When the control in focus has gone, or a question has come, the focus goes to what must be decided.
function refocus() {
  const [focused, question] = [document.activeElement, one("#ask button")];
  if (byKeys && (focused === document.body || (question && focused.closest("#hand") && question !== asked))) {
    (one("#ask button, #mixer button, button#next-deal, button#tap") ?? one("#hand :is(.legal, .give)"))?.focus();
  }
  if (!question || document.activeElement === question) asked = question;
}

afterUpdate(refocus);
// A question that waits for the trick to be seen is hidden at first, and cannot take the focus.
document.addEventListener("animationend", refocus);
