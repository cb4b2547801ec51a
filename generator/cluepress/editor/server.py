"""Serving the editor on this computer until it is interrupted."""

import os
import secrets
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from cluepress.base.diagnostics import fault
from cluepress.editor.app import create_app
from cluepress.editor.spec_file import SpecFile

_LOOPBACK = "127.0.0.1"


class _Quiet(WSGIRequestHandler):
    def log(self, type: str, message: str, *args: Any) -> None:
        """A line for each keystroke would bury the address, and repeat its token."""


def listen(spec: Path, port: int) -> tuple[BaseWSGIServer, str]:
    """A server that is ready to run, and its address with the token."""
    file = SpecFile(spec)
    try:
        # Bound here because Werkzeug, on failing, prints its own advice and exits.
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        raise fault(
            f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}.",
            "Choose another with `--port`, or leave it out to get a free one.",
        ) from None
    with closing(listener):
        port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
        app = create_app(file, token, port)
        server = make_server(
            _LOOPBACK, port, app, threaded=True, request_handler=_Quiet, fd=listener.fileno()
        )
    return server, f"http://{_LOOPBACK}:{port}/?token={token}"


def serve(spec: Path, port: int, open_browser: bool, announce: Callable[[str], None]) -> None:
    server, address = listen(spec, port)
    with server:
        announce(address)
        if open_browser:
            # A browser that runs in the terminal does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
