// A double tap must not open two tables.

const PATIENCE = 3000;
let sentAt = -PATIENCE;

document.addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < PATIENCE) event.preventDefault();
  else sentAt = event.timeStamp;
});

addEventListener("pageshow", ({ persisted }) => {
  if (persisted) sentAt = -PATIENCE;
});
