"""What the server answers. No path in a request is ever looked up on the disk."""

import asyncio
import contextlib
from pathlib import Path
from urllib.parse import quote

from aiohttp import WSMsgType, web
from pydantic import ValidationError

from goblinprint import bundle
from goblinprint.web.guard import add_headers, own_page_only
from goblinprint.web.request import Change
from goblinprint.web.session import Session
from goblinprint.web.views import view

_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".pdf": "application/pdf",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".yaml": "application/yaml",
}
_FONTS = (
    "AlegreyaSans-Regular", "AlegreyaSans-Bold", "AlegreyaSans-Italic", "AlegreyaSansSC-Bold",
    "GrenzeGotisch-Bold", "Pangolin-Regular",
)  # fmt: skip
_LONGEST_MESSAGE = 16_000


class _Site:
    def __init__(self, session: Session) -> None:
        self.session = session
        fonts = (bundle.TEMPLATES / "fonts" / f"{name}.ttf" for name in _FONTS)
        own = [*Path(__file__).with_name("page").iterdir(), *fonts]
        self.own = {path.name: path.read_bytes() for path in own if path.suffix in _TYPES}
        self.sockets: set[web.WebSocketResponse] = set()

    async def part(self, request: web.Request) -> web.Response:
        return _one_of(self.own, request.match_info.get("name", "index.html"))

    async def download(self, request: web.Request) -> web.Response:
        last_good, name = self.session.last_good, request.match_info["name"]
        response = _one_of(last_good.files if last_good else {}, name)
        response.headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(name)}"
        return response

    async def picture(self, request: web.Request) -> web.Response:
        last_good, number = self.session.last_good, int(request.match_info["number"])
        current = last_good and last_good.stamp == request.match_info["stamp"]
        if not (last_good and current and 1 <= number <= len(last_good.sizes)):
            raise web.HTTPNotFound
        png = await self.session.rasters.picture(last_good.pdf, number - 1)
        headers = {"Cache-Control": "private, max-age=3600"}
        return web.Response(body=png, content_type="image/png", headers=headers)

    async def live(self, request: web.Request) -> web.WebSocketResponse:
        """The page sends changes, and is sent the whole state after each."""
        socket = web.WebSocketResponse(max_msg_size=_LONGEST_MESSAGE, timeout=0.5)
        await socket.prepare(request)
        news = asyncio.Event()
        self.sockets.add(socket)
        self.session.listeners.add(news)
        sender = asyncio.create_task(self._send(socket, news))
        try:
            async for message in socket:
                with contextlib.suppress(ValidationError):
                    if message.type is WSMsgType.TEXT:
                        self.session.change(Change.model_validate_json(message.data))
        finally:
            sender.cancel()
            self.sockets.discard(socket)
            self.session.listeners.discard(news)
        return socket

    async def _send(self, socket: web.WebSocketResponse, news: asyncio.Event) -> None:
        with contextlib.suppress(ConnectionError):
            while True:
                news.clear()
                await socket.send_json(view(self.session))
                await news.wait()

    async def hang_up(self, _app: web.Application) -> None:
        await asyncio.gather(*(socket.close() for socket in self.sockets))


def _one_of(files: dict[str, bytes], name: str) -> web.Response:
    if name not in files:
        raise web.HTTPNotFound
    kind = _TYPES.get(Path(name).suffix, "application/octet-stream")
    return web.Response(body=files[name], content_type=kind)


def application(session: Session, port: int) -> web.Application:
    site, app = _Site(session), web.Application(middlewares=[own_page_only(port)])
    app.add_routes(
        [
            web.get("/", site.part),
            web.get("/page/{name}", site.part),
            web.get("/download/{name}", site.download),
            web.get("/pages/{stamp}/{number:[0-9]{1,6}}.png", site.picture),
            web.get("/live", site.live),
        ]
    )
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(site.hang_up)
    return app
