// Cards move from where they were to where an update puts them.

import { afterUpdate, beforeUpdate } from "../updates.js";
import { all, calm, facts, game, one, pace } from "./page.js";

const CARDS = "#trick [data-card], .ahead-of-server [data-card], #hand [data-card], .spread [data-card]";
const trickHold = () => 1800 * pace();
const live = game.matches(".live");
const picture = (card) => card.querySelector(".card") ?? card;
const box = (element) => element.getBoundingClientRect();
const spot = (card) => `${card.dataset.card} ${card.offsetLeft} ${card.offsetTop}`;
const trickCards = () => all("#trick [data-card]").map((card) => card.dataset.card).join();

let before = null;
let finished = null;

// An animation's transform replaces the one that the styles give.
function atRest(element) {
  const { transform } = getComputedStyle(element);
  return transform === "none" ? "" : transform;
}

function offset(from, to) {
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  return `translate(${x}px, ${y}px) scale(${Math.min(from.width / to.width, 1.5)})`;
}

// It begins a frame into its way, so that the very next frame shows it moving.
function arrive(element, from, { delay = -16, duration = 240, opacity = 1 } = {}) {
  const start = { transform: `${offset(from, box(element))} ${atRest(element)}`, opacity };
  element.animate([start, {}], { delay, duration, easing: "ease-out", fill: "backwards" });
}

// The winner may lead at once, so a copy of the finished trick waits aside for its time.
function setAside() {
  const left = finished ? finished.until - performance.now() : 0;
  if (left > 0) {
    const { copy } = finished;
    one("#trick").before(copy);
    setTimeout(() => copy.remove(), left);
  }
  finished = null;
}

function holdFinishedTrick() {
  const taken = one("#trick [data-taken]");
  if (facts().deal !== before.deal) {
    finished = null;
    for (const copy of all(".aside")) copy.remove();
  } else if (trickCards() !== before.trick) {
    setAside();
    if (!taken) return;
    for (const sweep of one("#trick").getAnimations({ subtree: true })) sweep.currentTime = 0;
    const copy = one("#trick").cloneNode(true);
    for (const each of [copy, ...copy.children]) each.removeAttribute("id");
    copy.className = "trick aside";
    copy.dataset.taken = taken.dataset.taken;
    finished = { copy, until: performance.now() + trickHold() };
  }
}

// A tapped card goes to the cloth before the server has answered. Returns what ends that: the
// server has drawn the hand again, or else the card goes back into it.
export function launch(button) {
  const [hand, next] = [button.parentElement, button.nextSibling];
  const focused = button === document.activeElement;
  const trick = Object.assign(document.createElement("div"), { className: "trick ahead-of-server" });
  const played = trick.appendChild(Object.assign(document.createElement("div"), { className: "played south" }));
  played.appendChild(picture(button).cloneNode(true)).dataset.card = button.dataset.card;
  for (const each of finished ? all("#trick [data-taken]") : []) each.hidden = true;
  setAside();
  rearrange(() => {
    button.remove();
    one("#trick").after(trick);
  });
  return (redrawn) => {
    if (redrawn) return trick.remove();
    rearrange(() => {
      trick.remove();
      hand.insertBefore(button, next);
    });
    if (focused && document.activeElement === document.body) button.focus();
  };
}

function rearrange(change) {
  remember();
  change();
  if (!calm.matches) moveCards();
  before = null;
}

export function shake(element) {
  if (!calm.matches) element.animate({ transform: [0, -6, 6, -4, 0].map((x) => `translateX(${x}px) ${atRest(element)}`) }, 260);
}

function remember() {
  before = {
    deal: facts().deal,
    trick: trickCards(),
    boxes: new Map(all(CARDS).map((card) => [card.dataset.card, box(picture(card))])),
    known: new Set(all(`${CARDS}, .backs .back, .scores .won`)),
    spots: new Map(all(CARDS).map((card) => [card, spot(card)])),
  };
}

beforeUpdate(remember);
afterUpdate(() => {
  if (!before) return;
  if (live) holdFinishedTrick();
  if (!calm.matches) moveCards();
  before = null;
});

function moveCards() {
  const source = box(one(".stock") ?? one("#deck"));
  const centre = new DOMRect(source.x + source.width / 2, source.y + source.height / 2, 20, 20);
  const deal = (element, order) => {
    arrive(element, centre, { delay: order * 45 * pace(), duration: 300 * pace(), opacity: 0 });
  };
  let dealt = 0;
  for (const card of all(CARDS)) {
    const was = before.boxes.get(card.dataset.card);
    const place = card.closest(".played")?.classList[1];
    if (before.spots.get(card) === spot(card)) continue;
    if (was) arrive(picture(card), was);
    else if (place) arrive(card, box(one(`.seat.${place}`)), { opacity: 0.3 });
    else deal(picture(card), dealt++);
  }
  all(".backs .back").filter((back) => !before.known.has(back)).forEach(deal);
  all(".scores .won").filter((token) => !before.known.has(token)).forEach((token, order) => {
    arrive(token, centre, { delay: trickHold() + order * 160 * pace(), duration: 650, opacity: 0 });
  });
}
