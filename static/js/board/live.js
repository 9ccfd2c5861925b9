// First, so that a tip already seen is gone before it can be read out.
import "./tips.js";
import "./board.js";
import "./attention.js";
import "./clock.js";
import "./deck.js";
import "./faces.js";
