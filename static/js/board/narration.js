// Whatever is marked `data-say` is read out when it changes.

import { afterUpdate } from "../updates.js";
import { all, one } from "./page.js";

const log = one("#narration");
const lines = () => {
  const sources = all("#told, #news [data-say]").concat(all("[data-say]"));
  return new Set(sources.map((each) => each.textContent.trim()));
};

let said = lines();

export function say(line) {
  log.appendChild(document.createElement("p")).textContent = line;
  if (log.children.length > 12) log.firstChild.remove();
}

afterUpdate(() => {
  const now = lines();
  for (const line of now) if (line && !said.has(line)) say(line);
  said = now;
});
