"""The released home of `TableSocket`."""

from games.play.sockets import TableSocket

__all__ = ["TableSocket"]
