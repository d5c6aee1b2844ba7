"""The link in a reminder that stops them. Only a POST does, since mail filters follow links."""

from html import escape

from aiohttp import web

from gamenight.engine import Refusal
from gamenight.hall.core import Core
from gamenight.hall.people.reminders import STOP_PATH
from gamenight.web.replies import STATUSES, address_of

_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Gamenight reminders</title><h1>Gamenight</h1>{}</html>"""


def _page(body: str, status: int = 200) -> web.Response:
    return web.Response(text=_PAGE.format(body), status=status, content_type="text/html")


def routes(core: Core) -> list[web.RouteDef]:
    async def ask(request: web.Request) -> web.Response:
        return _page('<form method="post"><button>Stop the reminders</button></form>')

    async def stop(request: web.Request) -> web.Response:
        try:
            core.limits.calls.spend(address_of(request))
            core.reminders.stop_for(request.match_info["key"])
            await core.commits.settled()
        except Refusal as refusal:
            return _page(f"<p>{escape(str(refusal))}</p>", STATUSES[refusal.code])
        return _page("<p>No more reminders will come. Account switches them on again.</p>")

    return [web.get(STOP_PATH + "{key}", ask), web.post(STOP_PATH + "{key}", stop)]
