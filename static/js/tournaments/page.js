// A tournament's live page. A player who is waiting here is taken to their table when it opens.

import "../socket.js";
import { afterUpdate } from "../updates.js";
import "./printing.js";

const ownTable = () => document.getElementById("to-table")?.href;
const projected = document.body.matches(".projected");
let known = ownTable();

afterUpdate(() => {
  const table = ownTable();
  if (table && table !== known && !projected) location.assign(table);
  known = table;
});

// Nobody scrolls a projector, so a field that is too long for it is shown a screen at a time.
function turnPage() {
  const atEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  scrollTo(0, atEnd ? 0 : scrollY + innerHeight * 0.85);
}

if (projected) setInterval(turnPage, 12000);
