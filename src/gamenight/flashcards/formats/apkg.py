"""Anki's packages: a zip that holds a SQLite database, in one of three generations."""

import json
import sqlite3
from collections import defaultdict
from contextlib import closing
from statistics import mode
from zipfile import ZipFile

from gamenight.engine import phrase
from gamenight.flashcards.formats.archives import check_sizes, read_bounded
from gamenight.flashcards.model import MAX_CARDS, DeckError, Row, Table, too_many_cards

# Newest first. In a newer package the last is a decoy, with one note that says to upgrade.
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")

_DECOY = "Please update to the latest Anki version"
_MOST_STEPS = 50_000_000


def read_apkg(archive: ZipFile) -> Table:
    name = next(name for name in COLLECTIONS if name in archive.namelist())
    with closing(sqlite3.connect(":memory:")) as database:
        try:
            _load(database, archive, name)
            notes = database.execute(
                "SELECT mid, flds FROM notes ORDER BY id LIMIT ?", [MAX_CARDS + 1]
            )
            kinds: dict[int, int] = {}
            rows: list[Row] = []
            for number, (kind, fields) in enumerate(notes, 1):
                kinds[number] = kind
                rows.append((number, str(fields).split("\x1f")))
            known = _field_names(database)
        except sqlite3.Error as error:
            raise DeckError(
                "invalid", f"its Anki collection is damaged ({error})", "deck_anki_damaged"
            ) from None
    if len(rows) > MAX_CARDS:
        raise too_many_cards()
    if len(rows) == 1 and str(fields).startswith(_DECOY):
        raise DeckError(
            "invalid",
            "its collection is missing, or from a newer Anki; export notes as text",
            "deck_anki_too_new",
        )
    if not rows:
        raise DeckError("invalid", "it has no notes", "deck_empty")
    usual = mode(kinds.values())
    return Table(
        rows,
        [phrase("Anki package ({file}), where a line is a note", file=name)],
        list(known.get(str(usual), ())),
        html=True,
        other_names={n: known.get(str(kind), ()) for n, kind in kinds.items() if kind != usual},
    )


def _load(database: sqlite3.Connection, archive: ZipFile, name: str) -> None:
    import zstandard

    check_sizes(archive, [name])
    with archive.open(name) as member:
        try:
            unzip = zstandard.ZstdDecompressor().stream_reader
            content = read_bounded(
                unzip(member, read_across_frames=True) if name == COLLECTIONS[0] else member
            )
        except zstandard.ZstdError as error:
            raise DeckError(
                "invalid", f"its Anki collection is damaged ({error})", "deck_anki_damaged"
            ) from None
    if bytes(content[:15]) != b"SQLite format 3" or len(content) < 100:
        raise DeckError("invalid", "its Anki collection is damaged", "deck_anki_damaged")
    content[18:20] = b"\1\1"  # A database in memory can't be in WAL mode.
    database.deserialize(content)
    database.text_factory = lambda text: text.decode(errors="replace")
    database.create_collation("unicase", lambda one, other: (one > other) - (one < other))
    database.set_progress_handler(lambda: True, _MOST_STEPS)


def _field_names(database: sqlite3.Connection) -> dict[str, tuple[str, ...]]:
    """For each type of note. They are only a help in choosing, so they may be missing."""
    names: dict[str, list[str]] = defaultdict(list)
    try:
        if database.execute("SELECT 1 FROM sqlite_master WHERE name = 'fields'").fetchone():
            query = "SELECT ntid, name FROM fields ORDER BY ord LIMIT ?"
            for kind, name in database.execute(query, [MAX_CARDS]):
                names[str(kind)].append(str(name))
        else:
            [(models,)] = database.execute("SELECT models FROM col")
            for kind, model in dict(json.loads(models)).items():
                names[kind] = [str(field["name"]) for field in model["flds"]]
    except (sqlite3.Error, ValueError, LookupError, TypeError):
        return {}
    return {kind: tuple(fields) for kind, fields in names.items()}
