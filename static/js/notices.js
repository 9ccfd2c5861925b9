// The banners at the top of a page. A dismissed site notice stays away until its words change.

import { afterUpdate } from "./updates.js";

function settle() {
  const notice = document.querySelector("[data-notice]");
  if (notice && document.cookie.includes(`dismissed=${notice.dataset.notice}`)) notice.remove();
  document.querySelector(`.banner[data-leads-to="${location.pathname}"]:not([hidden]) button`)?.click();
  const offer = document.querySelector("[data-between-play]");
  if (!offer) return;
  const playing = Boolean(document.querySelector('[data-phase]:not([data-phase="finished"], [data-phase="waiting"])'));
  if (playing && "shown" in offer.dataset) offer.remove();
  offer.hidden = playing;
  if (!playing) offer.dataset.shown = "";
}

document.addEventListener("click", ({ target }) => {
  const banner = target.closest("[data-dismisses]")?.closest(".banner");
  if (!banner) return;
  banner.hidden = true;
  const { notice } = banner.dataset;
  if (notice) document.cookie = `dismissed=${notice}; path=/; max-age=${30 * 24 * 60 * 60}; samesite=lax`;
});

afterUpdate(settle);
settle();
