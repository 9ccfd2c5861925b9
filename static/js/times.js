// Shows each `<time data-local>` in the viewer's zone, and tells the server which that is.

import { afterUpdate } from "./updates.js";

const { lang } = document.documentElement;
// Browsers give Sinhala the lunar months' names, which nobody uses for a date.
const date = { day: "numeric", month: lang === "si" ? "numeric" : "short" };
const clock = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
const STYLES = {
  full: { ...date, year: "numeric", ...clock },
  weekday: { ...date, weekday: "short", ...clock },
  day: { ...date, year: "numeric" },
  clock,
};
const formats = {};

function show() {
  for (const time of document.querySelectorAll("time[data-local]")) {
    const style = time.dataset.local;
    formats[style] ??= new Intl.DateTimeFormat([lang === "en" ? "en-GB" : lang, "en-GB"], STYLES[style]);
    const text = formats[style].format(new Date(time.dateTime));
    if (time.textContent !== text) time.textContent = text;
  }
}

document.cookie = `zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}; path=/; max-age=31536000; samesite=lax`;
afterUpdate(show);
show();
