"""A player's lobby, from which every other screen opens."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Button, Input

from gamenight.client import Lobby, Table
from gamenight.display import counted
from gamenight.engine import Choice
from gamenight.tui.app_messages import EnterTable, ShowContest, TakeSeat
from gamenight.tui.assignments import Assignments, AssignmentTile
from gamenight.tui.background_tables import BackgroundTables
from gamenight.tui.chat_panel import ChatPanel
from gamenight.tui.contest_tile import ContestTile
from gamenight.tui.dialogs import Confirm
from gamenight.tui.fields import GamePicker
from gamenight.tui.game_view import view_class
from gamenight.tui.level_picker import LevelPicker
from gamenight.tui.look import FADED, GOLD, put
from gamenight.tui.page import BaseScreen, tell
from gamenight.tui.screens.account import Account
from gamenight.tui.screens.code_entry import CodeEntry
from gamenight.tui.screens.contests import Contests
from gamenight.tui.screens.decks import Decks
from gamenight.tui.screens.leaving import leave_contest
from gamenight.tui.screens.live_lobby import PEOPLE_WIDTH, LiveLobby
from gamenight.tui.screens.my_games import MyGames
from gamenight.tui.screens.new_table import NewTable, start_at_once
from gamenight.tui.screens.profile import Profile
from gamenight.tui.screens.scores import Scores
from gamenight.tui.screens.table import TableScreen
from gamenight.tui.session import Session
from gamenight.tui.table_tile import TableTile
from gamenight.tui.waiting_room import link_text

_DUE_SECONDS = 60
_DUE_WIDTH = 22
_ASSIGNED_GAME = "wordrace"


class LobbyScreen(LiveLobby):
    """The lobby of a signed-in player, with the ways into a game and to the other pages."""

    AUTO_FOCUS = "#new"
    keys_help = (
        "↑ ↓\tChoose a table, or a line above\n"
        "Enter, click\tSit down, join a contest, or go back to your place\n"
        "w, right click\tWatch it\nx\tDecline a rematch, or leave a contest\n"
        "n\tStart the chosen game, with your own options\n"
        "u\tQuick play: join anyone who is waiting for it\nc\tPlay it against the computer\n"
        "r\tPractise an assignment, if your class has one\n"
        "PgUp PgDn\tScroll the tables, people and chat\n"
        "j\tJoin a private table by its code\nt\tChat\ng\tYour games, open and finished\n"
        "k\tContests, finished ones too\n"
        "d\tFlashcard decks: your progress, reviews, and uploading\n"
        "s, p\tThe leaderboards; your profile\na\tYour password, reminders, devices and data"
    )
    BINDINGS = [
        Binding("n", "new", show=False),
        Binding("u", "quick_play", show=False),
        Binding("c", "computer", show=False),
        Binding("r", "practise", show=False),
        Binding("t", "chat", show=False),
        Binding("k", "contests", show=False),
        Binding("j", "join", "Code"),
        Binding("g", "games", "My games"),
        Binding("d", "decks", "Decks"),
        Binding("s", "scores", "Scores"),
        Binding("p", "profile", "Profile"),
        Binding("a", "account", "Account"),
        Binding("q", "app.quit", "Quit"),
        Binding("up", "row(-1)", show=False, priority=True),
        Binding("down", "row(1)", show=False, priority=True),
        Binding("left", "app.focus_previous", show=False),
        Binding("right", "app.focus_next", show=False),
    ]

    def __init__(
        self,
        session: Session,
        background: BackgroundTables,
        hosting_at: str | None,
        for_the_host: str,
    ) -> None:
        super().__init__(session, hosting_at)
        self._background, self._for_the_host = background, for_the_host
        self._known_as = session.me.name
        self._offered = [game.id for game in session.info.games]
        self._game = GamePicker(session.info.games)
        self._level = LevelPicker(session, self._game.value)
        self._names: tuple[str, int] | None = None
        self._assignments = Assignments()
        self._assigned_as_of: tuple[int, int] | None = None
        self._away_at: set[str] = set()
        self._suggested: Widget | None = None
        """What Enter does, for as long as the player leaves the focus there."""

    def on_mount(self) -> None:
        self.set_interval(_DUE_SECONDS, self.on_screen_resume)

    def on_screen_resume(self) -> None:
        if self.is_current:
            self.attempt(self._show_due, "due")
            self.attempt(self._show_assignments, "assignments")

    def on_screen_suspend(self) -> None:
        # A form that a slow hall has held up must not open when the player is next back.
        self.workers.cancel_group(self, "form")

    async def _show_due(self) -> None:
        session = self.session
        if await session.knows_mine():
            due = await session.call(session.me.cards_due)
        else:
            due = sum(deck["due"] for deck in await session.call(session.me.call, "progress"))
        news = Text(f"{counted(due, 'card')} due (d)" if due else "", f"bold {GOLD}")
        news.apply_meta({"@click": "screen.decks"})
        put(self, "#due", news)

    async def _show_assignments(self) -> None:
        session, box = self.session, self._assignments
        if not (session.class_name or box.tiles):
            return
        found = await session.call(session.me.assignments)
        game, before = session.games.get(_ASSIGNED_GAME), self.focused
        decks = game.options.get("deck") if game else None
        await box.show(found, decks.labels if isinstance(decks, Choice) else {})
        self._suggest_again(before)

    async def next_lobby(self, since: int) -> Lobby:
        return await self.session.own_lobby(since)

    async def show_tables(self, lobby: Lobby) -> None:
        before = self.focused
        await super().show_tables(lobby)
        self._suggest_again(before)

    def _suggest_again(self, before: Widget | None) -> None:
        """Unless the player has moved the focus to something that is still there."""
        is_tile = isinstance(before, TableTile | ContestTile | AssignmentTile)
        is_gone = is_tile and before not in [*self.query("#floor *")]
        if is_gone or self.focused in (None, self._suggested or self.query_one("#new")):
            self._suggest()

    def _suggest(self) -> None:
        """Enter sits down where someone is waiting, and otherwise practises or starts a game."""
        tiles = [
            tile for tile in self._holder.children if isinstance(tile, TableTile) and tile.invites
        ]
        if assigned := [tile for tile in self._assignments.tiles if tile.invites]:
            tiles = [tile for tile in tiles if tile.own]  # In a class, some table is always open.
        inviting = [*tiles, *(tile for tile in self.query(ContestTile) if tile.invites)]
        if self._suggested not in inviting or (tiles and tiles[0].own and tiles[0].own.your_turn):
            self._suggested = [*inviting, *assigned, self.query_one("#new")][0]
        self.set_focus(self._suggested)

    async def take_in(self, lobby: Lobby) -> None:
        session, was = self.session, self._known_as
        if session.me.name != was:
            self._known_as = session.me.name
            tell(self.app, f"The host has changed your name to {self._known_as}.")
        names = session.me.name, lobby.you.names_seq if lobby.you else 0
        if (self._names or (was, names[1])) != names:
            for screen in self.app.screen_stack:
                if isinstance(screen, BaseScreen):
                    screen.renamed()
        self._names = names
        # A game of theirs that has ended, on any device, leaves one seat fewer.
        if (as_of := (names[1], len(lobby.you.seats) if lobby.you else 0)) != self._assigned_as_of:
            self._assigned_as_of = as_of
            self.show_class()
            self.attempt(self._show_assignments, "assignments")
        if lobby.games != self._offered:
            self._offered = lobby.games
            await session.refresh_info(signed_in=True)
            self._game.offer([(one.id, one.title) for one in session.info.games], self._game.value)
            self._game.on_resize()
            self._level.offer_for(self._game.value)
        self._background.notice_seats(lobby)
        away_at = {one.table for one in lobby.you.seats if one.away} if lobby.you else set()
        in_sight = {it.code for it in self.app.screen_stack if isinstance(it, TableScreen)}
        for code in away_at - self._away_at - in_sight:
            tell(self.app, f"You are marked away at {code}. The others may go on without you.")
        self._away_at = away_at

    def actions(self) -> ComposeResult:
        yield self._assignments
        yield self._game
        yield self._level
        with Horizontal(id="ways-in"):
            ways = {
                "new": "n Start a game",
                "quick_play": "u Quick play",
                "computer": "c Play the computer",
            }
            for action, words in ways.items():
                button = Button(words[2:], id=action, action=f"screen.{action}")
                button.border_subtitle = words[0]
                yield button

    def fit_invitation(self) -> int:
        if url := self.session.info.url:
            both = Text.assemble(self._how_to_join(), ("  or open ", FADED), link_text(url))
            fits = both.cell_len <= self.size.width - _DUE_WIDTH
            put(self, "#how-to-join", both if fits else self._how_to_join())
        return PEOPLE_WIDTH

    def help_text(self) -> tuple[str, str]:
        url = self.session.info.url
        phones = f"Phones and browsers: {link_text(url).plain}" if url else ""
        games = "\n\n".join(f"{game.title}: {game.tagline}." for game in self.session.info.games)
        return "\n\n".join(filter(None, [phones, self._for_the_host, games])), self.keys_help

    def on_field_changed(self) -> None:
        self._level.offer_for(self._game.value)

    def on_table_tile_chosen(self, chosen: TableTile.Chosen) -> None:
        if chosen.to_watch:
            self.app.post_message(EnterTable(partial(self.session.me.watch, chosen.table.id)))
        else:
            self.app.post_message(TakeSeat(chosen.table.id))

    def on_table_tile_declined(self, declined: TableTile.Declined) -> None:
        async def decline() -> None:
            question = Confirm("Give up the seat that is kept for you?", "Decline")
            if await self.app.push_screen_wait(question):
                await self.session.once(self.session.me.decline_rematch, declined.table.id)

        if self.app.screen is self:
            self.attempt(decline)

    def on_contest_tile_chosen(self, chosen: ContestTile.Chosen) -> None:
        async def enter() -> None:
            if chosen.wish == "join":
                await self.session.join_contest(chosen.contest.id)
            if self.app.screen is self:  # A race may have called the player to a table already.
                self.app.post_message(ShowContest(chosen.contest.id))

        if self.app.screen is self:
            is_leaving = chosen.wish == "leave"
            self.attempt(partial(leave_contest, self, chosen.contest) if is_leaving else enter)

    def on_assignment_tile_chosen(self, chosen: AssignmentTile.Chosen) -> None:
        me, one, view = self.session.me, chosen.assignment, view_class(_ASSIGNED_GAME)
        options = view.deck_options(one.deck, one.cards, review=True) if view else None

        def practise() -> Table:
            """A review that was left half done goes on. It is no classmate's to watch."""
            for table in me.my_games(active=True):
                is_same = table.options.get("deck") == one.deck and table.options.get("review")
                is_alone = table.max_seats == 1 and not table.contest
                if table.game == _ASSIGNED_GAME and is_same and is_alone:
                    return table
            return start_at_once(me, _ASSIGNED_GAME, options or {}, [], private=True)

        if one.hidden_by_own:
            tell(self.app, f"Your own deck {one.deck} is in the way. Remove it in Decks (d).")
        else:
            self.app.post_message(EnterTable(practise))

    def on_chat_panel_said(self, said: ChatPanel.Said) -> None:
        self.attempt(partial(self.query_one(ChatPanel).send, self.session, None, said.text))

    def on_chat_panel_done(self) -> None:
        self._suggest()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # An arrow must not carry the rest of a chat message off to be taken for commands.
        return action != "row" or not isinstance(self.focused, Input)

    def action_row(self, by: int) -> None:
        """The three buttons are one row."""
        rows = list(self.query("AssignmentTile, #floor Field, #new, ContestTile, TableTile"))
        here = self.query_one("#new") if isinstance(self.focused, Button) else self.focused
        rows[(rows.index(here) + by) % len(rows) if here in rows else 0].focus()

    def action_new(self) -> None:
        async def open_form() -> None:
            await self.session.refresh_info(signed_in=True)  # The host may have added a deck.
            self.open(NewTable(self.session, self._game.value))

        self.attempt(open_form, "form")

    def action_quick_play(self) -> None:
        self.app.post_message(EnterTable(partial(self.session.me.quick_play, self._game.value)))

    def action_computer(self) -> None:
        game = self.session.games[self._game.value]
        bots = [self.session.level_in(game.id)] * max(1, game.min_seats - 1)
        if game.has_bots:
            self.app.post_message(
                EnterTable(partial(start_at_once, self.session.me, game.id, {}, bots))
            )
        else:
            tell(self.app, f"The computer can't play {game.title}.")

    def action_practise(self) -> None:
        """The one that is chosen, or else the first that is left to do."""
        if tiles := self._assignments.tiles:
            max(tiles, key=lambda tile: (tile.has_focus, tile.invites)).action_choose()
        else:
            tell(self.app, "You have no assignments. Decks (d) has words to practise.")

    def action_chat(self) -> None:
        self.query_one(ChatPanel).start_typing()

    def action_join(self) -> None:
        self.open(CodeEntry())

    def action_games(self) -> None:
        self.open(MyGames(self.session))

    def action_contests(self) -> None:
        self.open(Contests(self.session))

    def action_decks(self) -> None:
        self.open(Decks(self.session))

    def action_scores(self) -> None:
        self.open(Scores(self.session, self._game.value))

    def action_profile(self) -> None:
        self.open(Profile(self.session, self._game.value))

    def action_account(self) -> None:
        self.open(Account(self.session))
