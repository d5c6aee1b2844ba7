"""The client in tmux, where widths, the mouse and the Esc key are real."""

import re

from rich.cells import cell_len

from gamenight.client import connect
from gamenight.client.saved import SavedSignIns
from gamenight.display import showable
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
