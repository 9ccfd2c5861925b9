// A club's own page.

import "../socket.js";
import "../chat/chat.js";
import "../chat/menu.js";
