"""On a server's import path, this keeps its search processes at the start of their compiling.

The site then runs as in its first half minute: `club` plays for the expert, and reviews and daily
studies wait. That spares a test the CPU of compiling, and of mining a week's studies.
"""

import threading

threading.Event().wait()
