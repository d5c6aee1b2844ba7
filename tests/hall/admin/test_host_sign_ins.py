"""A browser becomes the host's by a link, and a player gets back in by one."""

import logging

import pytest

from gamenight.hall.admin.host import host_command
from tests.support.local_hall import refused


async def browsers_key(hall):
    return await hall.host_sign_in((await hall.host("link")).removeprefix("/host#"))


async def way_back(hall, name):
    return (await hall.host("let_in", name=name))["link"].removeprefix("/#in=")


async def test_a_link_gives_one_key_which_outlasts_a_kill_and_is_written_nowhere(hall, caplog):
    caplog.set_level(logging.DEBUG)
    code = (await hall.host("link")).removeprefix("/host#")
    key = await hall.host_sign_in(code)
    with refused("unauthorized", reason="link_spent"):
        await hall.host_sign_in(code)
    hall.crash()
    await hall.admin(key, "chat", {"on": False})
    assert not (await hall.host("status"))["chat"]
    written = caplog.text + "".join(hall.everything_stored())
    assert key not in written and code not in written


async def test_a_link_grows_old_and_signing_out_ends_keys_links_and_the_hosts_token(hall):
    old = (await hall.host("link")).removeprefix("/host#")
    await hall.clock.advance(12 * 60 * 60)
    with refused("unauthorized"):
        await hall.host_sign_in(old)
    key, unused = await browsers_key(hall), (await hall.host("link")).removeprefix("/host#")
    token = (await hall.admin(key, "own_player"))["token"]
    await hall.admin(key, "sign_out_browsers")
    for call in (hall.admin(key, "status"), hall.host_sign_in(unused), hall.account(token)):
        with refused("unauthorized"):
            await call


async def test_no_token_and_no_players_link_is_a_key(hall):
    [ana], own = await hall.tokens("ana"), (await hall.host("own_player"))["token"]
    link = await way_back(hall, "ana")
    for command in host_command.methods:
        for key in (ana, own, link):
            with refused("unauthorized", reason="wrong_host_key"):
                await hall.admin(key, command)
    with refused("unauthorized"):
        await hall.host_sign_in(link)


async def test_the_hosts_account_is_never_a_players_of_the_same_name(hall):
    await hall.tokens("Host")
    assert [(await hall.host("own_player"))["name"] for _ in range(2)] == ["Host 2"] * 2


@pytest.mark.parametrize("command", ["backup", "load_file"])
async def test_a_browsers_key_names_no_file(hall, tmp_path, command):
    with refused("forbidden", reason="no_files_from_a_browser"):
        await hall.admin(await browsers_key(hall), command, {"path": str(tmp_path / "mine.zip")})
    assert not (tmp_path / "mine.zip").exists()


async def test_a_player_is_let_back_in_once_past_the_halls_password(hall):
    [before] = await hall.tokens("ana")
    await hall.host("password", password="sesame")
    link = await way_back(hall, "ANA")
    assert (await hall.account((await hall.join_by_link(link))["token"]))["name"] == "ana"
    await hall.account(before)
    with refused("unauthorized", reason="way_back_spent"):
        await hall.join_by_link(link)
    typed = (await hall.host("let_in", name="ana"))["code"]
    assert (await hall.join("ana", typed, "sesame"))["name"] == "ana"


@pytest.mark.parametrize("ending", ["let_in", "reset_password", "ban", None])
async def test_a_way_back_ends_with_a_newer_one_a_reset_a_ban_or_time(hall, ending):
    await hall.tokens("ana")
    link = await way_back(hall, "ana")
    await (hall.host(ending, name="ana") if ending else hall.clock.advance(600))
    with refused("unauthorized", reason="way_back_spent"):
        await hall.join_by_link(link)
