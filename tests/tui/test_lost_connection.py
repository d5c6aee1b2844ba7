"""A hall that dies under a real terminal, and a terminal that freezes."""

from gamenight.client import connect
from tests.support.processes import eventually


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
    screen.press("Right", "Enter", "Left")
    screen.shows("That move was not sent")
    process.start()
    screen.shows("Gamenight  ›  Word Match")
    assert face in screen.screen()
    screen.press("Right", "Enter")
    screen.shows("Attempts left 15")
    screen.press("C-c")
    screen.shows(r"\[exit 0\]", seconds=10)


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
