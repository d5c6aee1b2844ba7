"""Every kind of change, with a fault at each of its statements and each of its subscribers."""

from itertools import count, product

import pytest

from gamenight.engine import Refusal
from gamenight.engine.registry import installed_games
from gamenight.hall.accounts.players import Players
from gamenight.hall.accounts.presence import Presence
from gamenight.hall.admin.host import host_command
from gamenight.hall.admin.letting_in import LettingIn
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.wiring import METHODS
from tests.support.clock import settle
from tests.support.contests import PAIRS
from tests.support.memory import flip
from tests.support.whole_changes import (
    GAMES,
    Fault,
    busy_hall,
    copy_of,
    hall_with_classes,
    hall_with_contests,
    memory_of,
)

# The first word is the method, or the host's command.
CHANGES = {
    "join": lambda hall, it: hall.join("fay"),
    "join with a code": lambda hall, it: hall.join("ana", it.code),
    "set_password": lambda hall, it: hall.set_password(it.ana, "secret"),
    "set_email": lambda hall, it: hall.set_email(it.ana, "ana@example.org"),
    "sign_in_code": lambda hall, it: hall.sign_in_code(it.ana),
    "sign_out": lambda hall, it: hall.sign_out(it.second),
    "sign_out elsewhere": lambda hall, it: hall.sign_out(it.cy, "elsewhere"),
    "delete_account": lambda hall, it: hall.delete_account(it.ben, "ben"),
    "create_table": lambda hall, it: hall.create_table(it.ana, "pairs"),
    "quick_play": lambda hall, it: hall.quick_play(it.ana, "ratscrew"),
    "rematch": lambda hall, it: hall.rematch(it.cy, it.over),
    "decline_rematch": lambda hall, it: hall.decline_rematch(it.cy, it.private),
    "step_away": lambda hall, it: hall.step_away(it.ben, it.waiting),
    "sit": lambda hall, it: hall.sit(it.ana, it.waiting),
    "watch": lambda hall, it: hall.watch(it.cy, it.ending),
    "ready and start": lambda hall, it: hall.ready(it.ben, it.waiting),
    "ready for the daily": lambda hall, it: hall.ready(it.eve, it.daily),
    "leave a waiting table": lambda hall, it: hall.leave(it.dee, it.lonely),
    "leave a game": lambda hall, it: hall.leave(it.ben, it.ending),
    "cancel": lambda hall, it: hall.cancel(it.cy, it.waiting),
    "cancel after an attempt": lambda hall, it: hall.cancel(it.cy, it.losing),
    "stop_waiting": lambda hall, it: hall.stop_waiting(it.dee, it.lonely),
    "add_bot": lambda hall, it: hall.add_bot(it.dee, it.lonely),
    "add_bot to stand in": lambda hall, it: hall.add_bot(it.dee, it.holdup, seat=1),
    "add_guest": lambda hall, it: hall.add_guest(it.dee, it.lonely, "Mia"),
    "remove_guest": lambda hall, it: hall.remove_guest(it.ana, it.family, 1),
    "leave with guests": lambda hall, it: hall.leave(it.ana, it.family),
    "remove_bot": lambda hall, it: hall.remove_bot(it.cy, it.waiting, 2),
    "go_on_without": lambda hall, it: hall.go_on_without(it.dee, it.holdup, 1),
    "go_on_without before the start": lambda hall, it: hall.go_on_without(it.cy, it.waiting, 1),
    "move": lambda hall, it: hall.move(it.dee, it.holdup, flip(0), "once"),
    "move that ends a game": lambda hall, it: hall.move(it.ana, it.ending, flip(it.last_card)),
    "say in the lobby": lambda hall, it: hall.say(it.ana, None, "hi"),
    "say at a table": lambda hall, it: hall.say(it.ana, it.ending, "hi"),
    "new": lambda hall, it: hall.host("new", game="pairs"),
    "start": lambda hall, it: hall.host("start", table=it.waiting),
    "start_all": lambda hall, it: hall.host("start_all"),
    "close": lambda hall, it: hall.host("close", table=it.ending, force=True),
    "load": lambda hall, it: hall.host("load", table=it.holdup),
    "load_file": lambda hall, it: hall.host("load_file", path=str(it.record)),
    "seat": lambda hall, it: hall.host("seat", size=2, game="pairs", without=["early", "late"]),
    "disconnect": lambda hall, it: hall.host("disconnect", name="ben"),
    "let_in": lambda hall, it: hall.host("let_in", name="ben"),
    "join_by_link": lambda hall, it: hall.join_by_link(link_of_ben(hall)),
    "seat_player": lambda hall, it: hall.host("seat_player", name="dee", table=it.hosted[0]),
    "password": lambda hall, it: hall.host("password", password=""),
    "mute": lambda hall, it: hall.host("mute", name="ben"),
    "ban": lambda hall, it: hall.host("ban", name="ben"),
    "rename": lambda hall, it: hall.host("rename", name="ben", new_name="Benno"),
    "reset_password": lambda hall, it: hall.host("reset_password", name="cy"),
    "strike": lambda hall, it: hall.host("strike", table=it.rated),
    "announce": lambda hall, it: hall.host("announce", text="Five minutes!"),
    "chat": lambda hall, it: hall.host("chat", on=False),
    "offer": lambda hall, it: hall.host("offer", games=["pairs"]),
    "own_player": lambda hall, it: hall.host("own_player"),
    "create_contest": lambda hall, it: hall.create_contest(it.ana, "Cup", [PAIRS]),
}
IN_A_CONTEST = {
    "join_contest": lambda hall, it: hall.join_contest(it.cy, it.race),
    "leave_contest": lambda hall, it: hall.leave_contest(it.ben, it.race),
    "start_round": lambda hall, it: hall.start_round(it.ana, it.cup),
    "end_round": lambda hall, it: hall.end_round(it.ana, it.race),
    "add_round": lambda hall, it: hall.add_round(it.ana, it.cup, PAIRS),
    "change_contest": lambda hall, it: hall.change_contest(it.ana, it.cup, top=3),
    "correct_result": lambda hall, it: hall.correct_result(it.ana, it.cup, {"ben": 2}),
    "remove_from_contest": lambda hall, it: hall.remove_from_contest(it.ana, it.race, "ben"),
    "add_to_contest": lambda hall, it: hall.add_to_contest(it.ana, it.race, "dee"),
    "finish_contest": lambda hall, it: hall.finish_contest(it.ana, it.race),
    "cancel_contest": lambda hall, it: hall.cancel_contest(it.ana, it.race),
}
IN_A_CLASS = {
    "add_pupils": lambda hall, it: hall.host("add_pupils", class_name="9c", pasted="ana\nfay"),
    "enrol": lambda hall, it: hall.host("enrol", class_name="7b", names=["cy", "dee"]),
    "release_pupil": lambda hall, it: hall.host("release_pupil", name="cy"),
    "new_card": lambda hall, it: hall.host("new_card", name="ana"),
    "join_as_pupil": lambda hall, it: hall.join_as_pupil("ana", it.code),
    "start_lesson": lambda hall, it: hall.host("start_lesson", class_name="7b"),
    "end_lesson": lambda hall, it: hall.host("end_lesson"),
    "assign": lambda hall, it: hall.host("assign", class_name="7b", deck="thai"),
    "unassign": lambda hall, it: hall.host("unassign", class_name="7b", deck="german"),
    "rename_class": lambda hall, it: hall.host("rename_class", class_name="7b", new_name="8b"),
    "archive_class": lambda hall, it: hall.host("archive_class", class_name="8a"),
    "erase_pupil": lambda hall, it: hall.host("erase_pupil", name="ana"),
    "delete_class once its pupils have gone": lambda hall, it: hall.host(
        "delete_class", class_name="empty"
    ),
}
CHANGES |= IN_A_CONTEST | IN_A_CLASS
SCENES = dict.fromkeys(IN_A_CONTEST, hall_with_contests) | dict.fromkeys(
    IN_A_CLASS, hall_with_classes
)
WRITE_NO_SQL = {"admin", "link", "begin_sign_in", "record", "export", "backup", "test_mail"} | {
    "upload_deck", "send_deck_file", "keep_deck_file", "remove_deck",
}  # fmt: skip
TESTED_WITH_DECKS = {"edit_deck"}
TESTED_WITH_MEDIA = {"send_media", "remove_pictures", "withdraw_pictures"}
TESTED_WITH_SIGN_INS = {"host_sign_in", "sign_out_browsers"}
TESTED_WITH_A_PROVIDER = {"finish_sign_in"}
WRITE_NO_SQL |= {"stop", "withdraw_deck", "give_deck", "save_pictures", "erase_media"}


def link_of_ben(hall):
    """The same one each time, so a try that has failed must not have spent it."""
    if "link" not in vars(hall):
        with hall.parts[Changes]:
            hall.link = hall.parts[LettingIn]._links.make(hall.parts[Players].named("ben").id)
    return hall.link


@pytest.fixture
async def hall(open_hall):
    games = installed_games()
    hall = open_hall(games={name: games[name] for name in GAMES}, rate_limits=False)
    hall.database.read("PRAGMA synchronous = OFF")
    return hall


async def assert_as_if_restarted(hall, folder, fault):
    fresh = copy_of(hall, folder)
    try:
        assert await memory_of(hall) == await memory_of(fresh), fault.struck
        return fresh.parts[Players]
    finally:
        fresh.close()


def stored_but_for_others(hall):
    return [row for row in hall.everything_stored() if "'early'" not in row and "'late'" not in row]


def test_no_kind_of_change_is_left_out():
    declared = [*METHODS.items(), *host_command.methods.items()]
    writing = {name for name, method in declared if not method.read_only}
    elsewhere = TESTED_WITH_A_PROVIDER | TESTED_WITH_DECKS | TESTED_WITH_SIGN_INS
    elsewhere |= TESTED_WITH_MEDIA
    assert writing == {name.split()[0] for name in CHANGES} | WRITE_NO_SQL | elsewhere


@pytest.mark.parametrize(
    ("kind", "how"),
    [
        *product(CHANGES, ["in company"]),
        *product(["join", "move", "move that ends a game"], ["alone", "losing the transaction"]),
    ],
)
async def test_a_change_that_fails_anywhere_is_absent(hall, tmp_path, kind, how):
    it = await SCENES.get(kind, busy_hall)(hall)
    for point in count():
        trial = copy_of(hall, tmp_path / "trial")
        try:
            await memory_of(trial)  # This fills the caches.
            before = stored_but_for_others(trial)
            fault = Fault(trial, point, how != "alone", how == "losing the transaction")
            try:
                await CHANGES[kind](trial, it)
            except (Refusal, ZeroDivisionError) as error:
                assert fault.struck, error
            else:
                assert not fault.struck, f"It succeeded in spite of {fault.struck}."
            fault.disarm()
            await settle()
            restarted = await assert_as_if_restarted(trial, tmp_path / "fresh", fault)
            if not fault.struck:
                assert point > 1 and stored_but_for_others(trial) != before
                return
            assert stored_but_for_others(trial) == before, fault.struck
            if how == "in company" and fault.struck != "COMMIT":
                assert fault.others == {name: restarted.named(name) for name in fault.others}
            await CHANGES[kind](trial, it)
            await assert_as_if_restarted(trial, tmp_path / "fresh", fault)
        finally:
            trial.close()


async def timer(hall, it):
    await hall.miss(it.ana, code := await hall.started([it.ana]))
    return 2, lambda hall: hall.state(code).up == []


async def turn_clock(hall, it):
    code = await hall.started([it.ana, it.cy], turn_seconds=2)
    return 3, lambda hall: hall.tables.find(code).record.seats[0].missed


async def bot_that_ends_a_game(hall, it):
    code = await hall.seated([it.ana], "wordmatch", {"pairs": 1}, turn_seconds=1)
    await hall.add_bot(it.ana, code, "hard")
    await hall.ready(it.ana, code)
    await hall.clock.advance(1)
    return 8, lambda hall: hall.tables.find(code).record.status == "finished"


@pytest.mark.parametrize("scene", [timer, turn_clock, bot_that_ends_a_game])
async def test_what_a_table_does_by_itself_is_tried_again_or_stops_it(
    hall, tmp_path, monkeypatch, scene
):
    seconds, has_happened = await scene(hall, await busy_hall(hall))
    for point in count():
        trial = copy_of(hall, tmp_path / "trial")
        try:
            monkeypatch.setattr(trial.parts[Presence], "_agenda", [])  # Nobody goes offline.
            fault = Fault(trial, point)
            await trial.clock.advance(seconds)
            fault.disarm()
            await trial.clock.advance(seconds)
            if stopped := [table for table in trial.tables.unfinished() if table.stopped]:
                assert "subscriber" in fault.struck
                await trial.host("load", table=stopped[0].code)
                await trial.clock.advance(seconds)
            assert has_happened(trial), fault.struck
            await assert_as_if_restarted(trial, tmp_path / "fresh", fault)
            if not fault.struck:
                assert point > 2
                return
        finally:
            trial.close()


@pytest.mark.parametrize("going", [True, False])
async def test_a_coming_or_going_that_fails_is_recorded_later(hall, tmp_path, going):
    it = await busy_hall(hall)
    for point in count():
        trial = copy_of(hall, tmp_path / "trial")
        try:
            fault = Fault(trial, point)
            await (trial.clock.advance(5.5) if going else trial.table_time(it.gone, it.holdup))
            fault.disarm()
            await trial.host("chat", on=False)  # It shows that the hall can save again.
            await trial.clock.advance(1)
            await assert_as_if_restarted(trial, tmp_path / "fresh", fault)
            online = [one["name"] for one in (await trial.lobby())["players"] if one["online"]]
            assert (online == []) if going else ("gone" in online)
            assert (await trial.poll(it.dee, it.holdup))["table"]["spectators"] == (not going)
            if not fault.struck:
                assert point > 2
                return
        finally:
            trial.close()
