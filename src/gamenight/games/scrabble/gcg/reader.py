"""Reads a GCG file into its players and events. It judges no score."""

import codecs
import re
import unicodedata
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gamenight.engine import quoted
from gamenight.files import decode_text

Kind = Literal["play", "no_score", "withdrawn", "challenge", "time", "rack"]

_EVENT = re.compile(r">\s*(?P<nick>\S+?)\s*:(?P<rest>(?:\s.*)?)")
_SCORES = r"\s+(?P<score>(?:[+-]|\+-)?\d{1,5})\s+(?P<total>[+-]?\d{1,6})(?:\s.*)?"
_PLACE = r"(?P<place>\d{1,2}[A-Za-z]|[A-Za-z]\d{1,2})"
# The rack comes first, but is often unknown, partial or left out, and no score depends on it.
_FORMS: list[tuple[Kind, re.Pattern[str]]] = [
    (kind, re.compile(r"\s*(?:(?P<rack>[^\s()+\d-]+)\s+)?" + form + _SCORES, re.IGNORECASE))
    for kind, form in list[tuple[Kind, str]](
        [
            ("play", _PLACE + r"\s+(?P<tiles>\S+)"),
            ("withdrawn", r"--"),
            ("no_score", r"-(?P<tiles>[^\s\d-]*|[0-7])"),
            ("challenge", r"(?-i:\(challenge\))"),
            ("time", r"(?-i:\(time\))"),
            ("rack", r"\((?P<tiles>[^\s()]+)\)"),
        ]
    )
]
_ENCODING = re.compile(rb"^\s*#character-encoding[ \t]+(\S+)", re.MULTILINE)
_LINE_BREAK = re.compile(r"\r\n|\r|\n")


class BrokenRecord(ValueError):
    """A line that can't be read or played, with its number and what is wrong with it."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(f"line {line}: {reason}")


class Entry(NamedTuple):
    """One `>` line: a move or an adjustment, with the score and total that it states."""

    line: int
    nick: str
    kind: Kind
    rack: str
    place: str
    tiles: str
    score: int
    total: int


class Pragma(NamedTuple):
    """What follows the name on a `#` line, such as `#lexicon CSW21`."""

    line: int
    text: str


@dataclass
class GcgRecord:
    """A file's players, its entries in order, and the last pragma of each name."""

    nicks: list[str] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    pragmas: dict[str, Pragma] = field(default_factory=dict)


def read_gcg(content: bytes) -> GcgRecord:
    record, in_note = GcgRecord(), False
    for number, raw in enumerate(_LINE_BREAK.split(_decoded(content)), 1):
        line = unicodedata.normalize("NFC", raw).strip()
        event = _EVENT.fullmatch(line)
        if line.startswith("#"):
            name, text = [*line[1:].split(maxsplit=1), "", ""][:2]
            _take_pragma(record, name, Pragma(number, text))
            in_note = name in ("note", "description", "comment") or (
                in_note and not re.fullmatch(r"player\d|rack\d", name)
            )
        elif event:
            record.entries.append(_entry(record, number, event["nick"], event["rest"]))
            in_note = False
        elif line and (not in_note or _is_like_a_move(line, record.nicks)):
            raise BrokenRecord(number, f"{quoted(line)} is not a move, a #pragma or part of a note")
    if not record.nicks:
        raise BrokenRecord(1, "there are no players or moves, so this is not a GCG record")
    return record


def _is_like_a_move(line: str, nicks: list[str]) -> bool:
    """One with its `>` or its colon missing must not pass for part of a note."""
    nick = line.removeprefix(">").split(maxsplit=1)[:1]
    return bool(nick and nick[0].rstrip(":") in nicks and re.search(r"\s[+-]\d+\s+-?\d+$", line))


def _decoded(content: bytes) -> str:
    # A byte order mark is from the editor that saved it last, so it outranks the pragma.
    pragma = None if content.startswith(codecs.BOM_UTF8) else _ENCODING.search(content)
    stated = pragma[1].decode("latin-1") if pragma else None
    try:
        # The format's default is Latin-1, but many files are Unicode without saying so.
        return decode_text(content, stated, ["cp1252", "latin-1"])[0]
    except UnicodeDecodeError as error:
        at = error.start
    except (LookupError, ValueError):
        at = pragma.start(1) if pragma else 0
    why = f"it can't be read in the stated {quoted(stated)}" if stated else "it is not text"
    raise BrokenRecord(content.count(b"\n", 0, at) + 1, why)


def _take_pragma(record: GcgRecord, name: str, pragma: Pragma) -> None:
    if re.fullmatch(r"player\d", name):
        nick = pragma.text.split()[0] if pragma.text else ""
        if not nick or nick in record.nicks:
            raise BrokenRecord(pragma.line, "each player needs a nickname of their own")
        record.nicks.append(nick)
    record.pragmas[name] = pragma


def _entry(record: GcgRecord, line: int, nick: str, text: str) -> Entry:
    if nick not in record.nicks:
        if any(name.startswith("player") for name in record.pragmas):
            raise BrokenRecord(line, f"{quoted(nick)} is not one of the players")
        record.nicks.append(nick)
    for kind, form in _FORMS:
        if found := form.fullmatch(text):
            rack, place, tiles = (found.groupdict().get(key) or "" for key in Entry._fields[3:6])
            score = int(found["score"].replace("+-", "-"))
            return Entry(line, nick, kind, rack, place, tiles, score, int(found["total"]))
    raise BrokenRecord(
        line, f"{quoted(text.strip())} is not a move, such as: RACK 8H WORD +SCORE TOTAL"
    )
