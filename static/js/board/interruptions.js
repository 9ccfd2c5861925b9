// A dialog gives way when its question has lapsed, or when something else must be answered.

import { all, facts, one, watch } from "./page.js";

const close = (dialogs) => dialogs.forEach((dialog) => dialog.close());

watch(() => one("#accusations button") && facts().deal, () => close(all("#challenging")));
watch(() => facts().phase === "finished", () => close(all("#ending, #leaving, #restarting, #starting-afresh")));
watch(() => Boolean(one("[data-shut=held]")), () => close(all("#leaving, #leaving-held")));
// One in which a report is being written stays.
watch(() => one("[data-urgent]")?.textContent, (urgent) => {
  if (urgent) close(all("dialog[open]").filter((dialog) => !dialog.querySelector("textarea")));
});
