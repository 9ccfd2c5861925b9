"""The only writers of matches. Whatever ends one goes through its table, under its lock."""
