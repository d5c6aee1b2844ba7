"""Rat Screw as a player meets it."""

from gamenight.client import connect
from gamenight.games.ratscrew.card_art import card_name
from gamenight.games.ratscrew.slaps import RULE_SETS, Pile
from tests.support.processes import eventually
from tests.support.tui import signed_in


async def test_after_a_contest_everyone_sees_the_winner_the_rule_the_times_and_the_cards(
    visit, process
):
    hall = connect(process.address)
    players = [hall.join("ana"), hall.join("ben")]
    code = players[0].create_table("ratscrew", {"pace": "lockstep", "flip_ms": 0}).id
    players[1].sit(code)
    for player in players:
        player.ready(code)
    async with visit("eve", table=code) as user:
        await user.sees("waiting for ana, ben")
        rule = None
        while rule is None:
            view = players[0].poll(code).view
            rule = RULE_SETS["standard"].slap_for(
                Pile.showing(view["top"], view["bottom"], view["pile"])
            )
            for player, reaction in zip(players, (9100, 9070), strict=True):
                slap = {"type": "slap", "reaction_ms": reaction}
                player.move(code, (slap if rule else {"type": "pass"}) | {"flip": view["flip"]})
        await user.sees(f"★ ben took {view['pile']} cards by a slap ({rule[:3]}")
        await user.sees("ben 9070 ms   ana 9100 ms")


def test_rat_screw_in_lockstep_by_key_and_mouse(launch, terminal):
    process = launch.hall()
    ana, ben = signed_in(process, "ana"), connect(process.address).join("ben")
    code = ana.create_table("ratscrew", {"pace": "lockstep", "flip_ms": 400}).id
    ben.sit(code)
    screen = terminal("play", "--server", process.address, "--name", "ana")

    def react():
        """The client times a press by its own clock, and takes a quick one for the card before."""
        seen_at = ana.call("table_time", table=code)
        eventually(lambda: ana.call("table_time", table=code) >= seen_at + 300)

    screen.click("I am ready")
    ben.ready(code)
    screen.shows("Get ready")
    screen.shows("waiting for you, ben")
    react()
    screen.press("Space")
    screen.shows(r"False slap \(−2\): there was only one card")
    screen.shows("waiting for ben")
    screen.click("Pass  (Enter)")
    screen.shows("You have answered this card")
    [slap] = ana.history(code)
    assert slap.action["flip"] == 1 and 250 <= slap.action["reaction_ms"] < 10_000
    ben.move(code, {"type": "pass", "flip": 1})
    lines = screen.shows("4 in the pile").string
    view = ben.poll(code).view
    assert [lines.count(card_name(card)) for card in view["top"]] == [4, 2, 2, 2]
    react()
    screen.click("Pass  (Enter)")
    screen.shows("waiting for ben")
    assert ana.history(code)[-1].action == {"type": "pass", "flip": 2}
