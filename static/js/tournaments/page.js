// A tournament's live page. A player who is waiting here is taken to their table when it opens.

import "../socket.js";
import { afterUpdate } from "../updates.js";
import "./printing.js";

const ownTable = () => document.getElementById("to-table")?.href;
let known = ownTable();

afterUpdate(() => {
  const table = ownTable();
  if (table && table !== known && !document.body.matches(".projected")) location.assign(table);
  known = table;
});
