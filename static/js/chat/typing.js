// The field empties when a message is sent, and gets it back if it is refused or never arrives.

const PATIENCE = 6000;

const [form, error, history] = ["chat-form", "chat-error", "chat-history"].map((id) => document.getElementById(id));
const field = form.elements.text;

let awaited = null;
let serial;
let giveUp;
let unmute;

function giveBack() {
  field.value = `${awaited ?? ""} ${field.value}`.trim();
  awaited = null;
}

document.getElementById("chat").addEventListener("htmx:wsConfigSend", (event) => {
  const typed = event.target === form;
  if (typed && !field.value.trim()) return event.preventDefault();
  awaited = typed ? field.value : "";
  if (typed) field.value = "";
  error.hidden = true;
  history.scrollTop = 0;
  clearTimeout(giveUp);
  giveUp = setTimeout(() => awaited && giveBack(), PATIENCE);
});

// Call after an update, with the viewer's own messages that it brought.
export function settle(mine) {
  const refusal = document.getElementById("refusal");
  const refused = refusal.textContent && refusal.dataset.serial !== serial;
  serial = refusal.dataset.serial;
  if (refused && awaited !== null) {
    error.textContent = refusal.textContent;
    error.hidden = false;
    giveBack();
  } else if (mine.length) {
    awaited = null;
  }
  watchMute();
}

// Nothing is pushed when a mute runs out. The server still checks every message.
function watchMute() {
  const standing = document.getElementById("chat-standing");
  const left = Date.parse(standing.dataset.ends) - Date.now();
  clearTimeout(unmute);
  if (left > 0 && left < 2 ** 31) unmute = setTimeout(() => (standing.dataset.voice = "full"), left);
}
