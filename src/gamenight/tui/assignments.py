"""The decks that a pupil's class is to learn, at the head of their lobby."""

from datetime import date

from rich.table import Table as Grid
from rich.text import Text
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.message import Message
from textual.widgets import Static

from gamenight.messages import Assignment
from gamenight.tui.look import FADED, GOLD, GREEN, meter, safe_text


class AssignmentTile(Static, can_focus=True):
    """One deck, in two lines: when it is due, and how far the pupil is."""

    BINDINGS = [Binding("enter,space", "choose", show=False)]

    class Chosen(Message):
        """The pupil wants to practise it."""

        def __init__(self, assignment: Assignment) -> None:
            super().__init__()
            self.assignment = assignment

    def __init__(self, assignment: Assignment, title: str) -> None:
        super().__init__()
        self.assignment, self._title = assignment, title

    @property
    def invites(self) -> bool:
        return not (_is_done(self.assignment) or self.assignment.hidden_by_own)

    def render(self) -> Grid:
        one, heading = self.assignment, Grid.grid(expand=True, padding=(0, 1))
        heading.add_column(ratio=1, no_wrap=True)
        title = f"▸ {self._title}" if self.has_focus else f"  {self._title}"
        heading.add_row(safe_text(title, f"bold {GOLD}" if self.has_focus else "bold"), _state(one))
        if one.hidden_by_own:
            progress = Text("Your own deck of this name is in the way (d)", FADED)
        else:
            known = f", {one.known} known" if one.known else ""
            words = f" {one.practised} of {one.cards} practised{known}"
            progress = meter(one.known, one.practised, one.cards) + Text(words, FADED)
        lines = Grid.grid(expand=True)
        lines.add_column(no_wrap=True)
        lines.add_row(heading)
        lines.add_row(Text("  ") + progress)
        return lines

    def action_choose(self) -> None:
        self.post_message(self.Chosen(self.assignment))

    def on_click(self) -> None:
        self.action_choose()


class Assignments(VerticalScroll, can_focus=False):
    """Has room for two, and scrolls to the others. Those that are done come last."""

    @property
    def tiles(self) -> list[AssignmentTile]:
        return list(self.query(AssignmentTile))

    async def show(self, assignments: list[Assignment], titles: dict[str, str]) -> None:
        ordered = sorted(assignments, key=_is_done)
        if ordered == [tile.assignment for tile in self.tiles]:
            return
        self.display = bool(ordered)
        self.border_title = f"Your assignments ({len(ordered)})"
        self.border_subtitle = "r practises" + " · ↑ ↓ choose" * (len(ordered) > 1)
        if self.screen.focused in self.tiles:  # Or the focus would fall into the chat's line.
            self.screen.set_focus(None)
        await self.remove_children()
        await self.mount_all(AssignmentTile(it, titles.get(it.deck, it.deck)) for it in ordered)


def _is_done(assignment: Assignment) -> bool:
    return assignment.practised >= assignment.cards


def _state(assignment: Assignment) -> Text:
    if _is_done(assignment):
        return Text("✓ Well done!", f"bold {GREEN}")
    if not assignment.due:
        return Text()
    due, today = date.fromisoformat(assignment.due), date.today()
    if due < today:
        return Text(f"was due {due.day} {due:%b}, still open", GOLD)
    if due == today:
        return Text("due today", f"bold {GOLD}")
    return Text(f"due {due:%a} {due.day} {due:%b}", FADED)
