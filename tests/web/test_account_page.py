"""An account on two devices, and what the host does to it."""

import pytest
from playwright.sync_api import expect

from gamenight.client import Refusal


def test_a_new_password_is_long_typed_twice_and_signs_other_devices_out(visit, hall):
    ana = visit("ana")
    ana.me.call("set_password", password="a")  # Programs may still set a short one.
    other = hall.join("ana", "a")
    ana.go("/me")
    ana.page.get_by_text("Change your password").click()
    ana.page.get_by_label("Present password").first.fill("a")
    for new, again, answer in [
        ("b", "b", "needs at least 6"),
        ("sesame", "sesamo", "same new password twice"),
        ("sesame", "sesame", "Only this device is signed in"),
    ]:
        assert other.call("account")["sign_ins"] == 2
        ana.page.get_by_label("New password").fill(new)
        ana.page.get_by_label("The same again").fill(again)
        ana.tap("Set password")
        ana.sees(answer)
        ana.check(f"password-{again}")
    with pytest.raises(Refusal, match="not signed in"):
        other.call("account")
    assert hall.join("ana", "sesame").name == "ana"


def test_a_second_device_signs_in_and_the_host_reaches_the_page(visit, process):
    ana = visit("ana", "/me")
    ana.page.get_by_text("Set a password").click()
    ana.page.get_by_label("New password").fill("sesame")
    ana.page.get_by_label("The same again").fill("sesame")
    ana.tap("Set password")
    ana.sees("Your password is set")
    other = visit()
    other.page.get_by_label("What is your name?").fill("ana")
    other.tap("Play")
    other.page.get_by_label("Password or one-time code").fill("sesame")
    other.tap("Play")
    other.sees("Start a game")
    ana.page.get_by_text("Sign out").click()
    ana.tap("On all other devices"), ana.tap("Yes, sign out")
    other.sees("not signed in")
    process.host_runs("rename", name="ana", new_name="Anna")
    expect(ana.page.locator(".who")).to_have_text("Anna")
    process.host_runs("seat", size=1)
    ana.sees("attempts left")
