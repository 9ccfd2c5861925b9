// A club's tally, members and settings.

import "../socket.js";
import "../chat/menu.js";
import "../lobby/setup.js";
