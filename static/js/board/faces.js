// Fetches the faces ahead of the deal, but not before the socket has had the line to itself.

import { game } from "./page.js";

const faces = new Image();

document.addEventListener("htmx:wsBeforeMessage", () => (faces.src = game.dataset.faces), { once: true });
