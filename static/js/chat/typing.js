// The field empties when a message is sent, and gets it back if it is refused or never arrives.

const PATIENCE = 6000;

const [form, error, history] = ["chat-form", "chat-error", "chat-history"].map((id) => document.getElementById(id));
const field = form.elements.text;

const awaited = [];
let serial;
let unmute;

function giveBack(message) {
  if (!awaited.includes(message)) return;
  awaited.splice(awaited.indexOf(message), 1);
  field.value = `${message.text} ${field.value}`.trim();
}

document.getElementById("chat").addEventListener("htmx:wsConfigSend", (event) => {
  const typed = event.target === form;
  if (typed && !field.value.trim()) return event.preventDefault();
  const message = { text: typed ? field.value : "" };
  if (typed) field.value = "";
  error.hidden = true;
  history.scrollTop = 0;
  awaited.push(message);
  setTimeout(giveBack, PATIENCE, message);
});

document.addEventListener("failed", () => [...awaited].reverse().forEach(giveBack));

// Call after an update, with the viewer's own messages that it brought.
export function settle(mine) {
  const { dataset, textContent } = document.getElementById("refusal");
  if (dataset.serial !== serial && "unsaid" in dataset) {
    error.textContent = textContent;
    error.hidden = false;
    giveBack(awaited.find(({ text }) => text === dataset.unsaid));
  }
  serial = dataset.serial;
  awaited.splice(0, mine.length);
  watchMute();
}

// Nothing is pushed when a mute runs out. The server still checks every message.
function watchMute() {
  const standing = document.getElementById("chat-standing");
  const left = Date.parse(standing.dataset.ends) - Date.now();
  clearTimeout(unmute);
  if (left > 0 && left < 2 ** 31) unmute = setTimeout(() => (standing.dataset.voice = "full"), left);
}
