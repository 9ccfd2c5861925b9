// At a table, a card that may not be played only shakes. In a lesson it is explained.

import "../board/board.js";
import { game, send } from "../board/page.js";

game.addEventListener("click", ({ target }) => {
  const card = target.closest("#hand .illegal");
  if (card) send("play", card.value);
});
