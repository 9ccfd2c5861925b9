// faces.css fetches the whole deck, once everything that the page needs first has come.

import { game } from "./page.js";

addEventListener("load", () => game.classList.add("loaded"));
