"""The client in tmux, where widths, the mouse and the Esc key are real."""

import re
import threading
import time

from rich.cells import cell_len

from gamenight.client import connect
from gamenight.client.saved import SavedSignIns
from gamenight.display import showable
from gamenight.games.ratscrew.card_art import card_name
from tests.support.memory import PerfectMemory, flip
from tests.support.processes import eventually, free_port


def signed_in(process, name):
    """A script's hold on a name that the terminal client can then use too."""
    hall = connect(process.address)
    player = hall.join(name)
    SavedSignIns(hall.info().id).save(player.name, player.token)
    return player


def test_two_people_find_the_hall_ready_up_play_and_are_on_the_leaderboard(terminal, tmp_path):
    names = f"127.0.0.1:{(ns_port := free_port())}"
    where = ["--host", "127.0.0.1", "--port", 0, "--ns-port", ns_port, "--data", tmp_path / "data"]
    ana = terminal("host", *where)
    ana.shows("What is your name")
    ben = terminal("play", "--ns", names)
    ben.shows("What is your name")
    ana.press("ana", "Enter")
    ben.press("ben", "Enter")
    ana.shows("2 online")

    # Ana uses only the keyboard from here on, and Ben only the mouse.
    ana.press("n")
    ana.shows("Who plays")
    ana.press("Down", "Right")
    ana.shows("Wait for")
    ana.press("Enter")
    ana.shows("Waiting for 1 more player")
    ben.shows("ana … not ready")
    ana.press("r")
    ben.click("ana ✓ ready")
    ana.shows(r"ben +… not ready")
    ben.shows(r"ana +✓ ready")
    ben.click("I am ready")
    ana.shows("Your turn")

    referee = connect(ns=names).join("referee")
    [table], memory, cursor = referee.lobby().tables, PerfectMemory("german"), 0
    for update in referee.follow(table.id):
        memory.note(update.events)
        flips = [event for event in update.events if event["type"] == "flip"]
        if not update.waiting_on or not (update.events or not memory.seen):
            continue
        for screen in (ana, ben) if flips else ():
            screen.shows(re.escape(flips[-1]["face"]))
        position = memory.choose(update.view["cards"])
        row, column = divmod(position, 4)
        if update.waiting_on == [0]:
            ana.shows("Your turn")
            steps = ["Down"] * ((row - cursor // 4) % 4) + ["Right"] * ((column - cursor) % 4)
            ana.press(*steps, "Enter")
            cursor = position
        else:
            ben.shows("Your turn")
            ben.click_at(10 + 19 * column, 4 + 5 * row)

    scores = [result.score for result in update.table.results]
    for screen, name, score in zip((ana, ben), ("ana", "ben"), scores, strict=True):
        screen.shows("You win!" if score > 4 else "It is a draw" if score == 4 else " wins")
        screen.shows("Your rating is")
        screen.click("Scores")
        screen.shows(rf"▸ +[12] +{name} +1 ")
    ana.press("C-c")
    ana.shows("Quitting closes the hall")
    ana.press("y")
    ana.shows(r"\[exit 0\]")
    ben.shows("Connection lost")


def test_an_open_client_rides_out_kill_9(launch, terminal):
    process = launch.restartable_hall()
    screen = terminal("play", "--server", process.address)
    screen.shows("What is your name")
    screen.press("Enter")
    screen.shows(r"Guest \d{4} in hall")
    screen.press("Enter")
    screen.shows("Who plays")
    screen.press("Enter")
    screen.shows("Attempts left 16")
    screen.press("Enter")
    face = screen.shows(r"Your turn +(\S+)(?<!Attempts) ")[1]
    process.kill()
    screen.shows("Connection lost")
    process.start()
    screen.shows("Gamenight  ›  Word Match")
    assert face in screen.screen()
    screen.press("Right", "Enter")
    screen.shows("Attempts left 15")
    screen.press("C-c")
    screen.shows(r"\[exit 0\]", seconds=10)


def test_forty_thai_cards_line_up_and_can_be_read(launch, terminal):
    process = launch.hall()
    ana = signed_in(process, "ana")
    code = ana.create_table("wordmatch", {"deck": "thai", "pairs": 20, "max_attempts": 99}).id
    ana.ready(code)
    update, memory = ana.poll(code), PerfectMemory("thai")
    while update.view["scores"] != [16]:
        update = ana.move(code, flip(memory.choose(update.view["cards"])))
        memory.note(update.events)
    screen = terminal("play", "--server", process.address, "--name", "ana", "--table", code)
    lines = screen.shows("Attempts left[^$]*Turn card").string.splitlines()
    for position, card in enumerate(update.view["cards"]):
        row, column = divmod(position, 8)
        cell = [
            "".join(c for n, c in enumerate(line) if (cell_len(line[: n + 1]) - 1) // 10 == column)
            for line in lines[2 + 4 * row : 5 + 4 * row]
        ]
        assert all(word in "\n".join(cell) for word in showable(card.get("face", "◇")).split()), (
            cell
        )


def test_a_key_right_after_esc_is_not_lost(launch, terminal):
    screen = terminal("play", "--server", launch.hall().address, "--name", "ana")
    screen.shows("Start a game")
    screen.press("g")
    screen.shows("You have no games yet")
    screen.type("\x1bs")
    screen.shows("›  Scores")


def test_the_wall_shows_the_lobby_live_and_is_nobody(launch, terminal):
    process = launch.hall()
    wall = terminal("lobby", "--watch", "--server", process.address)
    wall.shows("No tables yet")
    bob = connect(process.address).join("bob[/b][@click=x]")
    code = bob.create_table("pairs", min_seats=2).id
    wall.shows(re.escape("bob[/b][@click=x] … not ready"))
    bob.ready(code)
    wall.shows("✓ ready")
    assert len(bob.lobby().players) == 1
    bob.leave(code)
    eventually(lambda: code not in wall.screen())


def test_hasty_keys_and_clicks_neither_crash_nor_act_twice(launch, terminal):
    process = launch.hall("--no-rate-limit")
    ana, ben = signed_in(process, "ana"), connect(process.address).join("ben")
    screen = terminal("play", "--server", process.address, "--name", "ana")
    screen.shows("1 online|2 online")
    code, done = ben.create_table("pairs", min_seats=3).id, threading.Event()

    def fidget():
        for number in range(5000):
            if not done.wait(0.005):
                ben.ready(code, number % 2 == 0)

    (fidgeting := threading.Thread(target=fidget)).start()
    try:
        for _ in range(8):
            screen.press("j")
            screen.shows("Type the code")
            screen.press(code, "Enter", "Enter")
            screen.shows("Waiting for 1 more")
            screen.press("Escape")
            screen.shows("›  Lobby")
    finally:
        done.set()
        fidgeting.join()

    screen.press("n")
    screen.shows("Who plays")
    screen.press("Right", "Enter")
    screen.shows("Time 0:00")
    screen.click_at(20, 4)
    screen.type("\x1b[<0;34;5M\x1b[<0;34;5m" * 2)
    screen.shows("Attempts 1")
    screen.click_at(46, 4)
    game = ana.my_games()[0].id
    eventually(lambda: len(ana.history(game)) >= 3)
    assert [move.action["position"] for move in ana.history(game)] == [0, 1, 2]


def test_the_title_says_when_it_is_your_turn(launch, terminal):
    process = launch.hall()
    ana, ben = signed_in(process, "ana"), connect(process.address).join("ben")
    code = ben.create_table("pairs", {"pairs": 32, "reveal_ms": 0}).id
    ana.sit(code)
    for player in (ana, ben):
        player.ready(code)
    screen = terminal("play", "--server", process.address, "--name", "ana")
    screen.shows("ben's turn")  # Coming back leads straight to the seat.
    assert screen.title_and_bell() == ("Gamenight", False)
    screen.press("Escape")
    screen.shows("›  Lobby")
    for position in range(64):
        if ben.move(code, flip(position)).waiting_on == [1]:
            break
    eventually(lambda: screen.title_and_bell() == ("▸ Your turn · Gamenight", True))
    screen.shows("wants you")


def test_a_frozen_client_shows_as_offline_within_ten_seconds(launch, terminal):
    process = launch.hall()
    hall = connect(process.address)
    screen = terminal("play", "--server", process.address, "--name", "ana")
    screen.shows("1 online")
    [client] = screen.shell().children()
    client.suspend()
    try:
        eventually(lambda: not hall.lobby().players[0].online, seconds=11)  # One to spare.
    finally:
        client.resume()
    eventually(lambda: hall.lobby().players[0].online)


def test_rat_screw_in_lockstep_by_key_and_mouse(launch, terminal):
    process = launch.hall()
    ana, ben = signed_in(process, "ana"), connect(process.address).join("ben")
    code = ana.create_table("ratscrew", {"pace": "lockstep", "flip_ms": 400}).id
    ben.sit(code)
    screen = terminal("play", "--server", process.address, "--name", "ana")
    screen.click("I am ready")
    ben.ready(code)
    screen.shows("Get ready")
    screen.shows("waiting for you, ben")
    time.sleep(0.3)  # A reaction, since the client takes a quicker press for the card before.
    screen.press("Space")
    screen.shows(r"False slap \(−2\): there was only one card")
    screen.shows("waiting for ben")
    [slap] = ana.history(code)
    assert slap.action["flip"] == 1 and 250 <= slap.action["reaction_ms"] < 10_000
    ben.move(code, {"type": "pass", "flip": 1})
    lines = screen.shows("4 in the pile").string
    view = ben.poll(code).view
    assert [lines.count(card_name(card)) for card in view["top"]] == [4, 2, 2, 2]
    time.sleep(0.3)
    screen.click("Pass  (Enter)")
    screen.shows("waiting for ben")
    assert ana.history(code)[-1].action == {"type": "pass", "flip": 2}
