// faces.css fetches the whole deck, but not before the socket has had the line to itself.

import { beforeUpdate } from "../updates.js";
import { game } from "./page.js";

beforeUpdate(() => game.classList.toggle("connected", true));
