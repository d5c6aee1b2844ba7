"""FormForm in the browser, by touch, mouse and keys."""

import re

from playwright.sync_api import expect

from gamenight.games.formform.shapes import at_origin, extent, flipped, turned
from tests.support.browser import DESKTOP
from tests.support.formform import solving
from tests.support.processes import eventually

ABOVE_FINGER = 30
FILLED = "A solution. The shape is filled"


def piece(visitor, number):
    return visitor.page.get_by_role("button", name=re.compile(f"^Piece {number + 1},"))


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def on_screen(visitor, row, col):
    size, left, top = visitor.page.locator(".ff-shape svg").evaluate(
        "(board) => { const { a, e, f } = board.getScreenCTM(); return [a, e, f]; }"
    )
    return left + col * size, top + row * size


def start(visitor, level):
    code = visitor.me.create_table("formform", {"level": level}).id
    visitor.me.ready(code)
    view = eventually(lambda: visitor.me.poll(code).view)
    visitor.go(f"/t/{code}")
    expect(piece(visitor, 0)).to_be_visible()
    return code, view


def way_to(shape, cells):
    """How often to turn it, which chooses it too, and whether to flip it then."""
    for turns in range(1, 5):
        shape = turned(shape)
        for flip in (True, False):
            if at_origin(flipped(shape) if flip else shape) == at_origin(map(tuple, cells)):
                return flip, turns
    raise AssertionError(cells)


def fits_the_window(visitor):
    return visitor.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


class Finger:
    def __init__(self, visitor):
        self._visitor = visitor
        self._session = visitor.page.context.new_cdp_session(visitor.page)

    def _touch(self, kind, *points):
        points = [{"x": x, "y": y} for x, y in points]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def drag(self, origin, to):
        self._touch("touchStart", origin)
        self._touch("touchMove", (origin[0], origin[1] - 40))
        self._touch("touchMove", to)

    def carry(self, number, cells):
        rows, cols = extent(at_origin(map(tuple, cells)))
        top, left = (min(numbers) for numbers in zip(*cells, strict=True))
        x, y = on_screen(self._visitor, top + rows, left + cols / 2)
        self.drag(middle(piece(self._visitor, number)), (x, y + ABOVE_FINGER))

    def lift(self):
        self._touch("touchEnd")


def test_an_easy_puzzle_is_solved_by_touch(visit):
    ana = visit("ana")
    code, view = start(ana, "easy")
    page, finger, held_back = ana.page, Finger(ana), []
    down = page.locator(".ff-shape .ff-down")
    page.get_by_role("button", name="Undo").tap(force=True)
    ana.sees("There is nothing to undo.")
    ana.check_words("formform-alone")
    for number, move in enumerate(solving(view)):
        cells = move["cells"]
        flip, turns = way_to(view["pieces"][number], cells)
        for _ in range(turns):
            page.touchscreen.tap(*middle(piece(ana, number)))
        if flip:
            page.get_by_role("button", name="Flip").tap()
        if number == 0:
            page.route("**/api/move", lambda route: held_back.append(route))
        finger.carry(number, cells)
        expect(page.locator(".ff-fit")).to_have_count(len(cells))
        if number == 2:
            ana.check("formform-drag")
        finger.lift()
        if number == 0:
            # It lies there before the hall has heard of it, and the drag sent nothing.
            expect(down).to_have_count(1)
            # Playwright hears of a request only during a call of its own.
            eventually(lambda: page.evaluate("1") and held_back)
            assert len(held_back) == 1
            held_back[0].continue_()
            page.unroute("**/api/move")
        if number == 1:
            row, col = cells[0]
            # To the tray's top edge, from where the piece still reaches into the shape.
            tray = page.get_by_label("Pieces").bounding_box()
            finger.drag(on_screen(ana, row + 0.5, col + 0.5), (180, tray["y"] + 15))
            finger.lift()
            expect(down).to_have_count(1)
            ana.tap("Undo")
            expect(down).to_have_count(2)
    ana.sees("You win")
    kinds = [event["type"] for event in ana.me.poll(code).events if "seat" in event]
    assert kinds[-7:] == ["place", "place", "remove", "place", "place", "place", "solved"]


def test_the_mouse_and_keys_then_a_hint_and_giving_up(visit):
    ana = visit("ana", size=DESKTOP, scheme="light")
    code, view = start(ana, "medium")
    page, down = ana.page, ana.page.locator(".ff-shape .ff-down")
    moves = solving(view)

    flip, turns = way_to(view["pieces"][0], moves[0]["cells"])
    for key in ["1", *"r" * turns, *"f" * flip, "n", "Enter", "Escape"]:
        page.keyboard.press(key)
    eventually(lambda: ana.me.poll(code).view["placed"][0][0])
    page.reload()
    expect(down).to_have_count(1)
    page.keyboard.press("c")
    expect(down).to_have_count(0)

    page.mouse.move(*middle(piece(ana, 1)))
    page.mouse.down()
    row, col = view["target"][0]
    page.mouse.move(*on_screen(ana, row + 0.5, col + 0.5), steps=2)
    page.mouse.wheel(0, 100)
    page.mouse.down(button="right")
    page.mouse.up(button="right")
    page.mouse.move(*middle(piece(ana, 1)))
    page.mouse.up()
    shape = at_origin(flipped(turned(view["pieces"][1])))
    rows = [
        f"row {row + 1}: " + ", ".join(str(c + 1) for r, c in shape if r == row)
        for row in range(extent(shape)[0])
    ]
    expect(piece(ana, 1)).to_have_accessible_name("Piece 2, " + "; ".join(rows))

    ana.check_words("formform-desktop")
    ana.tap("Hint")
    ana.tap("Show a hint")
    expect(down).to_have_count(1)
    page.keyboard.press("ArrowDown")
    ana.tap("Give up")
    ana.check("formform-warning")
    assert fits_the_window(ana)
    ana.tap("Yes, give up")
    expect(page.get_by_role("main").get_by_role("img", name=FILLED)).to_be_visible()
    expect(page.get_by_role("dialog").get_by_role("img", name=FILLED)).to_be_visible()
    ana.tap("Moves")
    ana.sees("had a hint for piece")


def test_a_battle_of_four_fits_a_phone_and_is_watched(visit, hall):
    ana = visit("ana", scheme="light")
    rivals = [hall.join(name) for name in ("ben", "<b>cleopatra</b> vii", "dee")]
    code = ana.me.create_table("formform", {"level": "battle"}, min_seats=4).id
    for rival in rivals:
        rival.sit(code), rival.ready(code)
    ana.go(f"/t/{code}")
    ana.tap("I am ready")
    ana.sees("Get ready")
    ana.check_words("formform-countdown")
    eve = visit("eve", f"/t/{code}", size=DESKTOP)
    expect(piece(ana, 7)).to_be_visible()
    *most, last = solving(ana.me.poll(code).view)
    for move in most:
        rivals[0].move(code, move)
    ana.sees("7/8")
    ana.check("formform-battle")
    assert fits_the_window(ana)
    expect(ana.page.get_by_role("button", name="Hint")).to_have_count(0)
    eve.sees("7/8")
    expect(eve.page.get_by_role("img", name="'s board")).to_have_count(4)
    eve.page.get_by_role("img", name="ben's board").click()
    eve.sees("You are only watching.")
    eve.check("formform-watching")
    rivals[0].move(code, last)
    expect(ana.page.get_by_role("dialog").get_by_role("img", name="A solution")).to_be_visible()
    ana.check("formform-lost")


def test_flip_takes_the_piece_just_set_down_which_waits_out_an_outage(visit):
    ana = visit("ana")
    code, view = start(ana, "daily")
    page, finger = ana.page, Finger(ana)
    # One that a flip changes, however the deal has it lying.
    number, cells = next(
        (move["piece"], move["cells"])
        for move in solving(view)
        if at_origin(flipped(move["cells"])) != at_origin(map(tuple, move["cells"]))
    )
    flip, turns = way_to(view["pieces"][number], cells)
    for key in [str(number + 1), *"r" * turns, *"f" * flip, "Escape"]:
        page.keyboard.press(key)
    page.context.set_offline(True)
    finger.carry(number, cells), finger.lift()
    ana.sees("Your move is waiting to be sent")
    expect(page.locator(".ff-shape .ff-down")).to_have_count(1)
    page.context.set_offline(False)
    eventually(lambda: page.evaluate("1") and ana.me.poll(code).view["placed"][0][number] == cells)
    expect(page.locator(".notice")).to_have_count(0)

    tray = page.locator(".ff-tray .unseen")
    before = tray.all_text_contents()
    ana.tap("Flip")
    expect(tray.nth(number)).not_to_have_text(before[number])
    assert [n for n, now in enumerate(tray.all_text_contents()) if now != before[n]] == [number]

    page.get_by_role("button", name="Give up").dblclick()
    ana.sees("This spends your one ranked try at today's puzzle.")
    ana.check_words("formform-give-up")
    ana.tap("No, go back")
    assert ana.me.poll(code).view["phase"] == "open"


def test_no_number_is_set_in_a_font_too_small_for_webkit(visit):
    ana = visit("ana")
    code, view = start(ana, "easy")
    ana.me.move(code, solving(view)[0])
    expect(ana.page.locator(".ff-shape .ff-piece text").first).to_be_visible()
    sizes = ana.page.locator(".ff-piece text").evaluate_all(
        "(all) => all.map((one) => parseFloat(getComputedStyle(one).fontSize))"
    )
    assert min(sizes) >= 9
