from django.urls import path

from games.live.lobby_socket import LobbySocket
from games.live.table_socket import TableSocket

websocket_urlpatterns = [
    path("ws/lobby/", LobbySocket.as_asgi()),
    path("ws/t/<slug:code>/", TableSocket.as_asgi()),
]
