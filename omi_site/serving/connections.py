"""The limits that daphne lacks: on request bodies, and on sockets that flood or never read."""

import io
import zlib
from typing import Any

from autobahn.websocket.compress import PerMessageDeflateOffer, PerMessageDeflateOfferAccept
from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings

MOST_UNSENT_BYTES = 512 * 1024
MOST_UNREAD_MESSAGES = 1000
SERVICE_RESTART = 1012

TOO_LARGE = (
    b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Type: text/plain\r\n"
    b"Content-Length: 27\r\n\r\nThis request is too large.\n"
)


class BoundedRequest(WebRequest):
    """Refuses a large body as soon as its size is known, instead of spooling it to disk."""

    refused = False

    def gotLength(self, length: int | None) -> None:
        self.content = io.BytesIO()
        if (length or 0) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self.requestHeaders.removeHeader(b"Expect")
            self._refuse()

    def handleContentChunk(self, data: bytes) -> None:
        if self.refused:
            return
        self.content.write(data)
        if self.content.tell() > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self._refuse()

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:
        if not self.refused:
            super().requestReceived(command, path, version)
            if self.transport is None:  # it became a socket, and its channel will never let it go
                self.channel.requests.clear()

    def _refuse(self) -> None:
        self.refused = True
        self.transport.write(TOO_LARGE)
        # Closing at once would reset the connection before the sender had read the answer.
        self.channel.factory.reactor.callLater(1, self.transport.abortConnection)


class BoundedRequests(HTTPFactory):
    def buildProtocol(self, addr: object) -> Any:
        channel = super().buildProtocol(addr)
        channel.requestFactory = BoundedRequest
        return channel


class BoundedSocket(WebSocketProtocol):
    def onOpen(self) -> None:
        super().onOpen()
        # Level 4 packs a move in 0.78 of the time of autobahn's 6, into 8% more bytes.
        if deflate := self._perMessageCompress:
            bits = -deflate.server_max_window_bits
            deflate._compressor = zlib.compressobj(4, wbits=bits, memLevel=deflate.mem_level)

    def dataReceived(self, data: bytes) -> None:
        self._dataReceived(data)  # without colouring a debug line, which is 1% of a move

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if self.application_queue.qsize() > MOST_UNREAD_MESSAGES:
            self.dropConnection(abort=True)
        else:
            super().onMessage(payload, isBinary)

    def serverSend(self, content: str | bytes, binary: bool = False) -> None:
        if self.state in (self.STATE_CLOSING, self.STATE_CLOSED):
            return
        if self._unsent() > MOST_UNSENT_BYTES:
            self.dropConnection(abort=True)
        else:
            super().serverSend(content, binary)

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        # Twisted would first ask the event loop whether it may write: three system calls for one.
        if self.state == self.STATE_OPEN and self.transport.connected and not self._unsent():
            sent = self.transport.writeSomeData(data)
            if sent != len(data):
                self.transport.write(data[sent:] if isinstance(sent, int) else data)
        else:
            super().sendData(data, sync, chopsize)

    def _unsent(self) -> int:
        return int(len(self.transport.dataBuffer) + self.transport._tempDataLen)

    def connectionLost(self, reason: object) -> None:
        super().connectionLost(reason)
        # It refers to this socket, whose buffers would then wait for a rare full collection.
        self.is_closed = None

    def close_for_restart(self) -> None:
        """Close with a code after which browsers reconnect."""
        if self.state == self.STATE_OPEN:
            self.sendCloseFrame(code=SERVICE_RESTART)
        else:
            self.dropConnection(abort=True)


def accept_deflate(offers: list[object]) -> PerMessageDeflateOfferAccept | None:
    """Accept compression with a small window: fragments repeat, so it saves most of the data.

    Twice the window would save a further 80 bytes a message, for 16 MB a thousand sockets.
    """
    for offer in offers:
        if isinstance(offer, PerMessageDeflateOffer):
            return PerMessageDeflateOfferAccept(
                offer,
                request_max_window_bits=10 if offer.accept_max_window_bits else 0,
                window_bits=min(12, offer.request_max_window_bits or 15),
                mem_level=2,
            )
    return None
