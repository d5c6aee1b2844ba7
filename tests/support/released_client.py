"""A script for the released client library: it uses all of `Hall` and `Player`, and checks results.

Its arguments are the folder that the library must come from, and a new hall's name server.
"""

import inspect
import sys
from pathlib import Path

import gamenight.client
from gamenight.client import Hall, Player, Refusal, Table, connect, find_halls


def flip(position):
    return {"type": "flip", "position": position}


def use_everything(name_server):
    [found] = find_halls(name_server)
    with connect(ns=name_server) as hall:
        assert hall.address == str(found.address)
        assert "pairs" in [game.id for game in hall.info().games]
        hall.give_password(None)
        ana, ben = hall.join("ana"), hall.resume(hall.join("ben").token)
        assert ben.name == "ben"
        try:
            hall.join("ana")
        except Refusal as refusal:
            assert refusal.code == "conflict", refusal.code
        else:
            raise AssertionError("A taken name was let in.")
        before_a_game(hall, ana, ben)
        after_a_game(hall, ana, a_game(ana, ben))


def before_a_game(hall, ana, ben):
    code = ana.quick_play("pairs").id
    assert ana.add_bot(code, "easy").seats[1].level == "easy"
    scrabble = ben.create_table("scrabble").id
    assert ben.add_bot(scrabble, "expert").seats[1].level == "hard"
    assert {table.seats[1].level for table in hall.lobby().tables} == {"easy", "hard"}
    assert ben.poll(scrabble).table.seats[1].level == "hard"
    ben.cancel(scrabble)
    assert ben.watch(code).spectators == 1
    assert ben.leave(code).spectators == 0
    ana.say(None, "hello")
    assert [table.id for table in hall.lobby().tables] == [code]
    ana.cancel(code)
    lobby = ben.lobby()
    assert (lobby.tables, lobby.chat[0].text) == ([], "hello")


def a_game(ana, ben):
    # Enough to be sent in several parts.
    cards = [(f"front {number}", f"back {number}") for number in range(2500)]
    assert ana.upload_deck("many", cards)["cards"] == 2500
    assert "many" in ana.info().games[0].options["deck"].choices
    code = ana.create_table("wordmatch", {"deck": "many", "pairs": 1}, min_seats=2).id
    assert [seat.name for seat in ben.sit(code).seats] == ["ana", "ben"]
    ana.ready(code)
    assert ben.ready(code).status == "playing"
    followed = ben.follow(code)
    assert next(followed).waiting_on == [0]
    assert [event["type"] for event in ana.move(code, flip(0)).events] == ["flip"]
    ana.move(code, flip(1))
    assert [result.won for result in list(followed)[-1].table.results] == [True, False]
    return code


def after_a_game(hall, ana, code):
    assert ana.poll(code).view["scores"] == [1, 0]
    assert [move.action for move in ana.history(code)] == [flip(0), flip(1)]
    assert [word["matched"] for word in ana.ask(code, {"type": "words"})] == [True]
    assert [table.id for table in ana.my_games()] == [code]
    assert ana.rematch(code).kept_for == ["ben"]
    assert ana.call("account")["name"] == hall.call("profile", name="ana")["name"] == "ana"
    assert [line.name for line in hall.rankings("wordmatch", by="wins")] == ["ana", "ben"]
    assert [score.details["attempts"] for score in hall.user_scores("ana")] == [1]

    alone = ana.typed("create_table", Table, game="wordmatch", options={"pairs": 1}).id
    ana.ready(alone), ana.move(alone, flip(0)), ana.move(alone, flip(1))
    assert alone in [score.table for score in hall.high_scores("wordmatch")]


if __name__ == "__main__":
    folder, name_server = sys.argv[1:]
    assert Path(gamenight.client.__file__).is_relative_to(folder), gamenight.client.__file__
    called = set()
    sys.setprofile(lambda frame, event, argument: called.add(frame.f_code))
    use_everything(name_server)
    sys.setprofile(None)
    methods = [
        one for cls in (Hall, Player) for _, one in inspect.getmembers(cls, inspect.isfunction)
    ]
    unused = [one.__qualname__ for one in methods if one.__code__ not in called]
    assert not unused, unused
