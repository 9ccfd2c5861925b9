// A table's page.

// First, so that a tip already seen is gone before it can be read out.
import "./board/tips.js";
import "./board/board.js";
import "./board/attention.js";
import "./board/awake.js";
import "./board/clock.js";
import "./board/deck.js";
import "./board/faces.js";
import "./board/interruptions.js";
import "./between/countdown.js";
import "./between/hosting.js";
import "./between/keeping.js";
import "./chat/chat.js";
import "./chat/menu.js";
import "./chat/nudge.js";
