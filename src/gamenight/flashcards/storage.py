"""Adding decks to a hall's folder and taking them away, for the host and for players."""

import shutil
from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from gamenight.engine import Refusal, quoted
from gamenight.files import LONGEST_NAME, as_file_name, draft_folder, flush_to_disk, remove_drafts
from gamenight.flashcards.attachments import COLUMNS
from gamenight.flashcards.deck import FOLDER, Deck
from gamenight.flashcards.deck_cache import (
    SHIPPED,
    StoredDeck,
    Upload,
    expect,
    no_such_deck,
)
from gamenight.flashcards.decks import decks_in, each_deck_in, upload_folder
from gamenight.flashcards.export import as_csv
from gamenight.flashcards.model import face_key
from gamenight.flashcards.reader import SUFFIXES
from gamenight.media.files import paths_named_in

DeckT = TypeVar("DeckT", bound=Deck)

DECKS_PER_PLAYER = 50
MB_PER_PLAYER = 25
_BYTES_OF_HEADING = 1000


def deck_name(given: str) -> str:
    if not (name := as_file_name(given)):
        raise Refusal(
            "invalid",
            f"A deck's name is 1 to {LONGEST_NAME} characters that would do for a file's, "
            f"not {quoted(given)}.",
            "deck_name_invalid",
            name=given,
            longest=LONGEST_NAME,
        )
    return name


def find_deck(decks: dict[str, DeckT], name: str) -> DeckT:
    if deck := decks.get(name) or _with_name(decks, name):
        return deck
    raise no_such_deck(name)


def _with_name(decks: dict[str, DeckT], name: str) -> DeckT | None:
    return next((deck for deck in decks.values() if face_key(deck.name) == face_key(name)), None)


def add_for_host(data_folder: Path, given: str, content: bytes, replace: bool) -> str:
    name = deck_name(given)
    if old := _with_name(decks_in(data_folder), name):
        if not replace:
            raise Refusal(
                "conflict",
                f"There is a deck {old.name} already: --replace replaces it.",
                "deck_exists",
                name=old.name,
            )
        name = old.name
    with refusing_disk_errors():
        data_folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        _write(
            data_folder / FOLDER / f"{name}.csv",
            content,
            _hosts_files(data_folder, name),
            data_folder,
        )
    return name


def remove_for_host(data_folder: Path, name: str) -> Path:
    """Returns where the file has been put aside. The host may remove a player's shared deck too."""
    deck = _unless_shipped(data_folder, name)
    with refusing_disk_errors():
        files = _hosts_files(data_folder, deck.name)
        return [_move_to_removed(path, data_folder) for path in files][-1]


def give_to_player(data_folder: Path, name: str, player: int) -> None:
    """Any shared deck becomes theirs. The file that it was is put aside."""
    deck = _unless_shipped(data_folder, name)
    if deck.uploader != player:
        with refusing_disk_errors():
            path = upload_folder(data_folder, player, private=False) / f"{deck.name}.csv"
            content = as_csv(deck.cards, deck.languages)
            _write(path, content, _hosts_files(data_folder, deck.name), data_folder)


def _unless_shipped(data_folder: Path, name: str) -> Deck:
    deck = find_deck(decks_in(data_folder), name)
    if deck.path.parent == SHIPPED:
        raise Refusal(
            "forbidden",
            f"The deck {deck.name} comes with Gamenight, and stays.",
            "deck_is_shipped",
            name=deck.name,
        )
    return deck


def add_for_player(
    data_folder: Path, player: int, given: str, upload: Upload, private: bool, replace: bool
) -> StoredDeck:
    try:
        # Before the file appears, so that nobody who lists the decks has to read it.
        contents = expect(upload)
        path = _write_for_player(data_folder, player, given, upload.content, private, replace)
        return StoredDeck(path, contents)
    finally:
        _forget_removed(data_folder, player)


def _write_for_player(
    data_folder: Path, player: int, given: str, content: bytes, private: bool, replace: bool
) -> Path:
    name, decks = deck_name(given), decks_in(data_folder, player)
    old = _with_name(decks, name)
    others = _with_name(decks_in(data_folder), name)
    if (old and old.uploader != player) or (not private and others and others.uploader != player):
        raise Refusal(
            "conflict",
            f"The hall has a deck called {name}. Choose another name.",
            "deck_name_taken",
            name=name,
        )
    if old and not replace:
        raise Refusal(
            "conflict",
            f"You have a deck called {old.name}. Replace it with --replace, or rename this.",
            "own_deck_exists",
            name=old.name,
        )
    with refusing_disk_errors():
        folders = [upload_folder(data_folder, player, kind) for kind in (True, False)]
        kept = [
            path for one in folders for path in one.glob("*.csv") if not old or path != old.path
        ]
        size = len(content) + sum(path.stat().st_size for path in kept)
        if len(kept) >= DECKS_PER_PLAYER or size > MB_PER_PLAYER << 20:
            limit = f"{DECKS_PER_PLAYER} decks and {MB_PER_PLAYER} MB"
            raise Refusal(
                "limit",
                f"A player may keep up to {limit}. Remove a deck first.",
                "deck_quota_reached",
                most_decks=DECKS_PER_PLAYER,
                most_mb=MB_PER_PLAYER,
            )
        path = upload_folder(data_folder, player, private) / f"{old.name if old else name}.csv"
        _write(path, content, [], data_folder)
        if old and old.path != path:
            old.path.unlink()
    return path


def own_deck(data_folder: Path, player: int, name: str) -> StoredDeck:
    deck = find_deck({one.name: one for one in each_deck_in(data_folder, player)}, name)
    if deck.uploader != player:
        raise Refusal(
            "forbidden",
            f"Only the host, or whoever added {deck.name}, can change or remove it.",
            "deck_not_yours",
            name=deck.name,
        )
    return deck


def remove_for_player(data_folder: Path, player: int, name: str) -> set[str]:
    """Gives the paths of its pictures and sounds."""
    deck = own_deck(data_folder, player, name)
    paths = paths_named_in(deck.path)
    with refusing_disk_errors():
        deck.path.unlink()
    del deck  # Or it would keep its cards in the cache.
    _forget_removed(data_folder, player)
    return paths


def erase_private_decks(data_folder: Path, player: int) -> None:
    shutil.rmtree(upload_folder(data_folder, player, private=True), ignore_errors=True)
    _forget_removed(data_folder, player)


def remove_leftovers(data_folder: Path, deleted: Container[int]) -> None:
    """What a hall or a command that was killed has left: drafts, and deleted players' decks."""
    remove_drafts(decks := data_folder / FOLDER)
    for folder in [*decks.glob("private/*/"), *decks.glob("shared/*/")]:
        remove_drafts(folder, "*.csv")
        is_private = folder.parent.name == "private" and folder.name.isdecimal()
        if is_private and int(folder.name) in deleted:
            shutil.rmtree(folder, ignore_errors=True)


def media_in_decks(data_folder: Path, player: int | None = None) -> set[str]:
    """The paths that any deck has, private ones too, or that one player's have."""
    found: set[str] = set()
    for path in (data_folder / FOLDER).glob(f"*/{player or '*'}/*.csv"):
        with suppress(FileNotFoundError), path.open("rb") as file:
            if COLUMNS[0].encode() in file.read(_BYTES_OF_HEADING):
                found |= paths_named_in(path)
    for folder in () if player else (data_folder, data_folder / FOLDER):
        hosts = (it for it in folder.glob("*") if it.suffix.lower() in set(SUFFIXES) - {".apkg"})
        found.update(*map(paths_named_in, hosts))
    return found


def _forget_removed(data_folder: Path, player: int) -> None:
    """The caches learn of a change by looking."""
    decks_in(data_folder, player)


def _hosts_files(data_folder: Path, name: str) -> list[Path]:
    folders = [*(data_folder / FOLDER / "shared").glob("*/"), data_folder, data_folder / FOLDER]
    return [
        path
        for folder in folders
        for path in folder.glob("*")
        if path.stem == name and path.suffix.lower() in SUFFIXES
    ]


def _move_to_removed(path: Path, data_folder: Path) -> Path:
    """It may be the only copy of the host's own file."""
    (folder := data_folder / FOLDER / "removed").mkdir(parents=True, exist_ok=True)
    return path.replace(folder / path.name)


def _write(path: Path, content: bytes, replaced: Sequence[Path], data_folder: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with draft_folder(path.parent) as folder:
        with (draft := folder / path.name).open("wb") as file:
            file.write(content)
            flush_to_disk(file)
        for old in replaced:
            _move_to_removed(old, data_folder)
        draft.replace(path)


@contextmanager
def refusing_disk_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(
            "limit",
            f"The hall's decks can't be changed: {error.strerror}.",
            "decks_unwritable",
            detail=error.strerror,
        ) from None
