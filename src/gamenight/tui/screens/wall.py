"""The lobby on a screen for the whole room."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from gamenight.tui.look import GOLD, safe_text
from gamenight.tui.screens.live_lobby import PEOPLE_WIDTH, TILE_WIDTH, LiveLobby
from gamenight.tui.waiting_room import QrCode, link_text

# The rows that a QR code must leave for the bars, its link and the people; and for chat as well.
_AROUND_QR, _AROUND_QR_WITH_CHAT = 8, 13
_INFO_SECONDS = 4


class WallScreen(LiveLobby):
    """The lobby with a QR code for joining, which nobody signs in to."""

    AUTO_FOCUS = ""
    BINDINGS = [Binding("q,escape", "app.quit", "Quit")]

    def viewer(self) -> None:
        return None

    def on_mount(self) -> None:
        self._show_lesson()
        self.set_interval(_INFO_SECONDS, lambda: self.attempt(self._follow_lesson, "info"))

    async def _follow_lesson(self) -> None:
        await self.session.refresh_info()
        self._show_lesson()

    def _show_lesson(self) -> None:
        only = self.session.info.only_class
        self.set_status(
            safe_text(f"{only}: sign in with your card" if only else "", f"bold {GOLD}")
        )

    def invitation(self) -> ComposeResult:
        if url := self.session.info.url:
            yield QrCode()
            yield Static(link_text(url), classes="link")

    def fit_invitation(self) -> int:
        (width, height), side = self.size, PEOPLE_WIDTH
        for code in self.query(QrCode):
            taken = code.fit(self.session.info.url, width - TILE_WIDTH - 2, height - _AROUND_QR)
            self.query_one("#side").styles.width = side = max(side, taken.width)
            self.set_class(height - taken.height < _AROUND_QR_WITH_CHAT, "cramped")
        return side
