"""Making a draft, by modal keys, plain typing or the mouse. It draws nothing."""

from collections.abc import Callable
from enum import Enum
from typing import Any

from gamenight.games.scrabble.board import on_board
from gamenight.games.scrabble.language import BLANK, Command
from gamenight.games.scrabble.model import EMPTY, ScrabbleView, Square
from gamenight.games.scrabble.screen.draft import Draft, RackTile
from gamenight.games.scrabble.screen.keys import VIM_STEPS, Commands
from gamenight.tui.game_view import STEPS, as_latin

HOW_TO_TYPE = "To type a word, first press Enter or click a square."

_VIEW_COMMANDS: list[Command] = ["insert", "exchange", "keep", "confirm", "drop", "restore"]


class Mode(Enum):
    """What the editor takes the next key to mean."""

    VIEW = "VIEW"
    AIM = "AIM"
    """Insert has been asked for, and awaits its direction."""
    INSERT = "INSERT"
    BLANK = "BLANK"
    """A blank awaits its letter."""
    EXCHANGE = "EXCHANGE"
    KEEP = "KEEP"
    CONFIRM = "CONFIRM"
    PASS = "PASS"
    """Confirm, with a pass in question."""


class Editor:
    """Turns keys and clicks into changes to a `Draft`, and sends it when told to."""

    def __init__(self, view: ScrabbleView, draft: Draft, send: Callable[[Any], object]) -> None:
        self.view, self.draft, self._send = view, draft, send
        self.commands = Commands(view.alphabet)
        self.mode, self.across = Mode.VIEW, True
        self.cursor: Square = (len(view.board) // 2, len(view.board) // 2)
        self.note = ""
        """Why the last key did nothing."""
        self._typed: list[Square] = []
        """The squares typed on or over since the cursor was last moved."""
        self._at_edge = False

    def follow(self, view: ScrabbleView, own_plays: int) -> None:
        self.view = view
        if own_plays != self.draft.plays_before:
            self.draft.start_after(own_plays)
            self.enter(Mode.VIEW)
        if self.draft.follow(view.rack or "", view.board):
            self.note = "Some of your squares were taken, so those tiles are back on your rack."

    def enter(self, mode: Mode) -> None:
        self.mode, self.note = mode, ""
        self._point_at(self.cursor)

    # Keys

    def press(self, key: str, character: str) -> bool:
        """False if the key means nothing here. `character` is empty if it is not printable."""
        self.note, mode, character = "", self.mode, character.lower()
        if key == "escape":
            self.enter(Mode.VIEW)
        elif key == "space":
            self.draft.shuffle()
        elif mode is Mode.VIEW:
            return self._in_view(key, character)
        elif mode is Mode.AIM:
            self._aim(key, character)
        elif mode is Mode.INSERT:
            return self._in_insert(key, character)
        elif mode is Mode.BLANK:
            self.mode = Mode.INSERT
            if character:
                self._type(character, as_blank=True)
        elif mode in (Mode.CONFIRM, Mode.PASS):
            self._answer(key, character)
        else:
            self._mark(key, character)
        return True

    def _in_view(self, key: str, character: str) -> bool:
        latin = as_latin(character)
        if command := self.commands.meaning(character, *_VIEW_COMMANDS):
            self.obey(command)
        elif latin == "p":
            self.obey("pass")
        elif key == "enter":
            self.enter(Mode.INSERT)
        elif key in ("backspace", "delete"):
            self._lift()
        elif step := STEPS.get(VIM_STEPS.get(latin, key)):
            self.move(step)
        else:
            return False
        return True

    def _aim(self, key: str, character: str) -> None:
        way = VIM_STEPS.get(as_latin(character), key)
        if way in ("right", "down", "enter"):
            self.across = self.across if way == "enter" else way == "right"
            self.enter(Mode.INSERT)
        else:
            self.note = "First choose a direction: Right or l, Down or j."

    def _in_insert(self, key: str, character: str) -> bool:
        if key == "enter" and self.enter_sends:
            self.obey("send")
        elif key == "enter":
            self._turn()
        elif key == "backspace":
            self._take_back()
        elif key == "delete":
            self._lift()
        elif key in STEPS:
            self.move(STEPS[key])
        elif character == BLANK and (self.draft.find(BLANK) or self._is_on_a_blank):
            self.mode = Mode.BLANK
        elif character and character != BLANK:
            self._type(character)
        else:
            return False
        return True

    def _answer(self, key: str, character: str) -> None:
        answer = self.commands.meaning(character, "yes", "no")
        if answer or (key == "enter" and self.mode is Mode.CONFIRM):
            self.obey(answer or "yes")
        elif character:  # It may be a word that began with a command, and must not cost the turn.
            self.enter(Mode.VIEW)
            self.note = HOW_TO_TYPE

    def _mark(self, key: str, character: str) -> None:
        keeping, tile = self.mode is Mode.KEEP, self.view.alphabet.spelling(character)
        if key == "enter":
            self.enter(Mode.VIEW if self.draft.is_empty else Mode.CONFIRM)
        elif key == "backspace" and self.draft.exchange:
            [one for one in self.draft.rack if one.marked][-1].marked = False
        elif one := self.draft.find(tile, marked=keeping):
            one.marked = not keeping
        elif tile and (tile == BLANK or self._is_letter(tile)):
            name = "blank" if tile == BLANK else tile.upper()
            self.note = f"You have no {name} that is {'marked' if keeping else 'free to mark'}."
            self.note += " To type a word: Esc, then Enter." * self.draft.is_empty

    # Commands, which are also buttons

    def obey(self, command: str) -> None:
        modes = {"insert": Mode.AIM, "exchange": Mode.EXCHANGE, "keep": Mode.KEEP, "no": Mode.VIEW}
        if command in modes:
            self.enter(modes[command])
        elif command == "drop":
            self.enter(Mode.VIEW)
            self.note = "There is no draft to drop." * self.draft.is_empty
            self.draft.drop()
        elif command == "restore":
            self.note = "" if self.draft.restore() else "There is no dropped draft to bring back."
        elif command == "shuffle":
            self.draft.shuffle()
        elif command == "yes" and self.mode is Mode.PASS:
            self.enter(Mode.VIEW)
            self._send({"type": "pass"})
        elif command == "pass" or (command == "confirm" and self.draft.is_empty):
            self.enter(Mode.PASS)
        elif command == "confirm":
            self.enter(Mode.CONFIRM)
        elif self.draft.is_empty:
            self.enter(Mode.VIEW)
            self.note = "There is nothing to send. " + HOW_TO_TYPE
        else:
            if self.mode is not Mode.INSERT:  # There, a refused word can be mended at once.
                self.enter(Mode.VIEW)
            self._send(self.draft.action)

    # The mouse

    def click_square(self, square: Square) -> None:
        self.note = ""
        if self.mode is Mode.INSERT and square == self.cursor and not self._at_edge:
            self._turn()
        else:
            self.cursor = square
            self.enter(Mode.BLANK if self._is_on_a_blank else Mode.INSERT)

    def click_tile(self, one: RackTile) -> None:
        self.note = ""
        if self.mode in (Mode.CONFIRM, Mode.PASS):
            self.enter(Mode.VIEW)
        if one.square:
            self.cursor, one.square = one.square, None
            self._point_at(self.cursor)
        elif one.marked or self.mode in (Mode.EXCHANGE, Mode.KEEP):
            one.marked = not one.marked
        elif one.tile == BLANK:
            self.mode = Mode.BLANK
        else:
            self.mode = Mode.INSERT
            self._lay(one.tile, one)

    # Typing

    def _is_letter(self, letter: str) -> bool:
        alphabet = self.view.alphabet
        if letter not in alphabet.values:
            layout = f"This game is in {alphabet.title}. Switch your keyboard's layout."
            self.note = layout if letter.isalpha() else "That is not a letter."
        return letter in alphabet.values

    def _type(self, character: str, as_blank: bool = False) -> None:
        letter = self.view.alphabet.spelling(character)
        if not self._is_letter(letter):
            return
        if not as_blank and not self._at_edge and self._letter_at(self.cursor).lower() == letter:
            self._advance()
        else:
            self._lay(letter.upper() if as_blank else letter)

    def _lay(self, letter: str, chosen: RackTile | None = None) -> None:
        square = self.cursor
        while on_board(self.view.board, square) and self._letter_at(square) != EMPTY:
            square = self._next(square)
        if self._at_edge or not on_board(self.view.board, square):
            self.note = "That is the edge of the board."
            return
        draft = self.draft
        replaced = draft.lift(square)
        one = chosen or draft.find(letter) or draft.find(letter, marked=True) or draft.find(BLANK)
        if one:
            draft.place(one, square, letter.upper() if one.tile == BLANK else letter)
            self.cursor = square
            self._advance()
        else:
            self.note = f"There is no {letter.upper()} left on your rack."
            if replaced:
                replaced.square = square

    def _advance(self) -> None:
        self._typed.append(self.cursor)
        self._at_edge = not on_board(self.view.board, self._next(self.cursor))
        if not self._at_edge:
            self.cursor = self._next(self.cursor)

    def _take_back(self) -> None:
        """The last square typed, else the tile behind the cursor or under it."""
        behind, placed = self._next(self.cursor, -1), self.draft.placed
        while on_board(self.view.board, behind) and self._letter_at(behind) != EMPTY:
            behind = self._next(behind, -1)
        if self._typed:
            self.cursor, self._at_edge = self._typed.pop(), False
            self.draft.lift(self.cursor)
        else:
            self.cursor = behind if behind in placed else self.cursor
            self._lift()

    def _lift(self) -> None:
        if not self.draft.lift(self.cursor):
            self.note = "There is no tile of yours here to take back."

    def _turn(self) -> None:
        self.across = not self.across
        self._point_at(self.cursor)

    def move(self, step: tuple[int, int]) -> None:
        square = (self.cursor[0] + step[0], self.cursor[1] + step[1])
        self._point_at(square if on_board(self.view.board, square) else self.cursor)

    def _point_at(self, square: Square) -> None:
        self.cursor, self._typed, self._at_edge = square, [], False

    def _next(self, square: Square, by: int = 1) -> Square:
        return (square[0], square[1] + by) if self.across else (square[0] + by, square[1])

    def _letter_at(self, square: Square) -> str:
        return self.view.board[square[0]][square[1]]

    @property
    def _is_on_a_blank(self) -> bool:
        laid = self.draft.placed.get(self.cursor)
        return laid is not None and laid.tile == BLANK

    @property
    def enter_sends(self) -> bool:
        return bool(self._typed) and not self.draft.is_empty
