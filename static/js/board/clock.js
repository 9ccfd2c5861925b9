// Counts the turn clock down.

import { serverTime } from "../socket.js";
import { say } from "./narration.js";
import { facts, game, myTurn, one, watch } from "./page.js";

const WARN_AT = 8;
const table = one(".table");

let ticker;

function tick() {
  const { due, allowed } = facts();
  const left = Math.min(allowed, Math.max(0, (due - serverTime()) / 1000));
  const timed = left <= WARN_AT ? "low" : "on";
  if (timed === "low" && table.dataset.timed !== timed && myTurn()) say(game.dataset.hurry);
  table.dataset.timed = timed;
  for (const seat of table.querySelectorAll(".seat")) {
    seat.style.setProperty("--seconds", Math.ceil(left));
    seat.style.setProperty("--left", `${(left / allowed) * 100}%`);
  }
}

watch(() => facts().due, (due) => {
  clearInterval(ticker);
  delete table.dataset.timed;
  for (const seat of table.querySelectorAll(".seat")) seat.style.removeProperty("--left");
  if (!due) return;
  ticker = setInterval(tick, 250);
  tick();
});
