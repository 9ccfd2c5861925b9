// While a form is on its way its button looks busy, and a second tap sends nothing. After a long
// wait it may be sent again: the server acts on it only once (accounts/once.py).
{
  const PATIENCE = 5000;
  let busy;
  const release = () => {
    busy?.removeAttribute("aria-busy");
    busy = null;
  };

  addEventListener("submit", (event) => {
    if (event.defaultPrevented || event.target.getAttribute("method") !== "post") return;
    if (busy) return event.preventDefault();
    busy = event.submitter ?? event.target;
    busy.setAttribute("aria-busy", "true");
    setTimeout(release, PATIENCE);
  });

  // On a page that Back has brought again, a press is a new request and not a repeat.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted && performance.getEntriesByType("navigation")[0]?.type !== "back_forward") return;
    release();
    for (const ticket of document.getElementsByName("once")) ticket.value += Date.now();
  });
}
