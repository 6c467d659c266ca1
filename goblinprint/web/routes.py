"""The server's routes. No path in a request is ever looked up on the disk."""

import asyncio
import contextlib
from pathlib import Path
from urllib.parse import quote

from aiohttp import WSMsgType, web
from pydantic import ValidationError

from goblinprint import bundle
from goblinprint.api import PARTY_FILE
from goblinprint.diagnostics import Problem
from goblinprint.web.guard import add_headers, own_page_only
from goblinprint.web.messages import Change
from goblinprint.web.session import Reply, Session
from goblinprint.web.views import PARTY_SHEET, view

_TYPES = {
    ".css": "text/css",
    ".csv": "text/csv",
    ".html": "text/html",
    ".js": "text/javascript",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".yaml": "application/yaml",
    ".zip": "application/zip",
}
_LONGEST_MESSAGE = 4_000_000
"""Room for a party's spreadsheet."""
_KEEP = {"Cache-Control": "private, max-age=3600"}
_INERT = {"Content-Security-Policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'"}
"""A pack's own picture may be an SVG, which must not run if it is opened by itself."""


class _Site:
    def __init__(self, session: Session) -> None:
        self.session = session
        own = [*Path(__file__).with_name("page").iterdir(), *(bundle.TEMPLATES / "fonts").iterdir()]
        self.own = {path.name: path for path in own if path.suffix in _TYPES}
        self.sockets: set[web.WebSocketResponse] = set()

    async def static_file(self, request: web.Request) -> web.Response:
        if not (path := self.own.get(request.match_info.get("name", "index.html"))):
            raise web.HTTPNotFound
        headers = _KEEP if path.suffix == ".ttf" else {}
        return web.Response(
            body=path.read_bytes(), content_type=_TYPES[path.suffix], headers=headers
        )

    async def download(self, request: web.Request) -> web.Response:
        """Send a file of the document on show, or the party's file, once it is up to date."""
        await self.session.settled()
        edition, roster = self.session.reader.edition, self.session.last_good.roster
        files, name = dict(edition.kit.files if edition else {}), request.match_info["name"]
        if roster:
            files |= {PARTY_FILE: roster.text.encode(), PARTY_SHEET: roster.spreadsheet}
        if name not in files:
            raise web.HTTPNotFound
        return web.Response(body=files[name], headers=_attachment(name))

    async def job(self, request: web.Request) -> web.FileResponse:
        job = self.session.jobs.all.get(int(request.match_info["number"]))
        if not (job and job.file):
            raise web.HTTPNotFound
        pages = {str(number): path for number, path in enumerate(job.pages, 1)}
        file = pages.get(request.query.get("page", ""), job.file)
        return web.FileResponse(file, headers=_attachment(file.name))

    async def page_picture(self, request: web.Request) -> web.Response:
        reader, number = self.session.reader, int(request.match_info["number"])
        edition = reader.edition
        current = edition and edition.stamp == request.match_info["stamp"]
        if not (edition and current and 1 <= number <= len(edition.sizes)):
            raise web.HTTPNotFound
        png = await reader.rasters.picture(edition.pdf, number - 1, "large" in request.query)
        return web.Response(body=png, content_type="image/png", headers=_KEEP)

    async def picture(self, request: web.Request) -> web.Response:
        session, key = self.session, request.match_info["key"]
        for owner in (session.last_good.roster, session.snapshot, session.last_good, session.shelf):
            if owner and key in owner.pictures:
                content_type, body = owner.pictures[key]
                return web.Response(body=body, content_type=content_type, headers=_KEEP | _INERT)
        raise web.HTTPNotFound

    async def live(self, request: web.Request) -> web.WebSocketResponse:
        """Receive the page's changes, and send it the whole state after each."""
        socket = web.WebSocketResponse(max_msg_size=_LONGEST_MESSAGE, timeout=0.5)
        await socket.prepare(request)
        news, heard = asyncio.Event(), [0]
        self.sockets.add(socket)
        self.session.listeners.add(news)
        sender = asyncio.create_task(self._send(socket, news, heard))

        def count() -> None:
            heard[0] += 1
            news.set()

        try:
            async for message in socket:
                if message.type is WSMsgType.TEXT:
                    try:
                        self.session.receive(Change.model_validate_json(message.data), count)
                    except ValidationError as failure:
                        self.session.reply = Reply(Change(), (Problem(failure.errors()[0]["msg"]),))
                        count()
        finally:
            sender.cancel()
            self.sockets.discard(socket)
            self.session.listeners.discard(news)
        return socket

    async def _send(
        self, socket: web.WebSocketResponse, news: asyncio.Event, heard: list[int]
    ) -> None:
        """Send the state whenever it changes, with how many of the page's messages it includes."""
        with contextlib.suppress(ConnectionError):
            while True:
                news.clear()
                await socket.send_json(view(self.session) | {"heard": heard[0]})
                await news.wait()

    async def hang_up(self, _app: web.Application) -> None:
        await asyncio.gather(*(socket.close() for socket in self.sockets))


def _attachment(name: str) -> dict[str, str]:
    return {
        "Content-Type": _TYPES.get(Path(name).suffix, "application/octet-stream"),
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}",
    }


def application(session: Session, port: int) -> web.Application:
    site, app = _Site(session), web.Application(middlewares=[own_page_only(port)])
    app.add_routes(
        [
            web.get("/", site.static_file),
            web.get("/page/{name}", site.static_file),
            web.get("/download/{name}", site.download),
            web.get("/pages/{stamp}/{number:[0-9]{1,6}}.png", site.page_picture),
            web.get("/pictures/{key}", site.picture),
            web.get("/jobs/{number:[0-9]{1,9}}", site.job),
            web.get("/live", site.live),
        ]
    )
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(site.hang_up)
    return app
