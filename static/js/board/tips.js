// A tip is shown once, however many matches a newcomer begins.

import { afterUpdate } from "../updates.js";
import { all, game } from "./page.js";

const key = (tip) => `tip.1.${game.dataset.viewer}.${tip}`;

let showing = [];

function look() {
  const tips = all("[data-tip]");
  const names = tips.map((each) => each.dataset.tip);
  try {
    for (const name of showing) if (!names.includes(name)) localStorage[key(name)] = "seen";
    for (const each of tips) if (localStorage[key(each.dataset.tip)]) each.replaceChildren();
  } catch {
    // With storage switched off, the tips last until the first match is finished.
  }
  showing = names;
}

afterUpdate(look);
look();
