"""Safari deletes a site's storage after a week, and gives a Home Screen icon only the cookies."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browser import Visitor
from tests.support.http import fetch
from tests.support.processes import eventually


def in_cookies(visitor):
    return " ".join(cookie["value"] for cookie in visitor.page.context.cookies())


def comes_back_after_a_week(visitor):
    eventually(lambda: visitor.me.token in in_cookies(visitor))
    visitor.page.evaluate("localStorage.clear()")
    visitor.go("/")


def is_signed_in_as(visitor, name):
    expect(visitor.page.locator(".who")).to_have_text(name)


def test_a_player_keeps_their_name_when_the_storage_has_gone(visit, process):
    ana = visit("ana")
    comes_back_after_a_week(ana)
    is_signed_in_as(ana, "ana")
    [cookie] = ana.page.context.cookies()
    assert (cookie["httpOnly"], cookie["sameSite"]) == (True, "Strict")
    assert cookie["expires"] > ana.page.evaluate("Date.now() / 1000") + 365 * 24 * 3600
    assert ana.page.context.cookies(ana.base + "/api/lobby") == []


def test_a_token_that_only_the_storage_has_works_and_then_lasts(visit, hall):
    ana = visit()
    ana.me = hall.join("ana")
    saved = [f"sign-ins {hall.info().id}", json.dumps([{"name": "ana", "token": ana.me.token}])]
    ana.page.evaluate("(saved) => localStorage.setItem(...saved)", saved)
    ana.go("/")
    is_signed_in_as(ana, "ana")
    comes_back_after_a_week(ana)
    is_signed_in_as(ana, "ana")


def test_a_shared_tablet_asks_which_of_its_players_is_back(visit):
    tablet = visit("ana", "/me")
    tablet.tap("Switch player")
    tablet.join("ben")
    comes_back_after_a_week(tablet)
    tablet.sees("Go on as ben")
    tablet.tap("Go on as ana")
    is_signed_in_as(tablet, "ana")


def sign_out(visitor, process):
    visitor.page.get_by_text("Sign out").click()
    visitor.tap("Here")


def be_signed_out(visitor, process):
    process.host_runs("reset_password", name="ben")


def be_signed_out_while_away(visitor, process):
    visitor.page.goto("about:blank")
    be_signed_out(visitor, process)
    visitor.go("/")
    visitor.sees("not signed in")


def delete_the_account(visitor, process):
    visitor.page.get_by_text("Your data").click()
    visitor.page.get_by_label("Your name, to be sure").fill("ben")
    visitor.tap("Delete my account")


@pytest.mark.parametrize(
    "end", [sign_out, be_signed_out, be_signed_out_while_away, delete_the_account]
)
def test_a_sign_in_that_has_ended_leaves_the_cookie_and_the_others_stay(visit, process, end):
    tablet = visit("ana", "/me")
    ana = tablet.me
    tablet.tap("Switch player")
    tablet.join("ben")
    with process.proxy() as elsewhere:  # So that ben has a way back, and may sign out.
        elsewhere.join("ben", elsewhere.sign_in_code(tablet.me.token)["code"])
    eventually(lambda: tablet.me.token in in_cookies(tablet))
    end(tablet, process)
    eventually(lambda: in_cookies(tablet) == ana.token)
    tablet.go("/")
    tablet.sees("Go on as ana")
    assert "ben" not in tablet.page.evaluate("Object.values(localStorage).join()").split('"')


def test_the_last_sign_in_takes_the_cookie_with_it(visit, process):
    ben = visit("ben", "/me")
    eventually(lambda: in_cookies(ben))
    delete_the_account(ben, process)
    eventually(lambda: not ben.page.context.cookies())


def test_a_ban_that_is_lifted_has_cost_no_sign_in(visit, process):
    ana = visit("ana")
    process.host_runs("ban", name="ana")
    comes_back_after_a_week(ana)
    ana.sees("What is your name?")
    process.host_runs("ban", name="ana", banned=False)
    ana.go("/")
    is_signed_in_as(ana, "ana")


def test_two_halls_that_take_turns_at_one_port_keep_their_own_players(visit, process, launch):
    pupil = visit("ana")
    eventually(lambda: in_cookies(pupil))
    pupil.sees("Start a game")
    pupil.page.wait_for_function("() => [...document.images].every((one) => one.complete)")
    process.stop()
    other = launch.hall("--http-port", process.url.rpartition(":")[2], http=True)
    pupil.sees("What is your name?")  # The open page has met the other hall.
    pupil.page.get_by_label("What is your name?").fill("ben")
    pupil.tap("Play")
    eventually(lambda: len(pupil.page.context.cookies()) == 2)
    assert pupil.me.token in pupil.page.evaluate("Object.values(localStorage).join()")
    pupil.page.goto("about:blank")
    other.stop()
    process.start()
    pupil.go("/")
    is_signed_in_as(pupil, "ana")
    comes_back_after_a_week(pupil)
    is_signed_in_as(pupil, "ana")


def test_a_copy_of_the_hall_at_another_port_has_a_cookie_of_its_own(visit, process, launch):
    process.stop()
    shutil.copytree(process.data, folder := launch.new_folder())
    process.start()
    ana = visit("ana")
    eventually(lambda: in_cookies(ana))
    at_the_copy = Visitor(ana.page.context.new_page(), launch.hall(data=folder, http=True))
    at_the_copy.go("/")
    at_the_copy.join("ben")
    comes_back_after_a_week(at_the_copy)
    comes_back_after_a_week(ana)
    is_signed_in_as(at_the_copy, "ben")
    is_signed_in_as(ana, "ana")


def test_the_cookie_opens_nothing_but_its_own_route_to_its_own_page(visit, process):
    ana = visit("ana")
    [cookie] = eventually(ana.page.context.cookies)
    own = {"Cookie": f"{cookie['name']}={cookie['value']}", "Host": ana.base.partition("//")[2]}

    def post(path, body=b"[]", origin=ana.base):
        return fetch(process.url + path, "POST", body=body, Origin=origin, **own)

    assert post(cookie["path"])[1]["sign_ins"] == [{"name": "ana", "token": ana.me.token}]
    for origin in ("http://other.test", "http://hall.test:1", "null"):
        assert post(cookie["path"], origin=origin)[1]["reason"] == "other_origin"
    assert post("/api/account", b"{}")[0] == 400
    for junk in (b"{}", b"[1]", b'["a;b"]', b'["a\\n"]', b"["):
        assert post(cookie["path"], junk)[1]["reason"] == "malformed_call"


def test_a_browser_that_many_have_used_keeps_the_latest(visit, hall):
    tablet = visit()
    tokens = [hall.join(f"pupil {number}").token for number in range(130)]
    post = "([path, body]) => fetch(path, {method: 'POST', body})"
    tablet.page.evaluate(post, [f"/sign-ins/{hall.info().id}", json.dumps(tokens)])
    assert in_cookies(tablet).split(".") == tokens[:100]


def test_under_https_the_cookie_is_never_sent_in_the_clear(browser, launch):
    process = launch.hall("--tls", http=True)
    with browser.new_context(ignore_https_errors=True) as context:
        ana = Visitor(context.new_page(), process)
        ana.go("/")
        ana.join("ana")
        assert eventually(context.cookies)[0]["secure"]


def test_a_browser_that_is_too_old_is_told_so(visit):
    ana = visit()
    ana.sees("What is your name?")
    expect(ana.page.get_by_text("iOS 16.2")).to_be_hidden()
    ana.page.add_init_script("CSS.supports = () => false")
    ana.go("/")
    ana.sees("iOS 16.2")
    ana.check("old-browser")
