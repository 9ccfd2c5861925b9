// What every page runs.

import "./fallbacks.js";
import "./dialogs.js";
import "./failures.js";
import "./notices.js";
import "./once.js";
import "./preferences.js";
import "./sharing.js";
import "./times.js";
