// Names the one preference that was changed, so that this tab's copy of the others is not saved.

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.elt.matches("[data-preferences]")) detail.parameters.changed = detail.triggeringEvent.target.name;
});
