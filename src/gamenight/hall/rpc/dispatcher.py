"""Takes a call from any transport to its method, and holds the reply until its change is saved."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NoReturn, Protocol

from gamenight.engine import Refusal, quoted
from gamenight.hall.kernel.changes import Changes, NotSaved
from gamenight.hall.kernel.clock import Clock
from gamenight.hall.kernel.limits import AddressQueues, Limits, Rate
from gamenight.hall.rpc.arguments import LONGEST_WAIT, Caller
from gamenight.hall.rpc.methods import remote
from gamenight.store.database import DatabaseError

log = logging.getLogger(__name__)

_READS_TRIED = 5


class Gate(Protocol):
    """Says who may call. Both methods raise a refusal."""

    def admit(self, token: str) -> Caller: ...

    def check_hall_password(self, given: str | None, address: str) -> None: ...


def _too_many(seconds: int) -> Refusal:
    message = "Too many calls are coming from your machine. Slow down."
    return Refusal("limit", message, "too_many_calls")


def _no_such_method(name: str) -> NoReturn:
    message = f"The hall has no method {quoted(name)}."
    raise Refusal("not_found", message, "no_such_method", method=name)


class Dispatcher:
    """Limits, checks and authenticates each call, runs it, and counts it."""

    def __init__(
        self, services: Iterable[object], gate: Gate, changes: Changes, limits: Limits, clock: Clock
    ) -> None:
        self._methods = remote.bind(services, changes)
        self._gate, self._changes, self._clock = gate, changes, clock
        self._queues = AddressQueues()
        self.limit = limits.at(Rate(20_000, 5_000, _too_many))
        self.calls: dict[str, int] = defaultdict(int)
        self.refusals: dict[str, int] = defaultdict(int)

    async def call(
        self, name: str, args: Sequence[Any], kwargs: dict[str, Any], address: str
    ) -> Any:
        """The result, for msgspec to encode, once all that it could tell of is on disk."""
        try:
            if self.limit.enforced:
                self.limit.spend(address)
            method, work = self._methods.get(name) or _no_such_method(name)
            self.calls[name] += 1
            signature, began, tries = method.signature, self._clock.now(), 0
            named = signature.bind(args, kwargs)
            if signature.passes:
                self._check_pass(signature.passes, named, address)
            if signature.takes_address:
                named["address"] = address
            token = named.pop("token") if signature.takes_caller else None
            while True:
                try:
                    try:
                        if method.off_loop and self.limit.enforced:
                            result = await self._in_turn(address, work, token, named)
                        else:
                            if token is not None:
                                named["caller"] = self._gate.admit(token)
                            result = await work(**named) if method.is_async else work(**named)
                    except Refusal:
                        await self._changes.settled()  # "That table is full" tells of a change too.
                        raise
                    await self._changes.settled()
                    return result
                except NotSaved:  # What a read showed has been undone. A poll waits out its time.
                    if wait := named.get("wait"):
                        now = self._clock.now()
                        named["wait"], began = max(0, min(wait, LONGEST_WAIT) - (now - began)), now
                    tries += not named.get("wait")
                    if not method.read_only or tries == _READS_TRIED:
                        raise
        except DatabaseError as error:
            log.error("Can't read the database: %s", error)
            message = "The hall can't read its database just now. Tell the host."
            raise self._counted(Refusal("limit", message, "not_read"), name, address) from None
        except Refusal as refusal:
            self._counted(refusal, name, address)
            raise

    def _check_pass(self, passes: list[str], named: dict[str, Any], address: str) -> None:
        if named.get("token") is None:
            self._gate.check_hall_password(named.get("hall_password"), address)
        for key in passes:
            if (given := named.pop(key)) is not None and key == "token":
                self._gate.admit(given)

    async def _in_turn(
        self, address: str, work: Callable[..., Any], token: str | None, named: dict[str, Any]
    ) -> Any:
        async with self._queues.of(address):
            if token is not None:  # Only now, since it may have been revoked during the wait.
                named["caller"] = self._gate.admit(token)
            return await work(**named)

    def _counted(self, refusal: Refusal, name: str, address: str) -> Refusal:
        self.refusals[refusal.code] += 1
        log.debug("%s from %s was refused: %s", quoted(name), address, refusal.reason)
        return refusal
