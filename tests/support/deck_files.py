"""Makes workbooks and Anki packages."""

import io
import json
import sqlite3
import zipfile
from contextlib import closing

import openpyxl
import zstandard

DECOY = [
    ["Please update to the latest Anki version, then import the .colpkg/.apkg file again.", ""]
]


def zipped(members):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def workbook(hidden=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def edited(content, part, old, new):
    """A zip with some text replaced in one of its parts."""
    members = members_of(content)
    assert old.encode() in members[part]
    return zipped(members | {part: members[part].replace(old.encode(), new.encode())})


def members_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def collection(notes, names=("Front", "Back"), newest=False, others=()):
    """Each of `others` is a note of a type of its own, as a dict of its fields."""
    kinds = {7: names} | dict(enumerate(others, 8))
    with closing(sqlite3.connect(":memory:")) as database:
        database.create_collation("unicase", lambda one, other: 0)
        database.execute("CREATE TABLE notes (id INTEGER PRIMARY KEY, mid, flds)")
        fields = [(7, "\x1f".join(note)) for note in notes]
        fields += [(kind, "\x1f".join(note.values())) for kind, note in enumerate(others, 8)]
        database.executemany("INSERT INTO notes VALUES (NULL, ?, ?)", fields)
        if newest:
            database.execute("CREATE TABLE fields (ntid, ord, name TEXT COLLATE unicase)")
            named = [(kind, *field) for kind, it in kinds.items() for field in enumerate(it)]
            database.executemany("INSERT INTO fields VALUES (?, ?, ?)", named)
        else:
            models = {kind: {"flds": [{"name": one} for one in it]} for kind, it in kinds.items()}
            database.execute("CREATE TABLE col AS SELECT ? AS models", [json.dumps(models)])
        database.commit()
        content = bytearray(database.serialize())
    content[18:20] = b"\2\2" if newest else b"\1\1"  # Anki leaves the newest in WAL mode.
    return bytes(content)


def squeezed(content):
    return zstandard.ZstdCompressor(write_content_size=False).compress(content)


def _field(content):
    """Number 1, in Protocol Buffers."""
    size = len(content)
    return b"\n" + bytes([size & 127 | 128, size >> 7] if size > 127 else [size]) + content


def package(notes, generation="anki21b", names=("Front", "Back"), others=(), media=None):
    """`media` has the contents of its pictures and sounds, by their names."""
    newest, media = generation == "anki21b", media or {}
    real = collection(notes, names, newest, others)
    listing = json.dumps(dict(enumerate(media))).encode()
    if newest and media:
        listing = b"".join(_field(_field(name.encode()) + b"\x10\x01") for name in media)
    files = {"media": listing} | {str(n): content for n, content in enumerate(media.values())}
    members = {name: squeezed(it) if newest and media else it for name, it in files.items()}
    members["collection.anki2"] = collection(DECOY)
    return zipped(members | {f"collection.{generation}": squeezed(real) if newest else real})
