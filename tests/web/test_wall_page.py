"""The wall, for a projector."""

import pytest
from playwright.sync_api import expect

from gamenight.client import connect
from tests.support.browser import NASTY, Visitor
from tests.support.contests import PAIRS, RACE
from tests.support.memory import flip
from tests.support.processes import free_port

PROJECTOR = {"width": 1280, "height": 720}
_LONG = ["W" * 22, "Александра Владимировн", "สมชาย ใจดีมากที่สุด", "محمد عبد الرحمن الطويل"]
NAMES = [NASTY] + [f"{_LONG[number % 4]}{number}" for number in range(59)]
# The names that are whole: within the window, and within each box that could cut them off.
_WHOLE = """() => [...document.querySelectorAll("main bdi")].filter((name) => {
    const own = name.getBoundingClientRect();
    const slack = parseFloat(getComputedStyle(name).fontSize) / 3;
    for (let box = name.parentElement; box; box = box.parentElement) {
        if (getComputedStyle(box).overflow === "visible" && !box.matches("main")) continue;
        const { left, right, top, bottom } = box.getBoundingClientRect();
        if (own.left < left - 1 || own.right > right + 1) return false;
        if (own.top < top - slack || own.bottom > bottom + slack) return false;
    }
    return true;
}).map((name) => name.textContent)"""


@pytest.fixture
def host(process, hall):
    return hall.resume(process.host_runs("own_player")["token"])


def contest_of(host, players, rounds, format="swiss"):
    code = host.call("create_contest", title="W" * 60, rounds=rounds, format=format)["id"]
    for player in players:
        player.call("join_contest", contest=code, brief=True)
    return lambda method, **named: host.call(method, contest=code, **named)


def shows_whole(wall, scene, names):
    expect(wall.page.locator(f".wall-{scene}").first).to_be_visible()
    for size in ({"width": 1024, "height": 768}, PROJECTOR):
        wall.page.set_viewport_size(size)
        wall.page.wait_for_timeout(150)
        assert set(wall.page.evaluate(_WHOLE)) == set(names), (scene, size)
        assert wall.page.evaluate("document.body.scrollHeight") <= size["height"]
    wall.check_words(f"wall-{scene}")


def test_sixty_long_names_are_whole_from_their_arrival_to_the_podium(visit, process, hall, host):
    players = [hall.join(name) for name in NAMES]
    contest = contest_of(host, players, [RACE, PAIRS])
    process.host_runs("announce", text="Ten more minutes. " * 10)
    wall = visit(path="/wall", size=PROJECTOR)
    wall.sees("hall.test")
    shows_whole(wall, "names", NAMES)

    contest("start_round")
    shows_whole(wall, "bars", NAMES)
    wall.check("wall-race")
    contest("end_round")
    wall.sees("The round is over!")
    contest("correct_result", places={NAMES[5]: 1} | dict.fromkeys(NAMES[:5] + NAMES[6:], 2))
    wall.sees("Next: Pairs")
    expect(wall.page.locator(".wall-bar").first).to_contain_text(NAMES[5])
    contest("start_round")
    shows_whole(wall, "tables", NAMES)

    contest("end_round")
    contest("change_contest", top=1)
    wall.page.reload()
    shows_whole(wall, "finale", [NAMES[5]])
    wall.check("wall-podium")


def test_a_knockout_has_its_bracket_a_large_table_and_a_time_limit(visit, hall, host):
    players = {name: hall.join(name) for name in NAMES}
    contest = contest_of(host, players.values(), [PAIRS, PAIRS | {"minutes": 0.05}], "knockout")
    table = contest("start_round")["tables"][0]
    contest("change_contest", shown_table=table["id"])
    wall = visit(path="/wall", size=PROJECTOR)
    expect(face_down := wall.page.get_by_label("face down")).to_have_count(6)
    first = players[table["seats"][0]["name"]]
    mover = table["seats"][first.poll(table["id"]).waiting_on[0]]["name"]
    players[mover].move(table["id"], flip(0))
    expect(face_down).to_have_count(5)
    wall.check("wall-large-table")

    contest("end_round")
    shows_whole(wall, "bracket", NAMES)
    expect(wall.page.get_by_text("has a bye")).to_have_count(4)
    expect(wall.page.get_by_label("It is a draw")).to_have_count(56)
    contest("start_round")
    wall.sees("Time's up!")


def test_it_asks_for_the_password_keeps_it_hidden_and_says_when_the_hall_is_lost(launch, browser):
    process = launch.hall("--hall-password", "sesame", http=True, port=free_port())
    with connect(process.address) as hall, browser.new_context(viewport=PROJECTOR) as context:
        hall.call("join", name="ana", hall_password="sesame")
        wall = Visitor(context.new_page(), process)
        wall.go("/wall")
        for password, answer in (("open", "That is not the hall's password."), ("sesame", "ana")):
            wall.page.get_by_label("The hall's password").fill(password)
            wall.tap("Show the wall")
            wall.sees(answer)
        wall.check("wall-with-no-contest")
        assert "sesame" not in wall.page.content()
        wall.tap("Menu")
        wall.page.get_by_label("Show the hall's password").check()
        wall.sees("Password: sesame")
        wall.tap("Close")
        process.kill()
        wall.sees("Reconnecting")
        wall.sees("ana")
        assert wall.faults == []
