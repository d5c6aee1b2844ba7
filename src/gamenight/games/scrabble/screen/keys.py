"""What a key means in the modes that take commands, whichever layout the keyboard is in."""

from gamenight.games.scrabble.language import Alphabet, Command, shipped_languages

LATIN: dict[Command, str] = {
    "insert": "i",
    "exchange": "d",
    "keep": "a",
    "confirm": "s",
    "yes": "y",
    "no": "n",
    "drop": "c",
    "restore": "u",
}
VIM_STEPS = {"h": "left", "j": "down", "k": "up", "l": "right"}

HELP = """\
Enter, click\tStart a word at a square. Again: turn it, across or down
letters\tLay tiles, or type over those on the board. A blank fills in
?, a letter\tUse a blank although you have that letter
Backspace\tTake a tile back
Enter\tAfter typing: send the move
Space\tShuffle your rack
Esc\tBack to View, where the keys below work (Russian in brackets)
arrows, hjkl\tMove
i (в), l or j\tInsert, across or down
d (у), a (м)\tMark tiles to exchange; keep marked ones after all
c (о), u (г)\tDrop the draft; bring it back
s (с), y (д)\tSend the draft, or pass if there is none. n (н) doesn't
p, v\tPass; show the unseen tiles or the moves (PgUp, PgDn)
q\tBack to the lobby, keeping your seat and draft
arrows, g\tAfter the game: each turn's best moves; save it as GCG
0, 1 2 3, w\tThe review's overview; its mistakes; whose turns it shows"""


class Commands:
    """Finds the command for a key, in any shipped layout or the game's own."""

    def __init__(self, alphabet: Alphabet) -> None:
        self._own = alphabet.keys
        self._layouts = [LATIN, self._own, *(one.keys for one in shipped_languages().values())]

    def meaning(self, character: str, *among: Command) -> Command | None:
        found = (name for keys in self._layouts for name in among if keys.get(name) == character)
        return next(found, None)

    def key_for(self, command: Command) -> str:
        """In the layout that the game's words are typed in."""
        return self._own.get(command, LATIN[command])
