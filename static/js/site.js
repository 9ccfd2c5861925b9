// What every page runs.

import "./dialogs.js";
import "./saving.js";
import "./times.js";
