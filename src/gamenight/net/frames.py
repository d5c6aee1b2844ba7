"""Pyro5's frames, read as plain data and answered in the caller's serializer.

Pyro5's own readers rebuild a dictionary with `__class__` into an object, and merely indexing a
rebuilt proxy dials out. So no byte from outside reaches them.
"""

import struct
from typing import Any

import msgspec
from Pyro5 import protocol, serializers

from gamenight.engine import Refusal
from gamenight.net import literals
from gamenight.net.compression import ZLIB, compressed

JSON: int = serializers.JsonSerializer.serializer_id
SERPENT: int = serializers.SerpentSerializer.serializer_id
# Reading is done on the loop, and serpent is slow to read. marshal is not safe to read at all.
LARGEST_MESSAGE = {JSON: 256 * 1024, SERPENT: 16 * 1024}
COMPRESS = "compress"
"""The handshake of a caller who can inflate replies, which our earlier clients can't."""

_HEADER = struct.Struct("!4sHBBHHII18xH")
_TAG, _VERSION, _MAGIC = b"PYRO", protocol.PROTOCOL_VERSION, 0x4DC5
HEADER_SIZE = _HEADER.size
# A header with no flags or annotations, around its sequence number and its size.
_USUAL = struct.Struct("!10sHI24s")
_USUAL_START, _, _, _USUAL_END = _USUAL.unpack(
    _HEADER.pack(_TAG, _VERSION, protocol.MSG_INVOKE, JSON, 0, 0, 0, 0, _MAGIC)
)
_LARGEST_USUAL = 4096

_MOST_TO_SKIP = 16 * 1024 * 1024
_LARGEST_PING = 100


class Call(msgspec.Struct, gc=False):
    """A call of one method of one object."""

    object: str
    method: str
    params: list[Any]
    kwargs: dict[str, Any] | None = None


class Header(msgspec.Struct, gc=False):
    """What a frame says of itself, from which its reply is made."""

    kind: int
    serializer: int
    flags: int
    seq: int
    data_size: int
    annotations_size: int

    @classmethod
    def read(cls, data: bytes | bytearray) -> "Header":
        """Raises `ConnectionError` for bytes that are not Pyro5's."""
        fields = _HEADER.unpack_from(data)
        if fields[0] != _TAG or fields[1] != _VERSION or fields[8] != _MAGIC:
            raise ConnectionError("not Pyro5")
        return cls(*fields[2:8])

    def objection(self) -> Refusal | None:
        """Why the body must not be read, if so."""
        size = self.data_size + self.annotations_size
        if self.kind == protocol.MSG_PING and size < _LARGEST_PING:
            return None
        largest = LARGEST_MESSAGE.get(self.serializer)
        if largest is None:
            return Refusal("invalid", "Use Pyro5's serpent or json serializer.", "bad_serializer")
        if self.flags & ~protocol.FLAGS_CORR_ID:
            message = "Compressed, batched and one-way calls are not taken."
            return Refusal("invalid", message, "bad_call_kind")
        if size > largest:
            kb = largest // 1024
            return Refusal("limit", f"That message is over {kb} KB.", "call_too_large", kb=kb)
        return None

    def reply(self, kind: int, value: object, flags: int = 0) -> bytes:
        # Going through JSON gives every serializer the same plain data.
        body, serializer = _encode(value), self.serializer
        if serializer == JSON:
            return framed(kind, JSON, flags, self.seq, body)
        if serializer == SERPENT:
            body = literals.from_json(body)
        elif serializer in serializers.serializers_by_id:
            body = serializers.serializers_by_id[serializer].dumps(msgspec.json.decode(body))
        else:
            serializer = JSON
        return framed(kind, serializer, flags, self.seq, body)

    def failure(self, error: Exception) -> bytes:
        """As an exception that a stock client can rebuild, with no traceback."""
        if self.kind == protocol.MSG_CONNECT:
            return self.reply(protocol.MSG_CONNECTFAIL, str(error))
        kind = ValueError if isinstance(error, Refusal) else type(error)
        described = {
            "__class__": f"{kind.__module__}.{kind.__name__}",
            "__exception__": True,
            "args": [str(error).encode(errors="replace").decode()],
            "attributes": {"code": error.code, "reason": error.reason, "params": error.params}
            if isinstance(error, Refusal)
            else {},
        }
        return self.reply(protocol.MSG_RESULT, described, protocol.FLAGS_EXCEPTION)


Frame = tuple[Header, bytes | Refusal]
"""With a refusal in place of a body that must not be read."""


def framed(kind: int, serializer: int, flags: int, seq: int, body: bytes) -> bytes:
    return _HEADER.pack(_TAG, _VERSION, kind, serializer, flags, seq, len(body), 0, _MAGIC) + body


def usual_frame(data: bytes) -> tuple[Header, bytes] | None:
    """Nearly every read is one short call in JSON, which needs no `FrameReader`."""
    if HEADER_SIZE < len(data) < _LARGEST_USUAL:
        start, seq, size, end = _USUAL.unpack_from(data)
        if start == _USUAL_START and end == _USUAL_END and size == len(data) - HEADER_SIZE:
            return Header(protocol.MSG_INVOKE, JSON, 0, seq, size, 0), data[HEADER_SIZE:]
    return None


class FrameReader:
    """Cuts a connection's bytes into frames. A body that is refused is dropped as it comes."""

    def __init__(self) -> None:
        self.buffer = bytearray()
        self._refused: tuple[Header, Refusal] | None = None
        self._to_skip = 0

    @property
    def in_mid_frame(self) -> bool:
        return bool(self.buffer or self._refused)

    def next(self) -> Frame | None:
        """None until a frame is whole. Raises `ConnectionError` if no more can be read."""
        buffer = self.buffer
        if self._refused is None:
            if len(buffer) < HEADER_SIZE:
                return None
            header = Header.read(buffer)
            start = HEADER_SIZE + header.annotations_size
            end, objection = start + header.data_size, header.objection()
            if objection is None:
                if len(buffer) < end:
                    return None
                body = bytes(buffer[start:end])
                del buffer[:end]
                return header, body
            if end > _MOST_TO_SKIP:
                raise ConnectionError("too large")
            self._refused, self._to_skip = (header, objection), end
        skipped = min(len(buffer), self._to_skip)
        del buffer[:skipped]
        self._to_skip -= skipped
        if self._to_skip:
            return None
        frame, self._refused = self._refused, None
        return frame


def read_call(header: Header, body: bytes) -> Call:
    try:
        if header.serializer == JSON:
            return _decode_call(body)
        fields = dict(zip(Call.__struct_fields__, literals.loads(body), strict=True))
        return msgspec.convert(fields, Call)
    except Exception:  # Python's parser, which serpent uses, has many ways to fail.
        raise Refusal("invalid", "That is not a call with plain data.", "malformed_call") from None


def read_greeting(header: Header, body: bytes) -> tuple[str, bool]:
    """The object that the caller wants, and whether it asks for large replies to be compressed."""
    try:
        data = msgspec.json.decode(body) if header.serializer == JSON else literals.loads(body)
        if header.kind == protocol.MSG_CONNECT and type(data["object"]) is str:
            return data["object"], data.get("handshake") == COMPRESS
    except Exception:
        pass
    raise Refusal("invalid", "That is not Pyro5's handshake.", "malformed_call")


async def compressed_frame(frame: bytes) -> bytes:
    header, body = Header.read(frame), await compressed(frame[HEADER_SIZE:], ZLIB)
    flags = header.flags | protocol.FLAGS_COMPRESSED
    return framed(header.kind, header.serializer, flags, header.seq, body)


def not_plain_data() -> Refusal:
    message = "Send plain data: text, numbers, lists and dictionaries."
    return Refusal("invalid", message, "not_plain_data")


_encode = msgspec.json.Encoder().encode
_decode_call = msgspec.json.Decoder(Call).decode
