"""What players see of accounts, replays and the host's commands."""

import asyncio
import json
import re

import pytest

from gamenight.client import connect
from tests.support.formform import solving
from tests.support.memory import flip
from tests.support.processes import eventually
from tests.support.providers import answer_at_the_provider, real_provider


async def test_the_hosts_commands_reach_a_player_at_once(visit, process):
    async with visit("ana") as user:
        process.host_runs("announce", text="Books [b]away[/b]")
        await user.sees("From the host: Books [b]away[/b]")
        process.host_runs("offer", games=["wordmatch", "formform"])
        await user.until(lambda: "Scrabble" not in user.screen())
        process.host_runs("chat", on=False)
        await user.sees("Chat is off")
        process.host_runs("rename", name="ana", new_name="Anna")
        await user.sees("Anna in hall")
        await user.press("s")
        await user.sees("High scores")
        process.host_runs("chat", on=True)
        await user.until(lambda: not user.app.has_class("no-chat"))
        await user.press("escape")
        await user.sees("t: say something")
        await user.press("s")
        process.host_runs("seat", size=1, options={"deck": "spanish"}, start=False)
        await user.sees("Waiting for the host")
        process.host_runs("start_all")
        await user.sees("Your turn")
        process.host_runs("disconnect", name="Anna")
        await user.sees("The host has disconnected you")
        await user.sees("What is your name")


async def test_a_password_cut_short_by_the_host_is_neither_played_nor_logged(
    visit, process, caplog, monkeypatch
):
    caplog.set_level("DEBUG", "gamenight")
    monkeypatch.setattr("gamenight.tui.app._TYPING_SECONDS", 60)
    async with visit("ana") as user:
        await user.press("a")
        await user.click("Password")
        await user.sees("New password")
        process.host_runs("seat", size=1)
        await user.sees("Your turn")
        await user.press("x", "y", "enter", "right")
        assert "Your turn" in user.screen() and "Are you sure" not in user.screen()
        assert user.me.history(user.me.my_games(active=True)[0].id) == []
    assert re.findall(r"Key (\S+) on", caplog.text) == ["a"]


async def test_someone_renamed_while_away_comes_back_under_the_new_name(visit, process):
    async with visit("ana"):
        pass
    process.host_runs("rename", name="ana", new_name="Anna")
    async with visit("Anna") as user:
        assert user.me.call("account")["sign_ins"] == 1


async def test_reminders_export_and_deletion(visit, process, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with visit("ana") as user:
        await user.press("a")
        await user.click("Email reminders")
        await user.sees("Remind me")
        await user.press(*"a@", "enter")
        await user.sees("not an email address")
        await user.press(*"b.org", "enter")
        await user.sees("Reminders go to a@b.org")
        await user.click("Export my data")
        await user.sees("Saved as")
        assert json.loads((tmp_path / "gamenight-ana.json").read_text())["account"]["reminders"]
        await user.click("Sign out")
        await user.click("Everywhere")
        await user.sees("Set a password first")
        await user.press("escape")
        await user.click("Delete account")
        await user.sees("can't be undone")
        await user.press(*"ana", "enter")
        await user.sees("What is your name")
        await user.until(lambda: not list((tmp_path / "client").rglob("*.json")))
    assert process.host_runs("players") == []


def test_a_halls_password_is_asked_for_and_no_password_is_logged(launch, terminal, tmp_path):
    hall = launch.hall("--hall-password", "qzqz")
    hall.proxy().join("ana", "wxwx", "qzqz")
    log = ["--log-level", "debug", "--log-file", tmp_path / "client.log"]
    screen = terminal("play", "--server", hall.address, *log)
    screen.shows("What is your name")
    for typed, then in [("ana", "has a password"), ("qz", "not the hall's"), ("qzqz", "is taken")]:
        screen.type(typed + "\r")
        screen.shows(then)
    screen.type("wxwx\r")
    screen.shows("ana in hall")
    screen.press("a")
    screen.click("Password")
    screen.shows("Present password")
    screen.type("wxwx\tyvyv\tyvyv\r")
    screen.shows("Your password is set")
    screen.press("Escape")
    eventually(lambda: "Account ─" not in screen.screen())
    screen.press("s")
    screen.shows("No games yet|Nobody|High scores")
    logged = (tmp_path / "client.log").read_text()
    assert re.findall(r"Key (\S+) on", logged) == ["a", "s"]
    assert not any(password in logged for password in ("qzqz", "wxwx", "yvyv"))


def test_signing_in_with_a_provider_from_a_terminal(launch, terminal):
    provider = real_provider(launch).settings
    oidc = ["--oidc-issuer", provider.issuer, "--oidc-name", "School", "--oidc-client-id", "hall"]
    hall = launch.hall(*oidc, "--oidc-client-secret", provider.client_secret)
    screen = terminal("play", "--server", hall.address)
    screen.click("With School")
    url, code = screen.shows(r"(?s)(http://\S+).*?([A-Z]{4}-[A-Z]{4})").groups()
    answer_at_the_provider(url, code, "Ana")
    screen.shows("Ana in hall")


def finished(ana, process, game):
    ben = connect(process.address).join("ben")
    options = {"ratscrew": {"pace": "lockstep", "flip_ms": 0}}.get(game, {})
    code = ana.create_table(game, options).id
    for player in [ben, ana] if game in ("ratscrew", "scrabble") else [ana]:
        player.sit(code)
        player.ready(code)
    view = eventually(lambda: (now := ana.poll(code).view).get("flip", 1) and now)
    moves = {"scrabble": {"type": "pass"}, "ratscrew": {"type": "pass", "flip": 1}}
    ana.move(code, solving(view)[0] if game == "formform" else moves.get(game, flip(0)))
    ana.leave(code)
    return code


@pytest.mark.parametrize("game", ["wordmatch", "pairs", "ratscrew", "scrabble", "formform"])
async def test_each_game_replays_in_its_own_view_and_plays_on(visit, process, game):
    async with visit("ana") as user:
        await user.press("g")
        await user.sees("no games yet")
        code = await asyncio.to_thread(finished, user.me, process, game)
        before = user.me.call("record", table=code)
        last = len(before["steps"])
        await user.press("escape", "g")
        await user.sees(code)
        await user.press("r")
        await user.sees(f" 0/{last}")
        assert f"▸ 0/{last}" not in user.screen()  # It waits for a key.
        for keys, step in [("end", last), ("left", last - 1), ("home", 0), ("1 enter", 1)]:
            await user.press(*keys.split())
            await user.sees(f" {step}/{last}")
        if game == "formform":
            await user.until(
                lambda: re.search(r"\b2\b", user.screen().split("\n", 2)[2])
            )  # The tray.
        if game == "scrabble":
            rack = sorted(user.me.call("replay", table=code, seat=0)["frames"][1]["view"]["rack"])
            assert rack in [
                sorted(re.findall(r"\b[a-z]\b", row[44:].lower()))
                for row in user.screen().split("\n")
            ]
        await user.press("plus", "plus", "space")
        await user.sees(f" {last}/{last}")
        assert "REVIEW" not in user.screen()
        await user.press("p")
        await user.sees("was over")
        await user.press("left", "p")
        await user.sees("changes no record")
        if game in ("wordmatch", "pairs"):
            await user.press("right", "enter")
            await user.until(lambda: user.app.screen._copy.match.state.attempts == 1)
        assert user.me.call("record", table=code)["steps"] == before["steps"]
