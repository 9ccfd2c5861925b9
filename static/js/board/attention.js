// The tab's title and a vibration say that it is your turn, or that something else wants you.

import { facts, myTurn, one, watch } from "./page.js";

const title = document.title;
const wanted = () => one("[data-urgent]") ?? (myTurn() ? one("#status b") : null);

watch(() => wanted()?.textContent, (call) => (document.title = call ? `● ${call} · ${title}` : title));
watch(() => wanted() && facts().prompt, (prompt) => {
  if (prompt && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
});
