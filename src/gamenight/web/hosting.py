"""The routes for a host and their tools: /admin, /metrics and /healthz."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web

from gamenight.engine import Refusal
from gamenight.engine.options import typed_value
from gamenight.hall.wiring import Hall
from gamenight.net.listener import STALLED_SECONDS
from gamenight.replay.record import LARGEST_MB
from gamenight.web.replies import address_of, as_json


def routes(hall: Hall) -> list[web.RouteDef]:
    def key_of(request: web.Request) -> str:
        scheme, _, key = request.headers.get("Authorization", "").partition(" ")
        key = key.strip() if scheme.lower() == "bearer" else ""
        hall.check_host_key(key)
        return key

    async def run(request: web.Request, command: str, **arguments: object) -> web.Response:
        call = (key_of(request), command, arguments)
        return as_json(await hall.call("admin", call, {}, address_of(request)))

    async def new(request: web.Request) -> web.Response:
        query = dict(request.query)
        game = {"game": query.pop("game")} if "game" in query else {}
        options = {name: typed_value(value) for name, value in query.items()}
        return await run(request, "new", options=options, **game)

    async def start(request: web.Request) -> web.Response:
        return await run(request, "start", lang=request.query.get("lang"), **request.match_info)

    async def load(request: web.Request) -> web.Response:
        return await run(request, "load", **request.match_info)

    async def strike(request: web.Request) -> web.Response:
        undo = typed_value(request.query.get("undo", "false"))
        name = request.query.get("name")
        return await run(request, "strike", name=name, undo=undo, **request.match_info)

    async def backup(request: web.Request) -> web.StreamResponse:
        path = await hall.call("admin", (key_of(request), "backup"), {}, address_of(request))
        named = {"Content-Disposition": f'attachment; filename="{Path(path).name}"'}
        return web.FileResponse(path, headers=named | {"Content-Type": "application/zip"})

    async def load_record(request: web.Request) -> web.Response:
        """The hall names the file, so a browser's key reads none that it did not send."""
        key_of(request)
        content = await _record_in(request)
        with TemporaryDirectory() as folder:
            await asyncio.to_thread((file := Path(folder, "record.json")).write_bytes, content)
            call = (hall.config.host_key, "load_file", {"path": str(file)})
            return as_json(await hall.call("admin", call, {}, address_of(request)))

    async def metrics(request: web.Request) -> web.Response:
        key_of(request)
        from gamenight.web.metrics import CONTENT_TYPE, exposition  # Few halls are ever scraped.

        body = exposition(hall.monitor.figures())
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE})

    async def health(request: web.Request) -> web.Response:
        if not hall.monitor.can_save():
            return as_json({"status": "cannot save"}, 503)
        return as_json({"status": "ok"})

    return [
        web.post("/admin/new", new),
        web.post("/admin/start/{table}", start),
        web.post("/admin/start/{table}/{word}", start),
        web.post("/admin/load/{table}", load),
        web.post("/admin/load", load_record),
        web.post("/admin/backup", backup),
        web.post("/admin/strike/{table}", strike),
        web.get("/metrics", metrics),
        web.get("/healthz", health),
    ]


async def _record_in(request: web.Request) -> bytes:
    try:
        async with asyncio.timeout(STALLED_SECONDS):
            return await request.clone(client_max_size=LARGEST_MB << 20).read()
    except web.HTTPRequestEntityTooLarge:
        message = f"That file is over {LARGEST_MB} MB, which no record is."
        raise Refusal("limit", message, "record_too_large", file="", most_mb=LARGEST_MB) from None
    except (TimeoutError, web.RequestPayloadError):
        raise Refusal("invalid", "The body must be a game's record.", "malformed_call") from None
