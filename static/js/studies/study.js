// Brings the verdict into focus, and says when a move did not reach the server.

import { one, watch } from "../board/page.js";

const unsent = one("#unsent");

watch(() => one("#verdict").dataset.solved, (over) => over && one("#verdict").focus());

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  unsent.textContent = detail.successful ? "" : unsent.dataset.failed;
});
