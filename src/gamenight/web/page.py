"""The browser client's files, each game's own among them, and the QR codes that lead to it."""

import asyncio
import gzip
import hashlib
import io
import logging
from functools import cache
from importlib.metadata import entry_points
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import msgspec
from aiohttp import web

from gamenight.hall.wiring import Hall
from gamenight.net.addresses import is_loopback
from gamenight.web.replies import accepts_gzip

if TYPE_CHECKING:
    from gamenight.web.catalogues import Catalogues

log = logging.getLogger(__name__)

STATIC = Path(__file__).with_name("static")

# Not `mimetypes`, which on Windows asks the registry and may call a script plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
_SCREENS = (
    *("/new", "/my-games", "/scores", "/decks", "/pictures", "/me", "/player"),
    *("/t/{code}", "/T/{code}", "/replay/{code}", "/c/{code}", "/contests"),
)
_PAGES = {"/host": "/static/host/index.html", "/wall": "/static/wall/index.html"}


class _File(NamedTuple):
    """A file of the page, ready to send as it is or compressed."""

    content: bytes
    packed: bytes
    kind: str
    tag: str

    @classmethod
    def of(cls, content: bytes, kind: str) -> "_File":
        tag = hashlib.sha256(content).hexdigest()[:16]
        return cls(content, gzip.compress(content), kind, f'W/"{tag}"')

    def sent_to(self, request: web.Request) -> web.Response:
        # Asked for again each time, so that an upgraded hall never meets an old page.
        headers = {"ETag": self.tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if request.headers.get("If-None-Match") == self.tag:
            return web.Response(status=304, headers=headers)
        headers["Content-Type"] = self.kind
        if accepts_gzip(request):
            return web.Response(body=self.packed, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=self.content, headers=headers)


def page_folders() -> dict[str, Path]:
    """The page's own and each game's, by the path at which they are served."""
    folders = {"/static": STATIC}
    for entry in entry_points(group="gamenight.pages"):
        try:
            folders[f"/games/{entry.name}"] = Path(str(files(entry.module)))
        except Exception as error:
            log.warning("The page of %s could not be loaded: %s", entry.name, error)
    return folders


def _read_all() -> dict[str, _File]:
    """By path. Nothing else is ever served, so no request names a file on the disk."""
    return {
        f"{prefix}/{path.relative_to(folder).as_posix()}": _File.of(path.read_bytes(), kind)
        for prefix, folder in page_folders().items()
        for path in folder.rglob("*")
        if (kind := _TYPES.get(path.suffix))
    }


@cache
def _catalogues() -> "Catalogues":
    from gamenight.web.catalogues import Catalogues

    return Catalogues(page_folders().values())


@cache
def _words_in(language: str, for_players: bool) -> _File:
    words = _catalogues().words(language, for_players)
    return _File.of(msgspec.json.encode(words), "application/json")


def _words_for(wanted: list[str], for_players: bool) -> _File:
    return _words_in(_catalogues().best_of(wanted), for_players)


def routes(hall: Hall) -> list[web.RouteDef]:
    known: dict[str, _File] = {}
    reading = asyncio.Lock()

    async def file_at(path: str) -> _File | None:
        async with reading:
            if not known:
                known.update(await asyncio.to_thread(_read_all))
        return known.get(path)

    async def screen(request: web.Request) -> web.Response:
        return await send(request, _PAGES.get(request.path.rstrip("/"), "/static/index.html"))

    async def asset(request: web.Request) -> web.Response:
        game, name = request.match_info.get("game"), request.match_info["name"]
        if game in hall.games and not await file_at(request.path):
            if name == f"{game}.svg":
                return await send(request, "/static/icon.svg")
            if name == "game.css":
                return _File.of(b"", _TYPES[".css"]).sent_to(request)
        return await send(request, request.path)

    async def send(request: web.Request, path: str) -> web.Response:
        if found := await file_at(path):
            return found.sent_to(request)
        raise web.HTTPNotFound

    async def words(request: web.Request) -> web.Response:
        wanted = request.query.get("languages", "").split(",")
        for_players = request.query.get("page") == "players"
        async with reading:
            return (await asyncio.to_thread(_words_for, wanted, for_players)).sent_to(request)

    async def qr_code(request: web.Request) -> web.Response:
        import segno

        # An address that has worked for this browser is the likeliest to work for its neighbour.
        own = f"{request.scheme}://{request.host[:100]}"
        is_local = is_loopback(request.host.rpartition(":")[0].strip("[]") or request.host)
        base = hall.config.public_url if is_local and hall.config.public_url else own
        picture = io.BytesIO()
        code = segno.make_qr(base.rstrip("/") + request.path.removesuffix("/qr.svg"))
        code.save(picture, kind="svg", border=3, light="#fff", omitsize=True)
        return web.Response(body=picture.getvalue(), content_type="image/svg+xml")

    return [
        web.get("/", screen),
        *(web.get(path + end, screen) for path in (*_SCREENS, *_PAGES) for end in ("", "/")),
        web.get("/qr.svg", qr_code),
        web.get("/t/{code:[A-Za-z0-9]{1,12}}/qr.svg", qr_code),
        web.get("/c/{code:[A-Za-z0-9]{1,12}}/qr.svg", qr_code),
        web.get("/words.json", words),
        web.get("/static/{name:.+}", asset),
        web.get("/games/{game}/{name:.+}", asset),
    ]
