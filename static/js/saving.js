// A form that saves itself says so in its `.saved` line, and must say so too when it could not.

document.addEventListener("htmx:beforeRequest", ({ target }) => {
  target.querySelector(":scope > .saved")?.replaceChildren();
});

document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  const line = target.querySelector(":scope > .saved");
  if (line && !detail.successful) line.textContent = line.dataset.failed;
});
