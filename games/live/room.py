"""The released home of `Room`."""

from games.play.room import Room

__all__ = ["Room"]
