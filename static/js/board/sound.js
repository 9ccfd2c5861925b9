// A few soft tones, made here: there are no sound files to fetch.

import { facts, game, myTurn, one, watch } from "./page.js";

const TUNES = { card: [196], trick: [196, 294], turn: [659, 880], nudge: [880, 659, 880], score: [392, 494, 587], news: [523, 659, 784, 1047] };

let audio;

// Browsers allow sound only after a gesture, and an iPhone needs another each time its screen has
// locked. It calls the old context "interrupted" then, and may never let it resume.
function unlock() {
  const stale = audio?.state === "interrupted";
  if (stale) audio.close();
  if (stale || !audio) audio = new AudioContext();
  if (audio.state !== "running") audio.resume();
}

for (const gesture of ["pointerup", "touchend", "keydown"]) addEventListener(gesture, unlock);

export function play(tune, delay = 0) {
  const wanted = one("[name=sound]")?.checked ?? "sound" in game.dataset;
  if (!wanted || audio?.state !== "running") return;
  TUNES[tune].forEach((frequency, beat) => {
    const at = audio.currentTime + delay + beat * 0.1;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.12, at).exponentialRampToValueAtTime(0.001, at + 0.22);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.25);
  });
}

watch(() => one("#told[data-verb=play]")?.textContent, (told) => told && play(one("#trick [data-taken]") ? "trick" : "card"));
watch(() => myTurn() && facts().prompt, (mine) => mine && play("turn", 0.25));
watch(() => facts().phase === "scored", (scored) => scored && play(one(".verdict.kapothi") ? "news" : "score", 0.6));
watch(() => one("#news p")?.textContent, (news) => news && play("news"));
