"""The modal keys, plain typing and clicks, with no terminal."""

import pytest

from gamenight.games.scrabble.screen.draft import Draft
from gamenight.games.scrabble.screen.editor import Editor, Mode
from tests.support.scrabble import PASS, Sitting, across, down


class Typist:
    def __init__(self, rack="atsoqze", **options):
        self.game = Sitting(**{"opening_word": "hello"} | options).hold(rack)
        self.sent, self.draft = [], Draft()
        self.editor = Editor(self.view(), self.draft, self.sent.append)
        self.editor.follow(self.view(), 0)

    def view(self):
        return self.game.game.view(self.game.state, 0)

    def keys(self, text):
        """A named key is in angle brackets."""
        for part in text.replace("<", " <").replace(">", " ").split():
            for key, character in (
                [(part[1:], "")] if part[0] == "<" else zip(part, part, strict=True)
            ):
                self.editor.press(key, character)
        return self

    @property
    def tiles(self):
        return self.draft.action.get("tiles", [])

    @property
    def rack(self):
        return "".join(one.tile for one in self.draft.rack)


HAT = {"type": "play", "tiles": down(11, 8, "at")}


@pytest.mark.parametrize(
    "keys",
    [
        "hh ij hat <escape> sy",
        "hhj ij at <escape> sy",
        "hh ij at <escape> s <enter>",
        "<left><left> i <down> HAT <enter>",
        "<left><left><enter><enter> hat <enter>",
        "рр во hat <escape> сд",
        "hh ij haq <backspace> t <enter>",
        "hh ij hat <backspace><backspace><backspace> hat <enter>",
        "hh ij hqt <up><up> a <enter>",
        "hh ij hat <escape> cu sy",
        "hh ij hat <escape> ог сн сд",
        "hh ij hat <escape> d qz <escape> a zq <escape> sy",
    ],
)
def test_ways_to_play_hat(keys):
    assert Typist().keys(keys).sent == [HAT]


def test_a_russian_game_is_played_in_the_russian_layout_alone():
    typist = Typist("омаежзс", language="ru", opening_word="ёлка")
    typist.keys("рр во ёж <escape> у зсё <escape> м е <escape> сд")
    assert typist.sent == [{"type": "play", "tiles": down(11, 8, "ж"), "exchange": "зс"}]
    assert "Russian" in typist.keys("<enter> q").editor.note


def test_a_move_can_have_words_in_several_lines():
    typist = Typist().keys("hh ij hat <up><right><enter> o <enter>")
    assert typist.sent == [{"type": "play", "tiles": down(11, 8, "a") + across(12, 8, "to")}]


@pytest.mark.parametrize(
    "keys", ["sy", "py", "сд", "hh ij at <escape> py", "hh ij at <escape> c sy"]
)
def test_ways_to_pass(keys):
    assert Typist().keys(keys).sent == [PASS]


@pytest.mark.parametrize(
    "keys",
    [
        "sn",
        "s <escape> y",
        "<enter><enter><enter>",
        "d <enter> y",
        "shop <enter>",
        "spy",
        "s <enter>",
    ],
)
def test_nothing_is_sent_by(keys):
    assert Typist().keys(keys).sent == []


@pytest.mark.parametrize("keys", ["i", "il", "d", "a", "s", "<enter>?"])
def test_escape_always_returns_to_view(keys):
    typist = Typist("at?", rules="classic").keys(keys)
    assert typist.editor.mode is not Mode.VIEW
    assert typist.keys("<escape>").editor.mode is Mode.VIEW


def test_a_letter_that_is_not_on_the_rack_changes_nothing():
    typist = Typist().keys("j il a <left> k")
    assert (typist.tiles, typist.editor.note) == (
        across(11, 10, "a"),
        "There is no K left on your rack.",
    )


def test_a_blank_fills_in_or_is_asked_for():
    assert Typist("at??", rules="classic").keys("<enter> c?at").tiles == across(7, 7, "CAt")
    assert Typist("at?", rules="classic").keys("d ? <enter> y").sent[0]["exchange"] == "?"


def test_typing_stops_at_the_edge():
    typist = Typist().keys("j" + "l" * 30 + "h il ats")
    assert (typist.tiles, typist.editor.note) == (
        across(11, 18, "at"),
        "That is the edge of the board.",
    )
    assert typist.keys("<backspace> s").tiles == across(11, 18, "as")


def test_the_mouse_alone_makes_a_move():
    typist = Typist("at?z", rules="classic")
    editor, (a, t, blank, z) = typist.editor, typist.draft.rack
    editor.click_square((6, 7)), editor.click_square((6, 7))
    editor.click_tile(blank), editor.press("", "c")
    editor.click_tile(a), editor.click_tile(z), editor.click_tile(z), editor.click_tile(t)
    editor.obey("send")
    assert typist.sent == [{"type": "play", "tiles": down(6, 7, "Cat")}]


@pytest.mark.parametrize("before", ["send", "pass", "confirm"])
def test_a_question_that_is_ignored_does_not_turn_the_next_draft_into_a_pass(before):
    typist = Typist()
    editor, (a, t, *_) = typist.editor, typist.draft.rack
    editor.click_square((11, 8)), editor.click_square((11, 8))
    editor.obey(before)
    editor.click_tile(a), editor.click_tile(t)
    editor.obey("send")
    editor.obey("pass"), editor.obey("send")
    assert typist.sent == [HAT, HAT]


def test_a_draft_outlives_anothers_move_where_its_squares_are_free():
    typist = Typist().keys("hh ij hats <escape> dq <escape>")
    typist.game.lay(across(12, 8, "x"))
    typist.editor.follow(typist.view(), 0)
    assert typist.draft.action == {"type": "play", "tiles": down(11, 8, "a.s"), "exchange": "q"}
    assert "taken" in typist.editor.note


def test_an_emptied_draft_does_not_turn_into_a_pass():
    typist = Typist().keys("hh ij ha <escape> s")
    typist.game.lay(across(11, 8, "x"))
    typist.editor.follow(typist.view(), 0)
    assert typist.keys("y").sent == []


def test_the_racks_order_outlives_a_move_and_the_draft_does_not():
    typist = Typist().keys("hh ij hat")
    orders = {typist.keys("<space>").rack for _ in range(20)}
    assert len(orders) > 10 and typist.tiles == HAT["tiles"]
    kept = typist.rack.replace("a", "").replace("t", "")
    typist.game.set(bag="at").move(HAT)
    typist.editor.follow(typist.view(), 1)
    assert (typist.rack[:5], typist.draft.is_empty, typist.editor.mode) == (kept, True, Mode.VIEW)


def test_a_blanks_letter_is_changed_where_it_lies():
    typist = Typist("?toi", rules="classic").keys("<enter> ?a t <left><left> ?o")
    assert typist.tiles == across(7, 7, "Ot")
    typist.editor.click_square((7, 7))
    assert typist.keys("i").tiles == across(7, 7, "It")


@pytest.mark.parametrize("keys", ["c", "<backspace>", "<enter><backspace>", "<enter> 7"])
def test_a_key_that_does_nothing_says_why(keys):
    assert Typist().keys(keys).editor.note
