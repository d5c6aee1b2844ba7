"""Pictures in coloured blocks, from a hall that has no HTTP."""

from rich.color import Color

from gamenight.client import Player
from tests.support.drawings import add_drawings
from tests.support.memory import flip
from tests.support.tui import signed_in


def colours(user):
    strips = user.app.screen._compositor.render_strips()
    return {it.style.color.triplet for strip in strips for it in strip if "▀" in it.text}


def has_colour(user, wanted):
    wanted = Color.parse(wanted).triplet
    return any(
        max(abs(a - b) for a, b in zip(it, wanted, strict=True)) < 16 for it in colours(user)
    )


async def test_all_are_fetched_at_once_and_drawn_where_there_is_room(visit, process, monkeypatch):
    paths, asked, call = add_drawings(ana := signed_in(process, "ana")), [], Player.call

    def noting(self, method, /, **arguments):
        asked.extend([arguments["path"]] if method == "media" else [])
        return call(self, method, **arguments)

    monkeypatch.setattr(Player, "call", noting)
    options = {"pictures": "things", "pairs": 6, "columns": 6, "helped": 1, "reveal_ms": 60_000}
    code = ana.create_table("pairs", options, min_seats=2).id
    ana.add_bot(code, "easy"), ana.ready(code)
    async with visit("ana", code) as user:
        await user.sees("ana has a helping hand")
        await user.until(lambda: has_colour(user, "#800080"))
        assert asked == sorted(paths.values()) and user.app.screen.view.board.grid.columns == 6
        backs = colours(user)
        for at in range(10):
            if (view := ana.move(code, flip(at)).view).get("second_try"):
                break
        await user.sees("Second try for ana!")
        face = view["cards"][at]["face"]
        assert len(colours(user) - backs) > 20 and len(asked) == len(paths)
        await user.until(lambda: face not in user.screen())
        await user.pilot.resize_terminal(56, 14)
        await user.sees(face)

    options = {"deck": "things", "words": 4, "direction": "front", "correction_ms": 60_000}
    code = ana.create_table("wordrace", options).id
    async with visit("ana", code) as user:
        await user.until(lambda: len(colours(user)) > 50)
        ana.ready(code)
        await user.sees("1-4 choose")
        question = ana.poll(code).view["question"]
        await user.until(lambda: len(colours(user)) > 50)
        assert question["choices"][0] not in user.screen()
        right = [it["picture"] for it in question["choice_media"]].index(paths[question["prompt"]])
        await user.press("2" if right == 0 else "1")
        await user.sees("✕ Yours")


async def test_the_form_names_a_helped_player_and_counts_the_pairs_of_a_board(visit):
    async with visit("ana", size=(80, 30)) as user:
        await user.press("n")
        await user.click("Pairs")
        await user.sees("Rows")
        assert "Helping hand" not in user.screen()
        await user.click("With the computer")
        await user.click("Player 2")
        assert "Player 3" not in user.screen()
        for side in ("Rows", "Columns"):
            await user.click(side)
            await user.press("4")
        await user.sees("8 to 8")
        await user.press("enter")
        await user.sees("has a helping hand")
        [table] = user.me.my_games()
        assert (table.options["pairs"], table.options["helped"]) == (8, 2)
