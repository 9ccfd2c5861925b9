// `data-opens="id"` opens that <dialog>. `data-closes`, Escape or a tap outside closes it.

import { guard } from "./guard.js";

const DOUBLE_TAP = 400;

let pressedOn = null;
let openedAt = 0;

document.addEventListener("pointerdown", (event) => {
  pressedOn = event.target;
});

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-opens]:not([aria-disabled=true])");
  if (opener || target.closest("[data-closes]")) target.closest("dialog")?.close();
  const dialog = document.getElementById(opener?.dataset.opens);
  if (dialog) {
    dialog.showModal();
    guard(dialog.querySelectorAll(".danger, [data-action]"));
    openedAt = performance.now();
    // A press on the backdrop lands on the dialog itself; a drag that merely ends there does not count.
  } else if (target === pressedOn && target.matches("dialog.dialog") && performance.now() - openedAt > DOUBLE_TAP) target.close();
});
