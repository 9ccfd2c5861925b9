// What every page runs.

import "./dialogs.js";
import "./once.js";
import "./saving.js";
import "./sharing.js";
import "./times.js";
