// Turns Web Push on and off for this browser. Nothing is asked of it until the player presses.

import { fail } from "../failures.js";

const REOFFERED_AFTER = 30 * 24 * 60 * 60 * 1000;

const form = document.getElementById("push-offer");
const { key, worker, off } = form.dataset;
const lasting = "lasting" in form.dataset;

function show(state) {
  for (const part of form.querySelectorAll("[data-when]")) part.hidden = !part.dataset.when.split(" ").includes(state);
  form.hidden = false;
}

async function post(address, fields = {}) {
  const body = new URLSearchParams({ ...Object.fromEntries(new FormData(form)), ...fields });
  if (!(await fetch(address, { method: "POST", body })).ok) throw new Error("refused");
}

async function pushManager() {
  const registration = await navigator.serviceWorker.register(worker);
  const starting = registration.installing ?? registration.waiting;
  while (!registration.active && starting.state !== "redundant") {
    await new Promise((changed) => starting.addEventListener("statechange", changed, { once: true }));
  }
  // An earlier subscription may be another player's, or dead, or for an older key.
  await (await registration.pushManager.getSubscription())?.unsubscribe();
  return registration.pushManager;
}

const presses = {
  async on() {
    const permission = await Notification.requestPermission();
    if (permission !== "granted") return show(permission === "denied" ? "blocked" : "off");
    const subscription = await (await pushManager()).subscribe({ userVisibleOnly: true, applicationServerKey: key });
    const { endpoint, keys } = subscription.toJSON();
    await post(form.action, { endpoint, ...keys });
    show("on");
  },
  async off() {
    await post(off);
    show("off");
    await pushManager();
  },
  async later() {
    form.hidden = true;
    localStorage.pushDeclined = Date.now();
  },
};

form.addEventListener("click", async (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  event.preventDefault();
  button.disabled = true;
  await presses[button.name]().catch(() => (button.name === "on" ? show("failed") : fail(form)));
  button.disabled = false;
});

function state() {
  if (!("PushManager" in window && "Notification" in window && navigator.serviceWorker)) return "unable";
  if (Notification.permission === "denied") return "blocked";
  return "subscribed" in form.dataset && Notification.permission === "granted" ? "on" : "off";
}

if (lasting || (state() === "off" && !(Date.now() - localStorage.pushDeclined < REOFFERED_AFTER))) show(state());
