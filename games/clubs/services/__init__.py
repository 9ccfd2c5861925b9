"""The only writer of clubs. Every write begins with `locking.locked`."""
