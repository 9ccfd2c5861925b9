// The host's dialogs.

import { mark } from "../board/layout.js";
import "../lobby/setup.js";

mark("graded", ".result .report");

const [removal, setup, form] = ["removal", "setup", "setup-form"].map((id) => document.getElementById(id));

document.addEventListener("click", ({ target }) => {
  const { removes, name } = target.closest("[data-removes]")?.dataset ?? {};
  if (!removes) return;
  removal.querySelector("[name=argument]").value = removes;
  removal.querySelector("bdi").textContent = name;
});

setup?.addEventListener("saved", () => setup.close());
setup?.addEventListener("failed", () => form.firstChild || setup.close());
setup?.addEventListener("close", () => form.replaceChildren());

// A dialog left open would hide the match that has just begun, or show an ex-host nothing.
document.addEventListener("htmx:wsAfterMessage", () => {
  for (const dialog of document.querySelectorAll("[data-between-matches][open]")) {
    // An edit outlasts the host's role, which may come back; saving it says what stands in the way.
    const needs = { qr: "#between .invite", setup: "#between.between" }[dialog.id] ?? ".chair-menu";
    if (!document.querySelector(needs)) dialog.close();
  }
});
