"""Only the preview's own page may talk to it, whatever else the browser has open."""

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

LOOPBACK = "127.0.0.1"
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def own_page_only(port: int) -> Middleware:
    names = (LOOPBACK, "localhost")
    hosts = {f"{name}:{port}" for name in names} | set(names if port == 80 else ())

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
        # A picture or a link on another site sends no Origin. A link to the page itself is fine.
        elsewhere = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        foreign = origin not in (None, f"http://{host}") or (elsewhere and request.path != "/")
        if host not in hosts or foreign:
            raise web.HTTPForbidden(text=f"Open this preview at http://{LOOPBACK}:{port}/")
        return await handler(request)

    return guard


async def add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
