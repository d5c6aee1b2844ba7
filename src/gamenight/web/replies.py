"""Results and refusals as HTTP has them."""

import logging
import re

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from gamenight import messages
from gamenight.engine import Code, Refusal
from gamenight.net.compression import GZIP, SMALLEST_COMPRESSED, compressed
from gamenight.net.frames import JSON, LARGEST_MESSAGE
from gamenight.net.listener import hall_fault

log = logging.getLogger(__name__)

STATUSES: dict[Code, int] = {
    "invalid": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "conflict": 409,
    "illegal_move": 422,
    "limit": 429,
}
_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)  # `q=0` refuses it.
_GUARDS = {"X-Content-Type-Options": "nosniff", "Cache-Control": "no-store", "Server": "Gamenight"}
# These mean nothing for a call's result, and would be half of a small one.
_GUARDS_OF_A_PAGE = _GUARDS | {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; media-src 'self'; connect-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
}


def as_json(value: object, status: int = 200) -> web.Response:
    body = msgspec.json.encode(value)
    return web.Response(body=body, status=status, content_type="application/json")


def address_of(request: web.Request) -> str:
    return (request.remote or "").removeprefix("::ffff:")


def body_of(refusal: Refusal) -> messages.Refusal:
    return messages.Refusal(refusal.code, str(refusal), refusal.reason, refusal.params)


def refused(refusal: Refusal, status: int | None = None) -> web.Response:
    response = as_json(body_of(refusal), status or STATUSES[refusal.code])
    if refusal.code == "unauthorized":
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


@web.middleware
async def coded_refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        response = await handler(request)
    except Refusal as refusal:
        response = refused(refusal)
    except web.HTTPClientError as error:
        response = refused(_from_aiohttp(error), error.status)
        if allowed := error.headers.get("Allow"):
            response.headers["Allow"] = allowed
    except Exception:
        log.exception("A request from %s failed", address_of(request))
        response = refused(hall_fault())
    is_result = request.method == "POST" and response.content_type == "application/json"
    for name, value in (_GUARDS if is_result else _GUARDS_OF_A_PAGE).items():
        response.headers.setdefault(name, value)
    return response


def accepts_gzip(request: web.Request) -> bool:
    return bool(_GZIP.search(request.headers.get("Accept-Encoding", "")))


@web.middleware
async def compressing(request: web.Request, handler: Handler) -> web.StreamResponse:
    """For large JSON. The page's files are compressed beforehand."""
    response = await handler(request)
    if (
        isinstance(response, web.Response)
        and isinstance(body := response.body, bytes)
        and len(body) > SMALLEST_COMPRESSED
        and response.content_type == "application/json"
        and "ETag" not in response.headers
        and accepts_gzip(request)
    ):
        response.body = await compressed(body, GZIP)
        response.headers["Content-Encoding"] = "gzip"
    return response


def _from_aiohttp(error: web.HTTPClientError) -> Refusal:
    message = f"{error.reason}."
    if error.status == 404:
        return Refusal("not_found", message, "no_such_route")
    if error.status == 413:
        return Refusal("limit", message, "call_too_large", kb=LARGEST_MESSAGE[JSON] // 1024)
    return Refusal("invalid", message, "malformed_call")
