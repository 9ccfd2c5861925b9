// Every request that fails says so and leaves the page as it was, with whatever was typed.
// A script with something to take back listens for `failed`, which rises from the sender.

import { reachable } from "./line.js";
import { dismiss, explain, reasons } from "./trouble.js";

const PATIENCE = 8000;
const TRUSTED_FOR = 10000;
const now = () => performance.now();

let heardAt = now();
let failing = false;
let typedIn, pressed, checking, checked;

export function fail(sender, reason = reasons.unsent) {
  failing = true;
  sender.dispatchEvent(new Event("failed", { bubbles: true }));
  explain(reason);
}

function heard() {
  heardAt = now();
  if (failing) dismiss();
  failing = false;
}

htmx.config.timeout = PATIENCE * 3;
for (const name of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(name, ({ target, detail }) => {
    // A banner that looks after itself was asked nothing by the player.
    if (target.matches(".banner, [role=status]")) return;
    const { status } = detail.xhr;
    if (status) fail(target, status >= 500 || status === 429 ? reasons.busy : reasons.refused);
    else fail(target);
  });
}
document.addEventListener("htmx:afterRequest", ({ detail }) => detail.successful && heard());

// An ordinary form that fails gives the browser's own error page. So when the line is in doubt, or
// somebody has been typing for a while, it is tried first. That costs a round trip.
document.addEventListener("input", ({ target }) => (typedIn = target.form));
document.addEventListener("click", ({ target }) => (pressed = target.closest("button")));
document.addEventListener("submit", async (event) => {
  const form = event.target;
  const lost = failing || !navigator.onLine || document.querySelector("#connection:not([hidden])");
  if (event.defaultPrevented || checked || !(lost || (form === typedIn && now() - heardAt > TRUSTED_FOR))) return;
  event.preventDefault();
  if (checking) return;
  const button = pressed?.form === form ? pressed : undefined;
  checking = button ?? form;
  checking.setAttribute("aria-busy", "true");
  checked = await reachable(PATIENCE);
  checking.removeAttribute("aria-busy");
  if (checked) {
    heard();
    form.requestSubmit(button);
  } else fail(form);
  checking = checked = null;
});

// A form that saves itself must not go on saying "Saved".
document.addEventListener("htmx:beforeRequest", ({ target }) => target.querySelector(":scope > .saved")?.replaceChildren());
