"""Start the preview, and stop it with nothing left behind."""

import asyncio
import contextlib
import os
import signal
import socket
import sys
from collections.abc import Callable

from aiohttp import web

from goblinprint.diagnostics import error
from goblinprint.web.choices import Choices
from goblinprint.web.guard import LOOPBACK
from goblinprint.web.routes import application
from goblinprint.web.session import Session

USUAL_PORT = 8088


def serve(
    asked: Choices,
    port: int | None,
    ready: Callable[[str], None],
    tell: Callable[[str], None],
) -> None:
    """Serve until Ctrl-C. `ready` is given the address once it answers."""
    with _listener(port) as listener, contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_serve(asked, listener, ready, tell))


def _listener(port: int | None) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as failure:
        if port is None:
            return _listener(0)
        reason = os.strerror(failure.errno or 0)
        hint = "choose another --port, or leave it out"
        raise error(f"cannot listen on port {port}: {reason}", hint=hint) from None


async def _serve(
    asked: Choices,
    listener: socket.socket,
    ready: Callable[[str], None],
    tell: Callable[[str], None],
) -> None:
    session, port = Session(asked, tell), listener.getsockname()[1]
    runner = web.AppRunner(
        application(session, port), access_log=None, shutdown_timeout=1, handler_cancellation=True
    )
    await runner.setup()
    await web.SockSite(runner, listener).start()
    building = asyncio.create_task(session.run())
    if sys.platform != "win32":
        for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(ending, building.cancel)
    try:
        ready(f"http://{LOOPBACK}:{port}/")
        with contextlib.suppress(asyncio.CancelledError):
            await building
    finally:
        await runner.cleanup()
        # Last, because a page may still be asking for pictures until then.
        session.reader.rasters.stop()
