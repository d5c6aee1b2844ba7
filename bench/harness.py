"""A hall in a process of its own, and a light client that speaks Pyro5 from an event loop."""

import asyncio
import re
import struct
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import msgspec
import psutil
from Pyro5 import protocol

from gamenight.engine.json_patch import patched
from gamenight.net.frames import COMPRESS, JSON, framed
from tests.support.release import extract_release

LOOPBACK = ["--host", "127.0.0.1", "--port", "0", "--ns-port", "0", "--http-port", "0"]

_SIZES = struct.Struct("!8xH2xI")  # Of a header: the flags, and the body's length.
_HEADER = 40
_ANY_ZLIB = 47  # Either of its wrappings.


@dataclass
class RunningHall:
    port: int
    http_port: int
    process: psutil.Process

    def cpu_seconds(self) -> float:
        return sum(sum(one.cpu_times()[:2]) for one in self._with_workers())

    def memory_mb(self) -> float:
        total = 0
        for one in self._with_workers():
            with suppress(psutil.NoSuchProcess):  # A worker may end at any time.
                total += one.memory_info().rss
        return total / 2**20

    def _with_workers(self) -> list[psutil.Process]:
        return [self.process, *self.process.children()]


def scratch_folder() -> tempfile.TemporaryDirectory[str]:
    # Not the usual temporary folder, which may be in memory, where a commit costs nothing.
    return tempfile.TemporaryDirectory(prefix=".bench-", dir=Path.cwd())


@contextmanager
def released_source() -> Iterator[Path]:
    with scratch_folder() as folder:
        if not extract_release(Path(folder)):
            raise SystemExit("This needs a clone whose history has the latest release.")
        yield Path(folder, "src")


@contextmanager
def running_hall(
    data: Path | None = None,
    limits: bool = False,
    source: Path | None = None,
    options: Sequence[str] = (),
) -> Iterator[RunningHall]:
    """`source` is a folder with another `gamenight` in it."""
    with scratch_folder() as scratch:
        command = ["gamenight", "serve", *LOOPBACK, "--data", data or scratch, *options]
        command += [] if limits else ["--no-rate-limit"]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
        with subprocess.Popen([sys.executable, "-m", *command], cwd=source, **pipes) as process:
            try:
                page, ready = (
                    next(int(line.rsplit(b":", 1)[1]) for line in process.stdout if mark in line)
                    for mark in (b"http://", b"PYRO:hall@")
                )
                yield RunningHall(ready, page, psutil.Process(process.pid))
            finally:
                process.terminate()


class Caller(asyncio.Protocol):
    """One connection. Stock proxies need a thread each, and would use up the cores themselves."""

    received = 0
    """Bytes, with the frames' headers."""

    @classmethod
    async def connect(cls, port: int, source: str | None = None, compress: bool = False) -> Self:
        _, caller = await asyncio.get_running_loop().create_connection(
            cls, "127.0.0.1", port, local_addr=(source, 0) if source else None
        )
        await caller._greet(compress)
        return caller

    def call(self, method: str, *params: object, **named: object) -> asyncio.Future[Any]:
        call = {"object": "hall", "method": method, "params": params, "kwargs": named}
        return self._send(framed(protocol.MSG_INVOKE, JSON, 0, 0, msgspec.json.encode(call)))

    def close(self) -> None:
        self._transport.close()

    def connection_made(self, transport: Any) -> None:
        self._transport, self._buffer = transport, b""

    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        self._buffer += data
        if (reply := self._whole_reply()) and not self._reply.done():
            (body, is_compressed, is_refusal), self._buffer = reply, b""
            result = msgspec.json.decode(
                zlib.decompress(body, _ANY_ZLIB) if is_compressed else body
            )
            if is_refusal:
                self._reply.set_exception(ValueError(*result.get("args") or [result["message"]]))
            else:
                self._reply.set_result(result)

    def _whole_reply(self) -> tuple[bytes, int, int] | None:
        if len(self._buffer) < _HEADER:
            return None
        flags, size = _SIZES.unpack_from(self._buffer)
        if len(self._buffer) < _HEADER + size:
            return None
        compressed, refused = flags & protocol.FLAGS_COMPRESSED, flags & protocol.FLAGS_EXCEPTION
        return self._buffer[_HEADER:], compressed, refused

    async def _greet(self, compress: bool) -> None:
        greeting = {"handshake": COMPRESS if compress else "hello", "object": "hall"}
        await self._send(framed(protocol.MSG_CONNECT, JSON, 0, 0, msgspec.json.encode(greeting)))

    def _send(self, request: bytes) -> asyncio.Future[Any]:
        self._reply = asyncio.get_running_loop().create_future()
        self._transport.write(request)
        return self._reply


class HttpCaller(Caller):
    """The same, over a connection that is kept alive. It takes only named arguments."""

    def call(self, method: str, **named: object) -> asyncio.Future[Any]:
        body = msgspec.json.encode(named)
        head = f"POST /api/{method} HTTP/1.1\r\nHost: hall\r\nContent-Length: {len(body)}\r\n"
        return self._send(head.encode() + self._accepts + b"\r\n" + body)

    def _whole_reply(self) -> tuple[bytes, int, int] | None:
        head, gap, body = self._buffer.partition(b"\r\n\r\n")
        if not gap or len(body) < int(re.search(rb"Content-Length: (\d+)", head)[1]):
            return None
        return body, b"Content-Encoding: gzip" in head, not head.startswith(b"HTTP/1.1 200")

    async def _greet(self, compress: bool) -> None:
        self._accepts = b"Accept-Encoding: gzip\r\n" if compress else b""


class Held:
    """A caller's copy of the lobby or a table, kept up by patches or by whole replies."""

    def __init__(self, patches: bool) -> None:
        self.reply: Any = None
        self.asking = {"patch_from": 0} if patches else {}
        """To go with the next call."""

    def take(self, answer: dict[str, Any]) -> dict[str, Any]:
        if self.asking:
            self.asking["patch_from"] = answer.pop("tag")
            answer = patched(self.reply, answer.pop("patch")) | answer
        self.reply = answer
        return answer


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[int(share * (len(values) - 1))]
