// What every page runs.

import "./dialogs.js";
import "./notices.js";
import "./once.js";
import "./preferences.js";
import "./saving.js";
import "./sharing.js";
import "./times.js";
