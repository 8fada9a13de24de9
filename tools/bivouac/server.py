"""A static host for a built site, with the types, compression and cache headers that it deserves."""

import sys
import threading
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socket import SHUT_RDWR, socket
from typing import Any
from urllib.parse import unquote, urlsplit

from .places import digest
from .site.build import content_type, gzipped

_PACKED_ALREADY = (".png", ".webp", ".woff2", ".xz")


@lru_cache(maxsize=512)
def _prepared(file: Path, modified: int, compress: bool) -> tuple[bytes, str]:
    content = file.read_bytes()
    return gzipped(content) if compress else content, f'"{digest(content)}{"-gzip" * compress}"'


class _Handler(BaseHTTPRequestHandler):
    server: "Server"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        address = unquote(urlsplit(self.path).path)
        name = address.removeprefix(self.server.prefix) or "index.html"
        file = self.server.file_at(name) if address.startswith(self.server.prefix) else None
        if file is None:
            return self.send_error(HTTPStatus.NOT_FOUND)
        compress = "gzip" in self.headers.get("Accept-Encoding", "") and file.suffix not in _PACKED_ALREADY
        body, tag = _prepared(file, file.stat().st_mtime_ns, compress)
        unchanged = self.headers.get("If-None-Match") == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        forever = name.startswith("static/")
        headers = {
            "Content-Type": content_type(name),
            "Content-Length": str(len(body)),
            "Cache-Control": "public, max-age=31536000, immutable" if forever else "no-cache",
            "ETag": tag,
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }
        for header, value in (headers | ({"Content-Encoding": "gzip"} if compress else {})).items():
            self.send_header(header, value)
        self.end_headers()
        if not unchanged and self.command == "GET":
            self.server.send_body(self, name, body)
        return None

    do_HEAD = do_GET

    def log_message(self, format: str, *args: Any) -> None:
        """Silent: a first visit alone is a hundred requests."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, site: Path, *, host: str = "127.0.0.1", port: int = 0, prefix: str = "/") -> None:
        self.site = site
        self.prefix = prefix
        self.sent: list[tuple[str, int]] = []
        """Each file sent whole, and its size on the wire."""
        self._connections: set[socket] = set()
        super().__init__((host, port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"

    def file_at(self, name: str) -> Path | None:
        with suppress(OSError, ValueError):
            file = (self.site / name).resolve()
            if file.is_relative_to(self.site.resolve()) and file.is_file():
                return file
        return None

    def send_body(self, handler: BaseHTTPRequestHandler, name: str, body: bytes) -> None:
        handler.wfile.write(body)
        self.sent.append((name, len(body)))

    def start(self) -> "Server":
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self) -> None:
        """Open connections are cut too, or a browser would go on using them."""
        self.shutdown()
        self.server_close()
        for connection in list(self._connections):
            with suppress(OSError):
                connection.shutdown(SHUT_RDWR)

    def process_request(self, request: Any, client_address: Any) -> None:
        self._connections.add(request)
        super().process_request(request, client_address)

    def close_request(self, request: Any) -> None:
        self._connections.discard(request)
        super().close_request(request)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
