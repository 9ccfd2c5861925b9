// `data-opens="id"` opens that <dialog>. `data-closes`, Escape or a tap outside closes it.

let pressedOn = null;

document.addEventListener("pointerdown", (event) => {
  pressedOn = event.target;
});

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-opens]");
  if (opener || target.closest("[data-closes]")) target.closest("dialog")?.close();
  if (opener) document.getElementById(opener.dataset.opens)?.showModal();
  // A press on the backdrop lands on the dialog itself; a drag that merely ends there does not count.
  else if (target === pressedOn && target.matches("dialog.dialog")) target.close();
});
