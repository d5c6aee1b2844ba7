"""Players' sets of photos: who has them, what a game shows of them, and when their files go."""

import io
import os
from base64 import b64decode, b64encode
from zipfile import ZipFile

import pytest
from PIL import Image

from gamenight.hall.media import library
from gamenight.hall.media.library import MediaLibrary
from gamenight.media.files import MediaFiles
from tests.support.deck_files import workbook
from tests.support.local_hall import refused
from tests.support.media import COLOURS, own_set, photo, sent, tone
from tests.support.memory import flip

DAY = 24 * 60 * 60
FAMILY = {"pictures": "family", "pairs": 3}


def stored(hall):
    return set(MediaFiles(hall.folder).sizes_and_times())


async def swept(hall, after=0):
    if after:
        hall.crash(down_for=after)
    await hall.parts[MediaLibrary].sweep()
    return stored(hall)


async def offered(hall, token):
    [pairs] = [game for game in (await hall.info(token))["games"] if game["id"] == "pairs"]
    return pairs["options"]["pictures"]


async def test_a_private_set_is_its_owners_and_a_card_shows_its_picture_only_when_up(hall):
    ana, ben, cy = await hall.tokens("ana", "ben", "cy")
    back = await sent(hall, ana, photo("black"))
    paths = await own_set(hall, ana, back_picture=back)
    option = await offered(hall, ana)
    assert (option["private"], option["caps"]["family"]) == (["family"], {"pairs": 3})
    assert "family" not in str([await offered(hall, ben), await hall.picture_sets(token=ben)])
    with refused("invalid"):
        await hall.create_table(ben, "pairs", FAMILY)

    code = await hall.started([ana, ben], "pairs", FAMILY | {"reveal_ms": 0})
    start = await hall.poll(ben, code)
    assert start["table"]["private"] and start["view"]["back_picture"] == back
    assert not any(path in str(start) for path in paths)
    assert await hall.table_media(ben, code) == sorted([back, *paths])
    [[first, _], [other, _], _] = hall.pairs_left(code)
    card = (await hall.move(ana, code, flip(first)))["view"]["cards"][first]
    assert card["picture"] == paths[COLOURS.index(card["face"])] and card["wordless"]
    missed = await hall.move(ana, code, flip(other))
    assert missed["events"][0]["picture"] in paths
    assert missed["view"]["cards"] == [{"state": "down"}] * 6
    assert code not in str(await hall.lobby(cy))


async def test_names_and_limits_of_sets(hall, monkeypatch):
    ana, ben = await hall.tokens("ana", "ben")
    red, green, _ = await own_set(hall, ana, private=False)
    two = [
        {"picture": red, "face": "IMG_2034"},
        {"picture": green, "face": "Gran\x1b[2J_Rosemary Ann"},
    ]
    for name, token, reason in [
        ("Family", ben, "set_name_taken"),
        ("animals", ben, "set_name_taken"),
        ("FAMILY", ana, "set_exists"),
        ("../up", ana, "set_name_invalid"),
    ]:
        with pytest.raises(ValueError) as caught:
            await hall.save_pictures(token, name, two)
        assert caught.value.reason == reason
    replaced = await hall.save_pictures(ana, "FAMILY", [*two, two[0]], private=False, replace=True)
    assert (replaced["name"], replaced["added_by"]) == ("family", "ana")
    assert [one["face"] for one in replaced["pictures"]] == ["1", "Gran[2J Rose"]
    sound = await sent(hall, ana, tone())
    for wrong in (sound, "/media/" + "0" * 32 + ".webp", "/media/key", None):
        with refused("not_found", reason="media_missing"):
            await hall.save_pictures(ana, "other", [two[0], {"picture": wrong}])
    with refused("invalid", reason="too_few_in_set"):
        await hall.save_pictures(ana, "other", two[:1] * 2)
    with refused("limit", reason="too_many_pictures", most=200):
        await hall.save_pictures(ana, "other", two * 101)
    with refused("limit", reason="too_many_sets", most=20):
        for number in range(20):
            await hall.save_pictures(ana, f"set {number}", two)
    with refused("forbidden", reason="set_not_yours", name="family"):
        await hall.remove_pictures(ben, "family")
    with refused("forbidden", reason="set_is_shipped", name="food"):
        await hall.host("withdraw_pictures", name="food")
    with refused("not_found", reason="set_not_found", name="set 0"):
        await hall.host("withdraw_pictures", name="set 0")
    with refused("limit", reason="media_too_large", most_mb=30):
        await hall.send_media(ana, "", 31 << 20)
    monkeypatch.setattr(library, "MB_PER_PLAYER", 0)
    with refused("limit", reason="no_room_for_media", most_mb=60):
        await sent(hall, ana, photo())
    assert await sent(hall, (await hall.host("own_player"))["token"], photo()) == red


async def test_a_file_comes_in_parts(hall):
    [ana], content = await hall.tokens("ana"), photo()
    head, tail = (b64encode(part).decode() for part in (content[:99], content[99:]))
    assert await hall.send_media(ana, head, len(content)) is None
    assert await hall.send_media(ana, tail, len(content), 99) == await sent(hall, ana, content)
    with refused("conflict", reason="upload_incomplete"):
        await hall.send_media(ana, tail, len(content), 99)


async def test_a_finished_game_keeps_its_pictures_and_what_nothing_uses_is_cleared_away(hall):
    [ana] = await hall.tokens("ana")
    paths, spare = await own_set(hall, ana), await sent(hall, ana, photo("white"))
    of_a_command = MediaFiles(hall.folder).add(photo("pink"))
    code = await hall.started([ana], "pairs", FAMILY | {"pairs": 2})
    await hall.match(ana, code)
    await hall.pack()
    dealt = await hall.table_media(ana, code)
    assert await swept(hall) == {*paths, spare, of_a_command}
    os.utime(MediaFiles(hall.folder).file_of(of_a_command), (0, 0))
    assert await swept(hall, after=DAY + 1) == set(paths)

    await hall.remove_pictures(ana, "family")
    await hall.clock.advance(3)
    await hall.parts[MediaLibrary]._sweeping
    assert stored(hall) == set(dealt) and len(dealt) == 2
    replay = str(await hall.replay(ana, code))
    assert all(path in replay for path in dealt)
    assert hall.database.read("SELECT count(*), total(bytes) FROM sent_media") == [(2, 0)]


async def test_a_hosts_file_keeps_its_media_however_it_is_saved_and_while_it_has_a_mistake(hall):
    files = MediaFiles(hall.folder)
    paths = [files.add(photo(colour)) for colour in COLOURS[:4]]
    rows = [[["Front", "note", "Back", "Back Picture"], ["a", "", "b", path]] for path in paths]
    (decks := hall.folder / "decks").mkdir(exist_ok=True), (hall.folder / "pictures").mkdir()
    (decks / "book.xlsx").write_bytes(workbook(Sheet=rows[0]))
    (decks / "wide.txt").write_text("\n".join(map("\t".join, rows[1])), "utf-16")
    (hall.folder / "pictures/broken.json").write_text(f'{{"files": {{"a": "{paths[2]}"')
    for path in paths:
        os.utime(files.file_of(path), (0, 0))
    assert await swept(hall) == set(paths[:3])
    for name, path in zip(("book", "wide"), paths, strict=False):
        assert await hall.deck(name) == [{"front": "a", "back": "b", "back_picture": path}]


async def test_a_players_photos_are_in_their_export_and_a_backup_and_go_with_their_account(hall):
    ana, ben = await hall.tokens("ana", "ben")
    private = await own_set(hall, ana)
    shared = await own_set(hall, ana, "trip", COLOURS[3:5], private=False)
    bens = await own_set(hall, ben, "own", COLOURS[4:6])
    games = [
        await hall.started([ana, ben], "pairs", it)
        for it in (FAMILY, {"pictures": "trip", "pairs": 2})
    ]
    for code in games:
        await hall.match(ana, code)
    private.append(await sent(hall, ana, photo("white")))
    await hall.upload_deck(
        ana, "own", [{"front": "a", "back": "", "back_picture": private[-1]}], True
    )
    export = await hall.export_data(ana)
    assert sorted(one["name"] for one in export["picture_sets"]) == ["family", "trip"]
    assert export["media"].keys() == {*private, *shared}
    assert Image.open(io.BytesIO(b64decode(export["media"][private[0]]))).size == (64, 48)
    with ZipFile(await hall.host("backup")) as backup:
        wanted = {"media/key", "pictures/private/1/family.json", *(it[1:] for it in stored(hall))}
        assert wanted <= set(backup.namelist())

    await hall.delete_account(ana, "ana")
    assert stored(hall) == set(bens) and shared[1] == bens[0]
    assert [one["name"] for one in await hall.picture_sets(token=ben) if not one["shipped"]] == [
        "own"
    ]
    assert not any(path in str(hall.everything_stored()) for path in private)
    assert {card["face"] for card in (await hall.poll(ben, games[0]))["view"]["cards"]} == {"…"}
    assert (await hall.replay(ben, games[1]))["steps"] == 4


async def test_the_host_removes_a_shared_set_and_can_take_it_out_of_games_too(hall):
    [ana] = await hall.tokens("ana")
    for name, colours in (("family", COLOURS[:3]), ("rude", COLOURS[3:6])):
        paths = await own_set(hall, ana, name, colours, private=False)
        await hall.started([ana], "pairs", FAMILY | {"pictures": name})
        await hall.host("withdraw_pictures", name=name, erase=name == "rude")
    assert len(left := await swept(hall)) == 3 and left.isdisjoint(paths)
    assert (await offered(hall, ana))["choices"] == ["animals", "food", "letters", "travel"]
