"""`omi bench`, and the private servers and socket players that it shares with the tests."""
