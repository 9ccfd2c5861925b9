from typing import Any

from django.urls import path

from games.clubs.sockets import ClubSocket, SidePageSocket
from games.lobby.sockets import LobbySocket
from games.play.sockets import TableSocket
from games.scorepad.sockets import PadSocket
from games.tournaments.sockets import TournamentSocket

_SOCKETS: dict[str, Any] = {
    "ws/c/<slug:code>/": ClubSocket,
    "ws/c/<slug:code>/side/": SidePageSocket,
    "ws/e/<slug:code>/": TournamentSocket,
    "ws/lobby/": LobbySocket,
    "ws/pad/<slug:code>/": PadSocket,
    "ws/t/<slug:code>/": TableSocket,
}

websocket_urlpatterns = [path(route, socket.as_asgi()) for route, socket in _SOCKETS.items()]
