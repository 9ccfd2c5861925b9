from typing import Any

from django.urls import path

from games.clubs.sockets import ClubSocket, SidePageSocket
from games.lobby.sockets import LobbySocket
from games.play.sockets import TableSocket

# Django's stubs expect a view where Channels puts a consumer.
_club: Any = ClubSocket.as_asgi()
_club_side: Any = SidePageSocket.as_asgi()
_lobby: Any = LobbySocket.as_asgi()
_table: Any = TableSocket.as_asgi()

websocket_urlpatterns = [
    path("ws/lobby/", _lobby),
    path("ws/t/<slug:code>/", _table),
    path("ws/c/<slug:code>/", _club),
    path("ws/c/<slug:code>/side/", _club_side),
]
