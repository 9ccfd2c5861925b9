// Counts down to a `data-until`, by the server's clock: a phone's own may be far out.

import { serverTime } from "../socket.js";

let ticker;

function tick() {
  clearTimeout(ticker);
  const counter = document.querySelector("[data-until]");
  if (!counter) return;
  const left = Date.parse(counter.dataset.until) - serverTime();
  const seconds = Math.max(0, Math.ceil(left / 1000));
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  counter.textContent = seconds > 99 ? clock : seconds;
  ticker = setTimeout(tick, 250);
}

document.addEventListener("htmx:wsAfterMessage", tick);
tick();
