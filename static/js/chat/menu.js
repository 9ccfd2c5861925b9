// A button with `data-person` opens the menu about that player.

const dialog = document.getElementById("person");

document.addEventListener("click", async ({ target }) => {
  const person = target.closest("[data-person]")?.dataset.person;
  if (!person) return;
  dialog.replaceChildren();
  await htmx.ajax("GET", dialog.dataset.address.replace("/0/", `/${person}/`), dialog).catch(() => {}); // failures.js says so
  if (dialog.firstChild) dialog.showModal();
});
