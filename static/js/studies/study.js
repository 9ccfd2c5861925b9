// Brings the verdict into sight and focus.

import { mark } from "../board/layout.js";
import { one, watch } from "../board/page.js";

mark("judged", ".study-verdict");
watch(() => one("#verdict").dataset.solved, (over) => over && one("#verdict").focus());
