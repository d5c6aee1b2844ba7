"""The end of a game: who won, and where that puts the player."""

import random
from functools import partial
from typing import Any

from rich.table import Table as Grid
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widget import Widget
from textual.widgets import Button, Static

from gamenight.client import Player
from gamenight.display import figure, is_race, options_summary, ordinal, people_at, seats_here
from gamenight.engine.options import board_of
from gamenight.messages import Table, Update
from gamenight.tui.app_messages import BackToLobby, EnterTable, ShowContest
from gamenight.tui.dialogs import TextDialog
from gamenight.tui.game_view import GameView
from gamenight.tui.look import CHALK, FADED, GOLD, GREEN, RED, put, safe_text
from gamenight.tui.page import Dialog
from gamenight.tui.screens.new_table import start_at_once
from gamenight.tui.screens.scores import Scores, rank_on
from gamenight.tui.session import Session

# What the dialog takes besides its sentences, places and details.
_OWN_LINES, _TEXT_WIDTH = 11, 64
_ENGINE_EVENTS = {"left": "left the game", "timeout": "ran out of time"}


class Confetti(Widget):
    """A few seconds of coloured scraps over a win."""

    def on_mount(self) -> None:
        if self.app.animation_level != "none":
            self.set_interval(0.15, self.refresh, repeat=30)

    def render(self) -> Text:
        scraps = Text()
        for _ in range(self.size.width * self.size.height):
            colour = random.choice([GOLD, GREEN, RED, CHALK, "#7ab8ff"])
            scraps.append(random.choice("★✦•*·" + " " * 14), colour)
        return Text("\n").join(scraps.divide(range(self.size.width, len(scraps), self.size.width)))


class Result(Dialog[None]):
    """Shows a finished game's places and the player's rank, and offers a game, or its contest."""

    heading = "Result"
    AUTO_FOCUS = "Button"
    BINDINGS = [
        Binding("r", "again", show=False),
        Binding("c", "contest", show=False),
        Binding("d", "decline", show=False),
        Binding("p", "follow_up", show=False),
        Binding("s", "scores", show=False),
        Binding("l", "lobby", show=False),
        Binding("up", "scroll_details(-1)", show=False),
        Binding("down", "scroll_details(1)", show=False),
        Binding("pageup", "scroll_details(-5)", show=False),
        Binding("pagedown", "scroll_details(5)", show=False),
    ]

    def __init__(
        self,
        session: Session,
        update: Update,
        view: GameView | None,
        events: list[dict[str, Any]],
        fresh: bool,
    ) -> None:
        super().__init__()
        self.session = session
        self._final, self._view, self._events, self._fresh = update, view, events, fresh
        self._alone = len(update.table.seats) == 1
        self._list = "high_score" if len(people_at(update.table)) == 1 else "by_rating"
        game = self.session.games[update.table.game]
        self._board = board_of(game.options.values(), update.table.options)
        self._follow_up = view.follow_up(update) if view and not update.table.contest else None

    def body(self) -> ComposeResult:
        final, view = self._final, self._view
        winners = [result.seat for result in final.table.results or [] if result.won]
        is_won = (
            winners
            and (final.seat is None or {*winners} & {*seats_here(final)})
            and not is_race(final.table)
        )
        if self._fresh and view and view.celebrates and is_won:
            yield Confetti()
        yield Static(safe_text(headline(final), f"bold {GOLD}"), id="headline")
        yield Static(self._what_happened(), id="summary")
        if not self._alone:
            yield Static(self._places(), id="places")
        yield VerticalScroll(Static(id="detail"), id="details", can_focus=False)
        if self._follow_up:
            offer = safe_text(f"{self._follow_up[0]} (p)")
            offer.apply_meta({"@click": "screen.follow_up"})
            yield Static(offer, id="follow-up")
        yield Static(id="rank")
        yield Static(self._rematch(), id="rematch")
        with Horizontal(classes="buttons"):
            if final.table.contest:
                yield Button("Contest (c)", id="contest", action="screen.contest")
            elif final.seat is not None:
                again = (view or GameView).again_button if self._alone else "Rematch"
                yield Button(f"{again} (r)", id="again", action="screen.again")
            yield Button("Scores", id="scores", action="screen.scores")
            yield Button("Moves", id="moves", action="screen.moves")
            yield Button((view or GameView).board_button, id="board", action="screen.close")
            yield Button("Lobby", id="lobby", action="screen.lobby")

    def on_mount(self) -> None:
        self.attempt(self._show_details)
        if self._final.seat is not None:
            self.attempt(self._show_rank)

    def follow(self, update: Update) -> None:
        """While it is shown, a rematch may be opened, and a player renamed or deleted."""
        self._final = update
        if update.chat is not None:  # It comes whenever a name has changed.
            put(self, "#headline", safe_text(headline(self._final), f"bold {GOLD}"))
            put(self, "#places", self._places())
            self.attempt(self._show_details)
        put(self, "#summary", self._what_happened())
        put(self, "#rematch", self._rematch())

    def _what_happened(self) -> Text:
        table, own = self._final.table, self._view.summary(self._final) if self._view else ""
        why = table.not_counted.text if table.not_counted else ""
        if not why and not self._is_ranked():
            why = "This game enters no leaderboard."
        lines = [(table.summary.text if table.summary else "", ""), (own, ""), (why, FADED)]
        return Text("\n").join(safe_text(line, style) for line, style in lines if line)

    def _is_ranked(self) -> bool:
        return self._final.table.counts and (not self._view or self._view.is_ranked(self._final))

    def _waiting(self) -> list[str]:
        waiting = self._final.table.rematch_waiting if self._final.seat is not None else []
        return [name for name in waiting if name != self.session.me.name]

    def _rematch(self) -> Text:
        table, waiting = self._final.table, self._waiting()
        if is_race(table):
            return Text(
                "The contest has your place, once the round is over." * (self._final.seat == 0)
            )
        if not waiting:  # An earlier release's hall does not say who is waiting.
            return Text(
                "A rematch has been asked for." if table.rematch and not table.summary else ""
            )
        first = safe_text(waiting[0], width=16).plain
        who = f"{first} wants" if len(waiting) == 1 else f"{len(waiting)} players want"
        decline = Text("Decline (d)")
        decline.apply_meta({"@click": "screen.decline"})
        return Text.assemble(safe_text(f"{who} a rematch. Press r to join. "), decline)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "scroll_details" or any(box.max_scroll_y for box in self.query("#details"))

    def action_scroll_details(self, lines: int) -> None:
        self.query_one("#details").scroll_relative(y=lines, animate=False)

    def action_again(self) -> None:
        if self._final.seat is not None and not self._final.table.contest:
            self.app.post_message(EnterTable(partial(rematch, self.session.me, self._final.table)))

    def action_contest(self) -> None:
        if self._final.table.contest:
            self.app.post_message(ShowContest(self._final.table.contest))

    def action_follow_up(self) -> None:
        if self._follow_up:
            me, game = self.session.me, self._final.table.game
            self.app.post_message(
                EnterTable(partial(start_at_once, me, game, self._follow_up[1], []))
            )

    def action_decline(self) -> None:
        if self._waiting():
            me = self.session.me
            self.attempt(partial(self.session.once, me.decline_rematch, self._final.table.id))

    def action_scores(self) -> None:
        self.open(Scores(self.session, self._final.table.game, self._board, self._list))

    def action_lobby(self) -> None:
        self.app.post_message(BackToLobby())

    def action_moves(self) -> None:
        seats, grid = self._final.table.seats, Grid.grid(padding=(0, 2))
        for event in self._events:
            told = self._view.describe(event) if self._view else None
            if told := told or _ENGINE_EVENTS.get(event["type"]):
                who = seats[event["seat"]].name if event.get("seat") is not None else ""
                grid.add_row(safe_text(who, FADED), safe_text(told))
        self.open(TextDialog("Moves", grid))

    def _places(self) -> Grid:
        table, grid = self._final.table, Grid.grid(padding=(0, 2))
        results = sorted(table.results or [], key=lambda result: result.place)
        stayed = {(one.score, one.place) for one in results if not table.seats[one.seat].left}
        # Where equal scores have different places, the game's other figures say why.
        is_split = len(dict(stayed)) < len(stayed)
        reasons = self.session.games[table.game].score_columns if is_split else []
        for result in results:
            seat = table.seats[result.seat]
            style = f"bold {GOLD}" if result.seat == self._final.seat else ""
            cells = ["★" if result.won else "", ordinal(result.place), seat.name, str(result.score)]
            cells.append(
                " · ".join(
                    f"{it.title.lower()} {figure(it, result.details[it.key])}"
                    for it in reasons
                    if it.key in result.details
                )
            )
            grid.add_row(*(safe_text(cell, style) for cell in [*cells, "left" * seat.left]))
        return grid

    async def _show_details(self) -> None:
        if self._view and (details := await self._view.details(self._final)):
            box, seats = self.query_one("#details"), len(self._final.table.seats)
            told = self._what_happened().wrap(self.app.console, _TEXT_WIDTH)
            taken = (
                _OWN_LINES + len(told) + bool(self._follow_up) + (0 if self._alone else seats + 1)
            )
            box.display, box.styles.max_height = True, max(2, self.app.size.height - taken)
            put(self, "#detail", details)

    async def _show_rank(self) -> None:
        session, table = self.session, self._final.table
        standing = await session.call(
            session.me.call,
            "standing",
            name=session.me.name,
            game=table.game,
            options=self._board,
        )
        rank = rank_on(standing, self._list)
        if not self._is_ranked():
            return
        against_bots = self._list == "high_score" and not self._alone
        if rank is None or (against_bots and standing["high_score"]["table"] != table.id):
            return
        board = " · ".join(options_summary(session.games[table.game], self._board))
        place = ordinal(rank) + (f" for {board}" if board else "")
        if self._list == "by_rating":
            news = f"Your rating is {standing['by_rating']['rating']:.0f}: {place}."
        elif standing["high_score"]["table"] == table.id:
            news = f"Your best yet, and {place}!" if self._won() else f"This is {place}."
        else:
            news = f"Your best is {place}."
        if self._view and self._view.shows_run and self._won() and not against_bots:
            news += f"  Run of wins: {standing['run_of_wins']}"
        put(self, "#rank", safe_text(news, GREEN))

    def _won(self) -> bool:
        return any(r.won and r.seat == self._final.seat for r in self._final.table.results or [])


def rematch(me: Player, table: Table) -> Table:
    """The player is ready at once, unless there is something to look at first."""
    if table.pregame:
        return me.typed("rematch", Table, table=table.id, ready=False)
    return me.rematch(table.id)


def headline(update: Update) -> str:
    table = update.table
    winner = next((result.seat for result in table.results or [] if result.won), None)
    if is_race(table):
        return "Finished!" if winner is not None else "The game is over"
    if winner is not None:
        mine = [winner] == seats_here(update) and not table.seats[winner].bot
        return "★ You win! ★" if mine else f"{table.seats[winner].name} wins"
    return "Not this time" if len(table.seats) == 1 else "It is a draw"
