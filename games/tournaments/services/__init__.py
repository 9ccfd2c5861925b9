"""The only writer of tournaments."""
