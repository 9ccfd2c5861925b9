// On a slow line a page shows before its scripts have come, and a button would then do nothing,
// or send its form as a page load. This script alone blocks, to keep that press until they have.
{
  let pressed;
  const hold = (event) => {
    const button = event.target.closest("button");
    if (!button || (button.form && !button.form.matches("[ws-send]"))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    pressed = button;
  };
  addEventListener("click", hold, true);
  addEventListener("DOMContentLoaded", () => {
    removeEventListener("click", hold, true);
    pressed?.click();
  });
}
