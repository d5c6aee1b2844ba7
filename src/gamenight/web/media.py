"""`/media/`: the pictures and sounds that the hall has encoded. A path is its own secret."""

from aiohttp import web

from gamenight.hall.wiring import Hall
from gamenight.media.files import MediaFiles
from gamenight.media.model import is_picture


def routes(hall: Hall) -> list[web.RouteDef]:
    files = MediaFiles(hall.folder)

    async def send(request: web.Request) -> web.StreamResponse:
        if not files.has(request.path):
            raise web.HTTPNotFound
        headers = {
            "Content-Type": "image/webp" if is_picture(request.path) else "audio/mpeg",
            "Cache-Control": "private, max-age=86400, immutable",
        }
        return web.FileResponse(files.file_of(request.path), headers=headers)

    return [web.get("/media/{name}", send)]
