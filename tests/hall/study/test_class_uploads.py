"""A whole class uploads at once, from one address."""

import asyncio
import time
from base64 import b64encode

import pytest

from gamenight.engine import Job
from gamenight.hall.kernel.file_writer import FileWriter
from gamenight.hall.kernel.workers import Queue, Workers
from gamenight.hall.media import upload_line, uploads
from gamenight.hall.media.upload_line import UploadLine
from tests.support.clock import settle
from tests.support.local_hall import refused

PART = 150_000


@pytest.fixture(autouse=True)
def no_pause_between_parts(monkeypatch):
    monkeypatch.setattr(upload_line, "_BYTES_A_SECOND", 10**12)


def long_cards(count):
    """3,900 bytes each."""
    return [{"front": f"{n:04}{'a' * 1945}", "back": f"{n:04}{'b' * 1945}"} for n in range(count)]


async def send_file(hall, token, content, until=None):
    for offset in range(0, until or len(content), PART):
        part = b64encode(content[offset : offset + PART]).decode()
        await hall.send_deck_file(token, "a.csv", part, len(content), offset)


async def as_file(hall, token, cards):
    await send_file(hall, token, "".join("{front},{back}\n".format(**it) for it in cards).encode())
    return await hall.keep_deck_file(token, "words", private=True)


async def as_cards(hall, token, cards):
    for offset in range(0, len(cards), 40):
        part, more = cards[offset : offset + 40], offset + 40 < len(cards)
        deck = await hall.upload_deck(token, "words", part, True, offset=offset, more=more)
    return deck


async def parts_on_disk(hall):
    await hall.parts[FileWriter].finished()
    return list((hall.folder / "decks/.incoming").glob("*"))


def occupy(hall, queue):
    return hall.parts[Workers].start(Job(time.sleep, 50), queue)


@pytest.mark.parametrize("upload", [as_file, as_cards])
async def test_thirty_large_uploads_all_get_through(hall, upload):
    """Each is just large enough to wait its turn. `bench classroom` sends ten times as much."""
    tokens, cards = await hall.tokens(*(f"pupil {n}" for n in range(30))), long_cards(100)
    decks = await asyncio.gather(*(upload(hall, token, cards) for token in tokens))
    assert [deck["cards"] for deck in decks] == [100] * 30
    assert await hall.deck("words", token=tokens[-1]) == cards
    assert await parts_on_disk(hall) == []


async def test_refused_and_abandoned_parts_make_room(hall, monkeypatch):
    monkeypatch.setattr(uploads, "BYTES_OF_ALL", 5 * PART)
    ana, bo, cy = await hall.tokens("ana", "bo", "cy")
    await send_file(hall, ana, bytes(4 * PART), until=3 * PART)
    for upload in (as_file, as_cards):
        with refused("limit", reason="uploads_busy"):
            await upload(hall, bo, long_cards(100))
        assert len(await parts_on_disk(hall)) == 1
    assert await as_file(hall, cy, long_cards(70))
    await hall.clock.advance(601)
    assert await parts_on_disk(hall) == []
    assert await as_file(hall, bo, long_cards(190))


async def test_nothing_but_large_uploads_waits_for_large_uploads(hall):
    mate, *pupils = await hall.tokens("mate", "ana", "bo", "cy")
    occupy(hall, Queue.LARGE_FILES)
    large = [asyncio.create_task(as_cards(hall, one, long_cards(80))) for one in pupils]
    while len(hall.parts[Workers].pending) < 3:
        await settle()
    for game in ("wordmatch", "formform"):
        await hall.create_table(mate, game)
    assert await as_file(hall, mate, long_cards(50))
    assert len(await hall.progress(mate)) == 4
    assert not any(task.done() for task in large)
    for task in large:
        task.cancel()
    await asyncio.wait(large)
    assert await parts_on_disk(hall) == []


async def test_a_file_is_kept_while_it_waits_for_its_turn(hall):
    [ana] = await hall.tokens("ana")
    await send_file(hall, ana, b"Hund,dog\n")
    hall.parts[Workers].start(Job(time.sleep, 1), Queue.SMALL_FILES)
    kept = asyncio.create_task(hall.keep_deck_file(ana, "first"))
    await hall.clock.advance(601)
    await send_file(hall, ana, b"Katze,cat\nMaus,mouse\n")
    assert (await kept)["cards"] == 1
    assert (await hall.keep_deck_file(ana, "second"))["cards"] == 2


async def test_a_part_may_be_sent_again_from_any_card(hall):
    [ana], cards = await hall.tokens("ana"), [{"front": f"a\n{n}", "back": "b"} for n in range(5)]
    await hall.upload_deck(ana, "words", cards, more=True)
    await hall.upload_deck(ana, "words", cards[4:], offset=2)
    assert [card["front"] for card in await hall.deck("words")] == ["a 0", "a 1", "a 4"]


async def test_small_uploads_go_first_and_then_the_earliest_once_a_reader_is_free():
    line, gone = UploadLine(), []

    async def hold(is_large, order):
        await line.hold(is_large, order, 1)
        gone.append(order)

    async with line.reading(True), line.reading(True):
        large = asyncio.gather(hold(True, 3), hold(True, 1), hold(True, 2))
        await settle()
        await hold(False, 4)
        await settle()
        assert gone == [4]
    await large
    assert gone == [4, 1, 2, 3]


async def test_no_part_is_held_for_longer_than_a_client_waits(monkeypatch):
    monkeypatch.setattr(upload_line, "_LONGEST_HOLD_SECONDS", (0, 0))
    line = UploadLine()
    async with line.reading(True), line.reading(True), asyncio.timeout(10):
        await line.hold(True, 1, 1)
