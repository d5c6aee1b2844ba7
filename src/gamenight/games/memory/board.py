"""The cards on the table, with a cursor for the keyboard and the mouse."""

from textual import events
from textual.binding import Binding
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from gamenight.games.memory.card_art import Look, draw
from gamenight.games.memory.layout import Grid, Shape, arrange

_DOUBLE_SECONDS = 0.4


class Board(ScrollView, can_focus=True):
    """Draws the cards in a grid that fits the window, and says which one is picked."""

    DEFAULT_CSS = "Board { height: 1fr; overflow-x: hidden; scrollbar-size-vertical: 0; }"
    BINDINGS = [
        Binding("enter,space", "flip", "Turn card"),
        Binding("left,h", "step(-1, 0)", show=False),
        Binding("right,l", "step(1, 0)", show=False),
        Binding("up,k", "step(0, -1)", show=False),
        Binding("down,j", "step(0, 1)", show=False),
    ]

    class Picked(Message):
        """The player wants to turn this card."""

        def __init__(self, position: int) -> None:
            super().__init__()
            self.position = position

    class Pointed(Message):
        """The cursor has moved."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self._shape = shape
        self._columns: int | None = None
        self.looks: list[Look] = []
        self.grid = Grid(0, 1, 1, 1)
        self.cursor = 0
        self.playable = False
        self._last_picked: Board.Picked | None = None

    def show(self, looks: list[Look], shape: Shape, columns: int | None) -> None:
        """A window too narrow for the `columns` that the table has chosen has fewer."""
        if (looks, shape, columns) != (self.looks, self._shape, self._columns):
            self.looks, self._shape, self._columns = looks, shape, columns
            self.on_resize()

    def on_resize(self) -> None:
        if self.looks and self.size.area:
            before = self.grid
            self.grid = arrange(len(self.looks), *self.size, self._shape, self._columns)
            if self.grid != before:
                self.call_after_refresh(self._scroll_to_cursor)
            self.virtual_size = Size(self.size.width, self.grid.height)
            self.refresh()

    @property
    def origin(self) -> Offset:
        """Where the first card's cell is, within the widget."""
        spare = self.size - Size(self.grid.width + 1, self.grid.height)
        return Offset(spare.width // 2, spare.height // 2) - self.scroll_offset

    def render_line(self, y: int) -> Strip:
        grid, origin = self.grid, self.origin
        row, line = divmod(y - origin.y, grid.cell_height)
        first = row * grid.columns
        cards = [
            Strip(draw(look, grid.cell_width, grid.cell_height, position == self.cursor)[line])
            for position, look in enumerate(self.looks[first : first + grid.columns], first)
            if 0 <= row < grid.rows
        ]
        strip = Strip.join([Strip.blank(origin.x), *cards]).adjust_cell_length(self.size.width)
        return strip.apply_style(self.rich_style)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.playable or action != "flip"

    def action_flip(self) -> None:
        picked, last = self.Picked(self.cursor), self._last_picked
        self._last_picked = picked
        # Alone, a doubled click on a miss would end its pause and begin the next attempt.
        if (
            not last
            or last.position != picked.position
            or picked.time - last.time > _DOUBLE_SECONDS
        ):
            self.post_message(picked)

    def action_step(self, across: int, down: int) -> None:
        if self.grid.count:
            self._point_at(self.grid.neighbour(self.cursor, across, down))
            self._scroll_to_cursor()

    def _scroll_to_cursor(self) -> None:
        top = self.cursor // self.grid.columns * self.grid.cell_height
        # Forced, since a key can come before the scrollbar, without which Textual won't scroll.
        self.scroll_to_region(
            Region(0, top, 1, self.grid.cell_height - 1), animate=False, force=True
        )

    def on_mouse_move(self, event: events.MouseMove) -> None:
        position = self.grid.position_at(*(event.offset - self.origin))
        if position is not None:
            self._point_at(position)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        position = self.grid.position_at(*(event.offset - self.origin))
        if position is not None:
            self._point_at(position)
            if self.playable and event.button == 1:
                self.action_flip()

    def _point_at(self, position: int) -> None:
        if position != self.cursor:
            self.cursor = position
            self.refresh()
            self.post_message(self.Pointed())
