// Counts down to a `data-until`, by the server's clock: a phone's own may be far out.

import { serverTime } from "../socket.js";

let ticker;

function tick() {
  clearTimeout(ticker);
  const counter = document.querySelector("[data-until]");
  if (!counter) return;
  const left = Date.parse(counter.dataset.until) - serverTime();
  const seconds = Math.max(0, Math.ceil(left / 1000));
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((each) => String(Math.floor(each)).padStart(2, "0"));
  const clock = parts.join(":").replace(/^0(0:0?)?/, "");
  counter.textContent = seconds > 99 ? clock : seconds;
  ticker = setTimeout(tick, 250);
}

document.addEventListener("htmx:wsAfterMessage", tick);
tick();
