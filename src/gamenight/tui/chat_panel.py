"""What people have said, and a line to say something."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.message import Message
from textual.widgets import Input, Static

from gamenight.client import Refusal, Unreachable
from gamenight.messages import LONGEST_REMARK
from gamenight.tui.look import GOLD, safe_text
from gamenight.tui.page import tell
from gamenight.tui.session import Session

_LINES_KEPT = 50


class ChatPanel(Vertical):
    """The chat of the lobby or of a table: its last lines, and a box to type in."""

    BORDER_TITLE = "Chat"
    BINDINGS = [Binding("escape", "done", "Stop typing")]

    class Said(Message):
        """The player has pressed Enter on a message."""

        def __init__(self, text: str) -> None:
            super().__init__()
            self.text = text

    class Done(Message):
        """The player has stopped typing, so keys are commands again."""

    _shown: Sequence[tuple[str, str]] = ()

    def compose(self) -> ComposeResult:
        with VerticalScroll(can_focus=False):
            yield Static()
        yield Input(placeholder="t: say something", max_length=LONGEST_REMARK, compact=True)

    def show(self, remarks: Sequence[tuple[str, str]]) -> None:
        """Each is a name and a text."""
        if remarks[-_LINES_KEPT:] != self._shown:
            self._shown = remarks[-_LINES_KEPT:]
            lines = (remark_line(name, text) for name, text in self._shown)
            self.query_one(Static).update(Text("\n").join(lines))
            self.query_one(VerticalScroll).anchor()

    def start_typing(self) -> bool:
        """Returns whether chat is on."""
        is_on = not self.app.has_class("no-chat")
        if is_on:
            # At once, since `focus` would let the first letters go by.
            self.screen.set_focus(self.query_one(Input))
        else:
            tell(self.app, "The host has switched chat off.")
        return is_on

    async def send(self, session: Session, table: str | None, text: str) -> None:
        """To a table, or with None to the lobby. What can't be sent is put back."""
        try:
            await session.once(session.me.say, table, text)
        except (Refusal, Unreachable):
            line = self.query_one(Input)
            line.value = line.value or text
            raise

    def on_input_submitted(self, submitted: Input.Submitted) -> None:
        submitted.stop()
        if submitted.value.strip():
            self.post_message(self.Said(submitted.value))
        submitted.input.value = ""
        self.action_done()

    def action_done(self) -> None:
        self.post_message(self.Done())


def remark_line(name: str, text: str) -> Text:
    return Text.assemble(safe_text(f"{name}: ", f"bold {GOLD}"), safe_text(text))
