// The deck under a finger. Only the kind and amount of mixing is sent: where the cards lie is show.

import { facts, myTurn, one, pace, send, watch } from "./page.js";

const WASH_EVERY = 250;
const STROKES_ACROSS = 5;
const MOST_STROKES = 4;
const deck = one("#deck");
const cards = Array.from({ length: 32 }, () => {
  const element = deck.appendChild(document.createElement("i"));
  element.className = "back";
  return { element, x: 0, y: 0 };
});
const noise = (size = 1) => (Math.random() * 2 - 1) * size;
const clamp = (value) => Math.max(-1, Math.min(1, value));

let steps = [];
let scattered = false;
let drag = null;

function lay(card, x, y, turn = 0, wait = 0) {
  Object.assign(card, { x: clamp(x), y: clamp(y) });
  for (const [name, value] of Object.entries({ x: card.x, y: card.y, turn, wait })) {
    card.element.style.setProperty(`--${name}`, value);
  }
}

// Each layout says where card n lies. They follow one another a moment apart.
function show(...layouts) {
  steps.forEach(clearTimeout);
  scattered = layouts[0] === scatter;
  steps = layouts.map((layout, step) => setTimeout(() => cards.forEach((card, n) => lay(card, ...layout(n))), step * 240));
}

const scatter = () => [noise(), noise(), noise(90)];
const stack = (n) => [0, -n / 300];
const packet = (n) => [n > 9 && n < 22 ? 0.55 : -0.1, -n / 300];
const halves = (n) => (n % 2 ? [0.45, -n / 300, -25] : [-0.45, -n / 300, 25]);
const riffled = (n) => [0, -n / 300, 0, n * 10];
const ribbon = (place) => (n) => [n / 18 - (n < place ? 0.95 : 0.8), n < place ? -0.35 : 0.1];
const cutAt = () => Number(one("#cut-at")?.value ?? 0);

function stir(x, y, byX, byY) {
  if (!scattered) return show(scatter);
  for (const card of cards) {
    if (Math.hypot(card.x - x, card.y - y) > 0.5) continue;
    const inward = (at) => (Math.abs(at) > 0.95 ? -at * Math.random() * 0.6 : 0);
    lay(card, card.x + byX + noise(0.12) + inward(card.x), card.y + byY + noise(0.12) + inward(card.y), noise(90));
  }
}

function point({ clientX, clientY }) {
  const { x, y, width, height } = deck.getBoundingClientRect();
  return { x: ((clientX - x) / width) * 2 - 1, y: ((clientY - y) / height) * 2 - 1 };
}

function sendWash() {
  const strokes = Math.min(MOST_STROKES, Math.round((drag.unsent * STROKES_ACROSS) / 2));
  if (!strokes) return;
  Object.assign(drag, { unsent: 0, sentAt: performance.now() });
  send("wash", strokes);
}

deck.addEventListener("pointerdown", (event) => {
  if (!myTurn() || !event.isPrimary) return;
  deck.setPointerCapture(event.pointerId);
  drag = { ...point(event), prompt: facts().prompt, far: 0, unsent: 0, sentAt: performance.now() };
});

deck.addEventListener("pointermove", (event) => {
  if (drag?.prompt !== facts().prompt || !event.isPrimary) return;
  const { x, y } = point(event);
  const [byX, byY] = [x - drag.x, y - drag.y];
  const length = Math.hypot(byX, byY);
  Object.assign(drag, { x, y, far: drag.far + length, unsent: drag.unsent + length });
  if (one("#cut-at")) {
    one("#cut-at").value = Math.round(16 + x * 18);
    show(ribbon(cutAt()));
  } else if (drag.far > 0.1) {
    stir(x, y, byX, byY);
    if (performance.now() - drag.sentAt >= WASH_EVERY) sendWash();
  }
});

deck.addEventListener("pointerup", () => {
  if (drag?.prompt !== facts().prompt) return;
  if (one("#cut")) drag.far > 0.1 && one("#cut").click();
  else if (drag.far > 0.1) sendWash();
  else one("#chop")?.click();
  drag = null;
});
deck.addEventListener("pointercancel", () => (drag = null));
// Chromium takes a quick drag for a fling, and would spend the next tap on stopping it.
deck.addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });

document.addEventListener("input", ({ target }) => target.id === "cut-at" && show(ribbon(cutAt())));

watch(() => `${facts().deal} ${facts().phase}`, (now, was) => {
  if (facts().phase === "shuffle") show(scatter);
  else if (facts().phase === "cut") show(ribbon(cutAt()));
  else if (was?.endsWith("cut")) {
    show(halves, stack);
    deck.classList.add("closing");
    setTimeout(() => deck.classList.remove("closing"), 700 * pace());
  }
});

// Everyone sees each gesture, as the server reports it.
watch(() => one("#mixer")?.dataset.gestures, () => {
  const { gesture } = one("#mixer").dataset;
  if (gesture === "chop") show(packet, stack);
  if (gesture === "riffle") show(halves, riffled);
  if (gesture === "wash" && !drag) for (let n = 0; n < 3; n++) stir(noise(), noise(), noise(0.4), noise(0.4));
});
