import "./board.js";
import "./attention.js";
import "./clock.js";
import "./deck.js";
