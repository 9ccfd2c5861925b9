import "./layout.js";
import "./motion.js";
import "./moves.js";
import "./keyboard.js";
import "./narration.js";
import "./sound.js";
