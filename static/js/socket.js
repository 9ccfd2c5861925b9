// Keeps the page's one socket alive. htmx has no heartbeat, backs off for up to a minute, and
// trusts a socket that a sleeping phone has long lost, so the reconnecting is done here.

import { fail } from "./failures.js";
import { reachable } from "./line.js";

const RELOAD = 4001;
const TURNED_AWAY = 4003;
const QUIET = 4000;
const PATIENCE = 2500;
const RETRY = 1000;
const PROBE_EVERY = 550;
const notice = document.getElementById("connection");
const now = () => performance.now();

let socket, link, heardAt, askedAt, retryAt, lostAt, unanswered;
let [tries, probes, probedAt, queued, withdrawn, lag, skew] = [0, 0, 0, 0, 0, 0, 0];

// A phone's own clock may be far out.
export const serverTime = () => Date.now() + skew;

htmx.config.wsReconnectDelay = () => 2 ** 31 - 1;
htmx.createWebSocket = (url) => {
  socket?.close();
  askedAt = now();
  retryAt = askedAt + RETRY;
  return (socket = new WebSocket(url));
};

// Every few tries is a long one, in case the network is slow and not down.
const patience = (long) => Math.max(PATIENCE, lag * 1.5) * (long ? 3 : 1);

function dead() {
  if (socket.readyState > WebSocket.OPEN) return now() >= retryAt;
  return askedAt && now() - askedAt > patience(tries % 4 === 3);
}

function reconnect() {
  tries += 1;
  if (link) link.reconnect();
  else socket.close();
}

// Firefox makes each socket wait longer, up to a minute, for every one that has failed. So after
// one failure no other is opened until a plain request gets through.
async function probe() {
  probedAt = now();
  probes += 1;
  const started = socket;
  if ((await reachable(patience(probes % 8 === 4))) && socket === started && dead()) reconnect();
}

function ping() {
  if (socket.readyState !== WebSocket.OPEN) return;
  askedAt ||= now();
  socket.send('{"verb":"ping"}');
}

function look() {
  if (dead()) {
    lostAt ||= now();
    if (!tries) reconnect();
    else if (now() - probedAt > PROBE_EVERY) probe();
  } else if (!askedAt && now() - heardAt > QUIET) ping();
  notice.hidden = !lostAt || now() - lostAt < RETRY;
  if (!notice.hidden && unanswered && now() - unanswered.since > RETRY) giveUp();
}

// What is said to have failed must not be sent later, as htmx would.
function giveUp() {
  const { sender } = unanswered;
  [unanswered, withdrawn] = [null, queued];
  fail(sender.isConnected ? sender : document);
}

function wake() {
  retryAt = tries = 0;
  ping();
  look();
}

document.addEventListener("htmx:wsOpen", ({ detail }) => {
  link = detail.socketWrapper;
  askedAt = 0;
  ping();
});

document.addEventListener("htmx:wsBeforeMessage", (event) => {
  const pong = /^<!--pong (\d+)/.exec(event.detail.message);
  if (event.detail.message.startsWith("<!--")) event.preventDefault();
  if (pong) {
    lag = askedAt ? Math.min(now() - askedAt, PATIENCE) : lag;
    skew = pong[1] - Date.now() + lag / 2;
  }
  heardAt = now();
  askedAt = lostAt = tries = 0;
  unanswered = null;
  notice.hidden = true;
});

document.addEventListener("htmx:wsConfigSend", ({ target, defaultPrevented }) => {
  if (defaultPrevented) return;
  unanswered ??= { sender: target, since: now() };
  if (socket.readyState !== WebSocket.OPEN) queued += 1;
  // A command that gets no answer soon is a reason to doubt the line.
  heardAt = Math.min(heardAt, now() - QUIET + RETRY);
});

// On the window, to be heard even if the sender has left the page.
addEventListener("htmx:wsBeforeSend", (event) => {
  if (withdrawn) event.preventDefault();
  [queued, withdrawn] = [Math.max(0, queued - 1), Math.max(0, withdrawn - 1)];
});

document.addEventListener("htmx:wsClose", ({ detail: { event, socketWrapper } }) => {
  link = socketWrapper;
  if (event.code === RELOAD) {
    retryAt = Infinity;
    const again = !heardAt && performance.getEntriesByType("navigation")[0].type === "reload";
    // The form that caused this may still be on its way to the next page, which a reload would cancel.
    const leaving = document.querySelector("button[aria-busy=true]");
    setTimeout(() => location.reload(), again || leaving ? QUIET : 0);
  } else if (event.code === TURNED_AWAY) retryAt = now() + QUIET * 3;
});

document.addEventListener("DOMContentLoaded", () => {
  if (!document.querySelector("[ws-connect]")) return;
  setInterval(look, 200);
  addEventListener("online", wake);
  addEventListener("pageshow", ({ persisted }) => persisted && wake());
  document.addEventListener("visibilitychange", () => document.hidden || wake());
});
