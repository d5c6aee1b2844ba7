"""The Account dialog and its forms."""

import json
import time

import pytest

from gamenight.client import Refusal, connect


async def test_a_new_password_is_long_typed_twice_and_signs_other_devices_out(visit, process):
    async with visit("ana") as user:
        user.me.call("set_password", password="a")  # Programs may still set a short one.
        other = connect(process.address).join("ana", "a")
        await user.press("a")
        await user.click("Password")
        await user.sees("The same again")
        await user.press("a", "enter", "b", "enter", "b", "enter")
        await user.sees("needs at least 6")
        await user.press("shift+tab", *"sesame", "enter", *"sesamo", "enter")
        await user.sees("same new password twice")
        assert other.call("account")["sign_ins"] == 2
        await user.press("backspace", "e", "enter")
        await user.sees("Only this device")
        await user.sees("on 1 device")
    with pytest.raises(Refusal, match="not signed in"):
        other.call("account")
    assert connect(process.address).join("ana", "sesame").name == "ana"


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
        call = user.me.call  # The lobby's poll is refused before this call's answer comes.
        user.me.call = lambda *args, **kwargs: (call(*args, **kwargs), time.sleep(0.5))[0]
        await user.press(*"ana", "enter")
        await user.sees("What is your name")
        await user.pilot.pause()
        assert "not signed in" not in user.screen()
        await user.sees("Your account has been deleted")
        await user.until(lambda: not list((tmp_path / "client").rglob("*.json")))
    assert process.host_runs("players") == []
