"""The decks, with the player's progress in each and the words that they find hardest."""

from functools import partial
from typing import Any

from rich.table import Table as Grid
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button, DataTable, Static

from gamenight.engine import Choice, Options
from gamenight.messages import GameInfo
from gamenight.tui.app_messages import EnterTable
from gamenight.tui.dialogs import Confirm
from gamenight.tui.game_view import GameView, view_class
from gamenight.tui.look import FADED, GOLD, fill, meter, put, safe_text, word_list
from gamenight.tui.page import HallPage, tell
from gamenight.tui.screens.new_table import NewTable, start_at_once
from gamenight.tui.screens.upload import Upload


class Decks(HallPage[None]):
    """Lists the decks with the player's progress, to review, play, upload or remove one."""

    heading = "Decks and progress"
    AUTO_FOCUS = "DataTable"
    keys_help = (
        "↑ ↓\tChoose a deck\nEnter\tReview it: the cards that are missed or due, then new ones\n"
        "p\tPlay it, with your own options\ng\tUse another game for those two\n"
        "u\tUpload a deck from a file\n"
        "x\tRemove one that you uploaded\nPgUp PgDn\tScroll the hardest words"
    )
    BINDINGS = [
        Binding("enter", "review", "Review", show=False),
        Binding("p", "play", show=False),
        Binding("g", "next_game", show=False),
        Binding("u", "upload", show=False),
        Binding("x,delete", "remove", "Remove"),
        Binding("escape", "close", "Back"),
        Binding("pageup", "page(-1)", show=False, priority=True),
        Binding("pagedown", "page(1)", show=False, priority=True),
    ]

    _decks: list[dict[str, Any]] = []
    _games_passed = 0

    def body(self) -> ComposeResult:
        yield DataTable[Text](cursor_type="row")
        with VerticalScroll(id="hardest", classes="box", can_focus=False) as box:
            box.border_title = "Hardest words"
            yield Static(id="words")
        with Horizontal(classes="buttons"):
            yield Button("Review (Enter)", action="screen.review")
            yield Button("Play (p)", action="screen.play")
            yield Button(id="game", action="screen.next_game")
            yield Button("Upload a deck (u)", action="screen.upload")

    def on_mount(self) -> None:
        self.attempt(self._load, "load")
        self._show_game()

    @property
    def _chosen(self) -> dict[str, Any] | None:
        row = next((grid.cursor_row for grid in self.query(DataTable)), 0)
        return self._decks[row] if 0 <= row < len(self._decks) else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        deck = self._chosen
        return action != "remove" or bool(
            deck and deck.get("mine", deck["added_by"] == self.session.me.name)
        )

    def on_data_table_row_selected(self) -> None:
        self.action_review()

    def on_data_table_row_highlighted(self) -> None:
        put(self, "#words", _hardest(self._chosen, self._deck_games()))
        self.refresh_bindings()

    def action_page(self, pages: int) -> None:
        self.query_one("#hardest").scroll_relative(y=3 * pages, animate=False)

    def action_review(self) -> None:
        if (deck := self._chosen) and (found := self._game_for(deck, review=True)):
            game, options = found
            self.app.post_message(
                EnterTable(partial(start_at_once, self.session.me, game.id, options, []))
            )

    def action_play(self) -> None:
        async def open_form(deck: dict[str, Any]) -> None:
            await self.session.refresh_info(signed_in=True)
            if found := self._game_for(deck, review=False):
                game, options = found
                self.open(NewTable(self.session, game.id, options))

        if self._chosen:
            self.attempt(partial(open_form, self._chosen), "form")

    def action_next_game(self) -> None:
        self._games_passed += 1
        self._show_game()

    def _show_game(self) -> None:
        games, button = self._offered(), self.query_one("#game", Button)
        button.display = len(games) > 1
        button.label = safe_text(f"⇄ {games[0][0].title} (g)" if games else "")

    def action_upload(self) -> None:
        async def upload() -> None:
            if name := await self.app.push_screen_wait(Upload(self.session)):
                await self._load(name)

        if self.app.screen is self:
            self.attempt(upload)

    def action_remove(self) -> None:
        async def remove(name: str) -> None:
            question = f"Remove {name}? Its games, and what you have learned, stay."
            if await self.app.push_screen_wait(Confirm(question, "Remove it")):
                await self.session.once(self.session.me.call, "remove_deck", name=name)
                await self._load()

        if self._chosen and self.app.screen is self:
            self.attempt(partial(remove, self._chosen["name"]))

    def _deck_games(self) -> list[GameInfo]:
        return [game for game in self.session.info.every_game if "deck" in game.options]

    def _offered(self) -> list[tuple[GameInfo, type[GameView]]]:
        """The games to play a deck with, from the one that is chosen."""
        views = ((game, view_class(game.id)) for game in self._deck_games())
        games = [(game, view) for game, view in views if view]
        games.sort(key=lambda it: (it[0] not in self.session.info.games, not it[1].first_for_decks))
        first = self._games_passed % max(1, len(games))
        return games[first:] + games[:first]

    def _game_for(self, deck: dict[str, Any], review: bool) -> tuple[GameInfo, Options] | None:
        """The first of those that will take the deck."""
        # A hall of an earlier release does not say how many can be dealt.
        cards = max(1, deck.get("most_pairs", deck["new"] + deck["learning"] + deck["known"]))
        for game, view in self._offered():
            if options := view.deck_options(deck["name"], cards, review):
                return game, options
        tell(self.app, "No game here is played with a deck.")
        return None

    async def _load(self, wanted: str | None = None) -> None:
        """It opens on the deck that is `wanted`, or else on the one with most cards due."""
        decks = self._decks = await self.session.call(self.session.me.call, "progress")
        grid, spare = self.query_one(DataTable), max(0, self.size.width - 80)
        heading = ["Deck", "From", "", "Known", "Learning", "New", "Due"]
        options = (game.options["deck"] for game in self._deck_games())
        labels = next((option.labels for option in options if isinstance(option, Choice)), {})
        fill(grid, heading, [_row(deck, labels, 16 + spare) for deck in decks])
        order = [(deck["name"] == wanted, deck["due"]) for deck in decks]
        grid.move_cursor(row=order.index(max(order)) if order else 0)
        grid.focus()
        self.on_data_table_row_highlighted()


def _row(deck: dict[str, Any], labels: dict[str, str], name_width: int) -> list[Text]:
    begun = deck["known"] + deck["learning"]
    source = "only you" if deck["private"] else deck["added_by"] or "the hall"
    figures = (Text(f"{deck[key]:,}") for key in ("known", "learning", "new"))
    due = Text(f"{deck['due']:,}", f"bold {GOLD}" if deck["due"] else FADED)
    return [
        safe_text(labels.get(deck["name"], deck["name"]), "bold", name_width),
        safe_text(source, FADED, 9),
        meter(deck["known"], begun, begun + deck["new"]),
        *figures,
        due,
    ]


def _hardest(deck: dict[str, Any] | None, games: list[GameInfo]) -> Grid | Text:
    if not (deck and deck["hardest"]):
        where = " or ".join(game.title for game in games) or "a game"
        return safe_text(f"Words that you miss in {where} will be listed here.", FADED)
    return word_list(
        (Text(f"missed {it['lapses']} of {it['reviews']} ", FADED), it["front"], it["back"])
        for it in deck["hardest"]
    )
