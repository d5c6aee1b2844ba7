"""A hall as each format stored it (N.sql) still gives the answers that it gave then (N.jsonl).

These files are never made again: a new format adds a pair of its own.
"""

import json

import pytest

from gamenight.flashcards.decks import upload_folder
from gamenight.store.schema import MIGRATIONS
from tests.support.formats import FORMATS, restore
from tests.support.local_hall import LocalHall
from tests.support.private import holds_the_deck


def with_the_keys_of(old, new):
    """Later releases may add keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: with_the_keys_of(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(with_the_keys_of, old, new))
    return new


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
async def test_a_stored_hall_opens_whole_and_plays_on(version, tmp_path):
    restore(version, tmp_path)
    hall = LocalHall(tmp_path)
    for line in (FORMATS / f"{version}.jsonl").read_text("utf-8").splitlines():
        (method, *arguments), answer = json.loads(line).values()
        assert with_the_keys_of(answer, await getattr(hall, method)(*arguments)) == answer
    ana = (await hall.join("ana", "sesame"))["token"]
    [playing] = [table["id"] for table in await hall.my_games(ana) if table["status"] == "playing"]
    await hall.clock.advance(2)
    assert (await hall.poll(ana, playing))["waiting_on"] == [1]
    hall.close()


async def test_what_format_3_let_in_and_is_now_refused(tmp_path):
    """The sample has a player called Atom bot, direction controls, and Pairs won in no time."""
    stored = restore("3-since-refused", tmp_path)
    hall = LocalHall(tmp_path)
    token = (await hall.join("atom BOT", "a"))["token"]
    [impossible] = await hall.high_scores("pairs")  # What was stored is for the host to strike.
    await hall.host("strike", table=impossible["table"])
    assert await hall.high_scores("pairs") == []
    assert (await hall.lobby())["chat"][0]["text"] == "שלום\u200f hi"
    controls = set("\u202d\u202e\u2067\u2069")
    assert controls <= set(stored) and controls.isdisjoint("".join(hall.everything_stored()))
    [playing] = await hall.my_games(token, active=True)
    await hall.match(token, playing["id"])
    words = await hall.ask(token, playing["id"], {"type": "words"})
    assert {word["front"] for word in words} == {"Hund", "می\u200cخواهم"}
    assert len((await hall.export_data(token))["flashcards"]) == 2
    hall.close()


async def test_format_3s_games_on_private_decks_become_private(tmp_path):
    """Ben has lost on ana's own deck, and to cy on german and on a shared deck that has gone.

    Cy played alone on a private deck, and has since been deleted.
    """
    stored = restore("3-private-decks", tmp_path)
    (folder := upload_folder(tmp_path, 1, private=True)).mkdir(parents=True)
    (folder / "own deck.csv").write_text("eins,one\nzwei,two\n")
    hall = LocalHall(tmp_path)
    ben = (await hall.join("ben", "sesame"))["token"]
    for _ in range(2):
        gone, public, own = await hall.my_games(ben)
        assert [one["table"] for one in await hall.user_scores("ben")] == ["", public["id"], ""]
        for table, deck in [(gone, "gone"), (public, "german"), (own, "own deck")]:
            assert (table["options"]["deck"], table["private"]) == (deck, table is not public)
            assert (await hall.replay(ben, table["id"]))["steps"] == 4
        assert holds_the_deck(stored) and not holds_the_deck(hall.everything_stored())
        hall.crash()
    assert (await hall.rematch(ben, own["id"]))["kept_for"] == ["ana"]
    hall.close()
