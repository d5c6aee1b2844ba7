"""What a replay shows: a game from a hall or from a file. Its calls block."""

from pathlib import Path

from msgspec.structs import replace

from gamenight.client import Player, Refusal, Table
from gamenight.engine.errors import quoted
from gamenight.engine.game import AnyGame
from gamenight.engine.registry import installed_game
from gamenight.names import name_key
from gamenight.replay.frames import Frame, Replay, replay_of
from gamenight.replay.local_copy import LocalCopy
from gamenight.replay.record import Record, read_record
from gamenight.tui.pictures import Pictures


class ReplaySource:
    """The frames of one game as each seat saw them, from a record or from a hall."""

    def __init__(self, table: Table, data_folder: Path) -> None:
        """`data_folder` may hold the host's word list, which only playing on needs."""
        seats = [
            replace(s, name=s.standing_in_for or s.name, online=True, absent=False, bot=False)
            for s in table.seats
        ]
        self.table = replace(table, seats=seats, spectators=0, rematch=None)
        self.game: AnyGame = installed_game(table.game)
        self.record: Record | None = None
        self.open_seats: list[int] = []
        """Those whose view may be shown."""
        self.pictures = Pictures()
        self._data_folder = data_folder
        self._me: Player | None = None
        self._frames: dict[int | None, list[Frame]] = {}

    @classmethod
    def of_record(cls, record: Record, data_folder: Path) -> "ReplaySource":
        source = cls(record.table, data_folder)
        source.record = record
        source.open_seats = list(range(len(source.table.seats))) if source.is_finished else []
        return source

    @classmethod
    def of_file(cls, path: Path, data_folder: Path) -> "ReplaySource":
        return cls.of_record(read_record(path), data_folder)

    @classmethod
    def of_table(cls, me: Player, code: str, data_folder: Path) -> "ReplaySource":
        now = me.poll(code, since=2**53)
        if now.table.status == "finished":
            source = cls.of_record(me.typed("record", Record, table=code), data_folder)
        else:
            source = cls(now.table, data_folder)
            source._me, source.open_seats = me, [] if now.seat is None else [now.seat]
        source.pictures = Pictures(me.call, code)
        return source

    @property
    def is_finished(self) -> bool:
        return self.table.status == "finished"

    def seat_of(self, name: str) -> int:
        names = [seat.name for seat in self.table.seats]
        if name_key(name) not in map(name_key, names):
            raise Refusal(
                "not_found",
                f"{quoted(name)} did not play. These did: {', '.join(names)}.",
                "not_a_player_of_that_game",
                name=name,
                players=names,
            )
        seat = [name_key(one) for one in names].index(name_key(name))
        if seat not in self.open_seats:
            raise Refusal(
                "forbidden",
                f"That game is in play, so what {name} sees is still secret.",
                "view_still_secret",
                name=name,
            )
        return seat

    def frames(self, seat: int | None) -> list[Frame]:
        if seat not in self._frames:
            record = self.record
            found = replay_of(self.game, record, seat).frames if record else self._fetch(seat)
            self._frames[seat] = found
        return self._frames[seat]

    def copy_at(self, step: int, seat: int | None) -> LocalCopy:
        if not (self.record and self.is_finished):
            raise Refusal(
                "forbidden", "That has to wait until the game is over.", "asked_before_the_end"
            )
        return LocalCopy(self.game, self.record, step, seat, self._data_folder)

    def _fetch(self, seat: int | None) -> list[Frame]:
        assert self._me
        frames: list[Frame] = []
        while True:
            part = self._me.typed(
                "replay", Replay, table=self.table.id, seat=seat, offset=len(frames)
            )
            frames += part.frames
            if len(frames) > part.steps or not part.frames:
                return frames
