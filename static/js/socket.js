// Keeps the page's one socket alive. htmx has no heartbeat, backs off for up to a minute, and
// trusts a socket that a sleeping phone has long lost, so the reconnecting is done here.

const RELOAD = 4001;
const TURNED_AWAY = 4003;
const QUIET = 4000;
const PATIENCE = 2500;
const RETRY = 1000;
const notice = document.getElementById("connection");
const now = () => performance.now();

let socket, link, heardAt, askedAt, retryAt, lostAt;
let tries = 0;
let lag = 0;
let skew = 0;

// A phone's own clock may be far out.
export const serverTime = () => Date.now() + skew;

htmx.config.wsReconnectDelay = () => 2 ** 31 - 1;
htmx.createWebSocket = (url) => {
  socket?.close();
  askedAt = now();
  retryAt = askedAt + RETRY;
  return (socket = new WebSocket(url));
};

function ping() {
  if (socket.readyState !== WebSocket.OPEN) return;
  askedAt ||= now();
  socket.send('{"verb":"ping"}');
}

function look() {
  // Every fourth try is a long one, in case the network is slow and not down.
  const patience = Math.max(PATIENCE, lag * 1.5) * (tries % 4 === 3 ? 3 : 1);
  if (socket.readyState > WebSocket.OPEN ? now() >= retryAt : askedAt && now() - askedAt > patience) {
    lostAt ||= now();
    tries += 1;
    if (link) link.reconnect();
    else socket.close();
  } else if (!askedAt && now() - heardAt > QUIET) ping();
  notice.hidden = !lostAt || now() - lostAt < RETRY;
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
  notice.hidden = true;
});

// A command that gets no answer soon is a reason to doubt the line.
document.addEventListener("htmx:wsAfterSend", () => (heardAt = Math.min(heardAt, now() - QUIET + RETRY)));

document.addEventListener("htmx:wsClose", ({ detail: { event, socketWrapper } }) => {
  link = socketWrapper;
  if (event.code === RELOAD) {
    retryAt = Infinity;
    const again = !heardAt && performance.getEntriesByType("navigation")[0].type === "reload";
    setTimeout(() => location.reload(), again ? QUIET : 0);
  } else if (event.code === TURNED_AWAY) retryAt = now() + QUIET * 3;
});

document.addEventListener("DOMContentLoaded", () => {
  if (!document.querySelector("[ws-connect]")) return;
  setInterval(look, 250);
  addEventListener("online", wake);
  addEventListener("pageshow", ({ persisted }) => persisted && wake());
  document.addEventListener("visibilitychange", () => document.hidden || wake());
});
