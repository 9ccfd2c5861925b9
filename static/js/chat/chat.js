// The drawer, its unread count, and a bubble for each message that has just been said.

import { settle } from "./typing.js";

const BUBBLE_LASTS = 6000;

const [panel, toggle, closer, heard] = ["chat", "chat-toggle", "chat-close", "chat-heard"].map((id) => document.getElementById(id));
const unread = toggle.querySelector(".unread");
const log = () => document.getElementById("chat-log");
const visible = (element) => element.offsetWidth > 0;

let seen = Number(log().dataset.latest ?? 0);
let catchingUp = false;

function count(number) {
  unread.textContent = number;
  unread.hidden = !number;
}

function open(opened) {
  panel.classList.toggle("open", opened);
  toggle.setAttribute("aria-expanded", opened);
  count(0);
}

function meet(...bubbles) {
  const [a, b] = bubbles.map((each) => each.getBoundingClientRect());
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function pop(line) {
  if (!line.dispatchEvent(new Event("said", { bubbles: true, cancelable: true }))) return;
  const { from, place } = line.dataset;
  const seat = [...document.querySelectorAll(`[data-bubble="${from}"], .cloth .seat.${place}`)].find(visible);
  const bubble = Object.assign(document.createElement("p"), { className: "bubble" });
  bubble.setAttribute("aria-hidden", "true");
  bubble.append(line.querySelector(".words").cloneNode(true));
  seat?.querySelector(".bubble")?.remove();
  seat?.append(bubble);
  for (const other of document.querySelectorAll(".bubble")) if (other !== bubble && meet(other, bubble)) other.remove();
  setTimeout(() => bubble.remove(), BUBBLE_LASTS);
  bubble.dataset.of = line.id;
}

document.addEventListener("htmx:wsClose", () => (catchingUp = true));
document.addEventListener("htmx:wsAfterMessage", ({ detail }) => {
  if (!/id="(chat-|refusal)/.test(detail.message)) return;
  const fresh = [...log().children].filter((line) => line.dataset.said > seen);
  const others = fresh.filter((line) => !line.dataset.mine);
  seen = Math.max(seen, log().dataset.latest);
  // A hidden message, or a muted player's, takes its bubble with it.
  for (const bubble of document.querySelectorAll(".bubble")) document.getElementById(bubble.dataset.of) ?? bubble.remove();
  if (!catchingUp) fresh.forEach(pop);
  if (!visible(panel)) count(Math.min(99, Number(unread.textContent) + others.length));
  if (others.length) heard.textContent = [...others.pop().querySelectorAll(".speaker, .words")].map((part) => part.textContent).join(": ");
  catchingUp = false;
  settle(fresh.filter((line) => line.dataset.mine));
});

toggle.addEventListener("click", () => {
  open(true);
  closer.focus();
});
closer.addEventListener("click", () => {
  open(false);
  toggle.focus();
});
document.getElementById("chat-phrases").addEventListener("htmx:wsConfigSend", () => panel.matches(".open") && closer.click());
panel.addEventListener("keydown", ({ key }) => key === "Escape" && closer.click());
document.addEventListener("pointerdown", ({ target }) => {
  if (panel.matches(".open") && !target.closest("#chat, dialog")) open(false);
});
