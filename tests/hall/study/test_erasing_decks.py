"""Nothing is left of a deleted player's private decks, nor of uploads that were killed."""

import asyncio
import gc
import shutil
import threading
from base64 import b64encode

import pytest

from gamenight.flashcards import storage
from gamenight.flashcards.model import Flashcard
from gamenight.hall.kernel.file_writer import FileWriter
from tests.support.clock import settle
from tests.support.killing import killed_at
from tests.support.local_hall import refused

SECRET = [{"front": "Geheimwort", "back": "watchword"}]
SECRET_FILE = b64encode(b"Geheimwort,watchword\n").decode()


def files_with_the_secret(hall):
    files = (path for path in (hall.folder / "decks").rglob("*") if path.is_file())
    return [path for path in files if b"Geheimwort" in path.read_bytes()]


def is_in_memory():
    gc.collect()
    firsts = (one[0] for one in gc.get_objects() if type(one) is list and one)
    return any(type(card) is Flashcard and card.front == "Losung" for card in firsts)


@pytest.mark.parametrize("how", ["cards", "file"])
async def test_an_upload_that_is_being_read_is_not_kept(hall, how):
    [ana] = await hall.tokens("ana")
    await hall.send_deck_file(ana, "a.csv", SECRET_FILE, 21)
    await hall.upload_deck(ana, "mine", SECRET, more=True)
    upload = asyncio.create_task(
        hall.upload_deck(ana, "mine", SECRET, private=True, offset=1)
        if how == "cards"
        else hall.keep_deck_file(ana, "mine", private=True)
    )
    await settle()
    assert len(files_with_the_secret(hall)) == 2
    await hall.delete_account(ana, "ana")
    assert files_with_the_secret(hall) == []
    with pytest.raises(ValueError, match=r"not signed in|are missing"):
        await upload
    assert files_with_the_secret(hall) == []


@pytest.mark.parametrize("hangs_up", [False, True])
async def test_an_upload_that_is_being_written_is_erased_afterwards(hall, monkeypatch, hangs_up):
    writing, go_on, write = threading.Event(), threading.Event(), storage._write

    def slow_write(*arguments):
        writing.set()
        go_on.wait(20)
        write(*arguments)

    monkeypatch.setattr(storage, "_write", slow_write)
    [ana] = await hall.tokens("ana")
    upload = asyncio.create_task(hall.upload_deck(ana, "mine", SECRET, private=True))
    await asyncio.to_thread(writing.wait, 20)
    if hangs_up:
        upload.cancel()
    deletion = asyncio.create_task(hall.delete_account(ana, "ana"))
    await settle()
    go_on.set()
    await asyncio.wait([upload, deletion])
    await hall.parts[FileWriter].finished()
    assert files_with_the_secret(hall) == []


async def test_one_that_has_been_read_by_the_time_of_the_deletion_is_refused(hall, monkeypatch):
    [ana] = await hall.tokens("ana")
    monkeypatch.setattr("gamenight.hall.media.uploads.Uploads._remove", lambda *_: None)
    upload = asyncio.create_task(hall.upload_deck(ana, "mine", SECRET, private=True))
    await settle()
    await hall.delete_account(ana, "ana")
    with refused("unauthorized"):
        await upload
    assert not (hall.folder / "decks/private").exists()


async def test_a_hall_that_is_killed_after_the_commit_erases_them_at_its_start(hall, monkeypatch):
    ana, bo = await hall.tokens("ana", "bo")
    for token in (ana, bo):
        await hall.upload_deck(token, "mine", SECRET, private=True)
    with monkeypatch.context() as patch:
        patch.setattr(storage, "erase_private_decks", lambda *_: None)
        await hall.delete_account(ana, "ana")
    hall.crash()
    assert files_with_the_secret(hall) == [hall.folder / "decks/private/2/mine.csv"]


async def test_they_are_erased_off_the_loop_and_from_memory(hall, monkeypatch):
    [ana], threads, remove = await hall.tokens("ana"), set(), shutil.rmtree
    await hall.upload_deck(ana, "mine", [{"front": "Losung", "back": "x"}], private=True)
    await hall.deck("mine", token=ana)
    assert is_in_memory()

    def noted(*arguments, **named):
        threads.add(threading.current_thread())
        remove(*arguments, **named)

    monkeypatch.setattr(shutil, "rmtree", noted)
    await hall.delete_account(ana, "ana")
    assert threads
    assert threading.current_thread() not in threads
    assert not is_in_memory()


async def test_the_start_removes_what_killed_uploads_have_left(hall):
    [ana] = await hall.tokens("ana")
    await hall.send_deck_file(ana, "a.csv", SECRET_FILE, 21)
    (source := hall.folder.parent / "words.csv").write_text("Geheimwort,watchword\n")
    killed_at("os.fsync", "deck", "add", source, "--data", hall.folder)
    (released := hall.folder / "decks/private/1/.k3_x9a0b").mkdir(0o700, parents=True)
    shutil.copy(source, released)
    (hosts_own := hall.folder / "decks/.archived").mkdir(0o700)
    (hosts_own / "old.csv").touch()
    assert len(files_with_the_secret(hall)) == 3
    hall.crash()
    assert files_with_the_secret(hall) == []
    assert hosts_own.exists()
