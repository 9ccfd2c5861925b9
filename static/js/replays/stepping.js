// Every way of moving through a replay sets the transport's two fields, and htmx fetches that position.

import { mark } from "../board/layout.js";

const PAUSE = { usual: 1000, trickTaken: 1700, paper: 3000 };
const form = document.getElementById("transport");
const { at, seat } = form.elements;
const steps = [...form.querySelectorAll("[data-step]")];
const autoplay = form.querySelector("[data-action=autoplay]");
const share = document.getElementById("share");
const atTheEnd = () => at.value === at.max;

let timer;
let shown = [at.value, seat.value];

const query = (position) => new URLSearchParams(seat.value ? { at: position, seat: seat.value } : { at: position });

function point(position) {
  at.value = position;
  share.dataset.shares = new URL(`?${query(at.value)}`, share.dataset.shares);
  for (const step of steps) {
    const to = Math.max(0, Math.min(at.max, at.valueAsNumber + Number(step.dataset.step)));
    step.search = query(to);
    step.setAttribute("aria-disabled", to === at.valueAsNumber);
  }
}

function go(position = at.value) {
  point(position);
  htmx.trigger(form, "moved");
}

function play(on) {
  clearTimeout(timer);
  autoplay.setAttribute("aria-pressed", on);
  if (on) go(atTheEnd() ? 0 : at.valueAsNumber + 1);
}

function pause() {
  if (document.querySelector("#ask.paper, .coaching .sign:not(.sound)")) return PAUSE.paper;
  return document.querySelector("#trick [data-taken]") ? PAUSE.trickTaken : PAUSE.usual;
}

const playing = () => autoplay.getAttribute("aria-pressed") === "true";

autoplay.addEventListener("click", () => play(!playing()));

form.addEventListener("input", () => {
  play(false);
  go();
});

form.addEventListener("htmx:configRequest", ({ detail }) => {
  if (!seat.value) detail.formData.delete("seat");
});

form.addEventListener("htmx:afterRequest", ({ detail }) => {
  const sent = detail.requestConfig.formData;
  if (detail.successful) shown = [sent.get("at"), sent.get("seat") ?? ""];
  clearTimeout(timer);
  if (!detail.successful || atTheEnd()) play(false);
  else if (playing()) timer = setTimeout(() => go(at.valueAsNumber + 1), pause());
});

// The slider must not say what the board does not show.
form.addEventListener("failed", () => {
  seat.value = shown[1];
  point(shown[0]);
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='?at='], a[data-step]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const wanted = new URLSearchParams(link.search);
  seat.value = wanted.get("seat") ?? "";
  play(false);
  go(wanted.get("at"));
});

// The board's keys stand back inside a dialog, but a docked one is only a part of the page.
document.addEventListener("keydown", ({ key, target }) => {
  if (target.closest(".dock dialog:not([open])")) form.querySelector(`[data-key~="${CSS.escape(key)}"][data-step]`)?.click();
});

// A review that has just been finished may have something to say about the position on show.
document.addEventListener("htmx:oobAfterSwap", ({ detail }) => {
  if (detail.target.id === "marks") go();
});

mark("reviewed", "[data-coached]");

const review = document.querySelector("dialog[data-wanted]");
if (review && !review.offsetParent) review.showModal();
