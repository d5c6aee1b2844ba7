"""One contest as the lobby draws it."""

from textual import events
from textual.binding import Binding
from textual.message import Message
from textual.widgets import Static

from gamenight import display
from gamenight.messages import ListedContest
from gamenight.tui.look import GOLD, safe_text

_RIGHT_BUTTON = 3


class ContestTile(Static, can_focus=True):
    """A contest's box in the lobby: how far it has got, and whether the player is in it."""

    BINDINGS = [
        Binding("enter,space", "choose('join')", show=False),
        Binding("w", "choose('watch')", show=False),
        Binding("x", "choose('leave')", show=False),
    ]

    class Chosen(Message):
        """The player wants to `join`, `watch` or `leave` it."""

        def __init__(self, contest: ListedContest, wish: str) -> None:
            super().__init__()
            self.contest, self.wish = contest, wish

    def show(self, contest: ListedContest, is_in: bool) -> None:
        self.contest, self.is_in = contest, is_in
        self.border_title = safe_text(f"★ {contest.title}", f"bold {GOLD}")
        players, state = display.counted(contest.players, "player"), display.contest_state(contest)
        self.update(safe_text(f"Contest · {players} · {state}"))
        if self.can_focus:
            self.border_subtitle = "▸ you are in it · x leaves" if is_in else "▸ join · w watches"

    @property
    def invites(self) -> bool:
        return self.is_in or self.contest.status == "waiting"

    def action_choose(self, wish: str) -> None:
        if self.is_in or wish != "leave":
            wish = "watch" if self.is_in and wish == "join" else wish
            self.post_message(self.Chosen(self.contest, wish))

    def on_click(self, event: events.Click) -> None:
        if self.can_focus:
            self.action_choose("watch" if event.button == _RIGHT_BUTTON else "join")
