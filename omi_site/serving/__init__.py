"""What `omi serve` does: prepare, listen, and run daphne in one process or several."""
