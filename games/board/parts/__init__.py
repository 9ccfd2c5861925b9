"""Each module draws one part of the board: its regions, and which of them a scene shows."""
