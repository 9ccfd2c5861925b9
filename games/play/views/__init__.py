"""The pages and posts round a match. The match itself is played over a socket."""
