// Keeps the screen on during a match, where the browser allows it.

import { facts, watch } from "./page.js";

const playing = () => !["waiting", "finished"].includes(facts().phase);

let asked = Promise.resolve();
let lock;

async function renew() {
  if (!playing()) await lock?.release();
  // A browser refuses when its battery is low, and Safari until the page has been touched.
  else if (!document.hidden && lock?.released !== false) lock = await navigator.wakeLock?.request("screen");
}

const look = () => (asked = asked.then(renew).catch(() => {}));

watch(playing, look);
// The lock is lost whenever the page is hidden.
for (const name of ["visibilitychange", "click"]) document.addEventListener(name, look);
