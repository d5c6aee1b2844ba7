"""A table's pictures, fetched from its hall and drawn in coloured half blocks."""

import asyncio
import io
from base64 import b64decode
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any, Protocol

from rich.color import Color
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.style import Style
from rich.table import Table as Grid
from rich.text import Text

from gamenight.client import Refusal, Unreachable
from gamenight.media.model import Media, is_picture
from gamenight.tui.look import safe_text, word_columns, word_list
from gamenight.tui.session import in_thread

_PAPER = "#fdf8e8"
_KEPT_PIXELS = 96
_IN_A_LIST = 14, 6


class Picture:
    """One picture, which is drawn two pixels to a cell."""

    least_width, least_height = 8, 4
    """In less room than this, nobody could tell what it is."""

    def __init__(self, content: bytes) -> None:
        from PIL import Image

        with Image.open(io.BytesIO(content), formats=["WEBP"]) as image:
            image.thumbnail((_KEPT_PIXELS, _KEPT_PIXELS))
            self._image = image.convert("RGBA")

    @classmethod
    def fits(cls, width: int, height: int) -> bool:
        return width >= cls.least_width and height >= cls.least_height

    def cells_within(self, width: int, height: int) -> tuple[int, int]:
        """The most of them that it can fill."""
        across, down = self._pixels_within(width, 2 * height)
        return across, (down + 1) // 2

    def _pixels_within(self, width: int, height: int) -> tuple[int, int]:
        across, down = self._image.size
        scale = min(width / across, height / down)
        return max(1, round(across * scale)), max(1, round(down * scale))

    def lines(self, width: int, height: int, paper: str = _PAPER) -> list[Text]:
        """Exactly so many cells, with the picture in the middle of its paper."""
        return [line.copy() for line in _lines(self, width, height, paper)]


@lru_cache(maxsize=128)
def _lines(picture: Picture, width: int, height: int, paper: str) -> list[Text]:
    from PIL import Image

    sheet = Image.new("RGB", (width, 2 * height), paper)
    across, down = picture._pixels_within(*sheet.size)
    small = picture._image.resize((across, down), Image.Resampling.LANCZOS)
    sheet.paste(small, ((sheet.width - across) // 2, (sheet.height - down) // 2), small)
    data = sheet.tobytes()
    colours = [Color.from_rgb(*data[at : at + 3]) for at in range(0, len(data), 3)]
    return [
        Text.assemble(
            *(
                ("▀", Style.from_color(colours[at], colours[at + width]))
                for at in range(top, top + width)
            ),
            no_wrap=True,
        )
        for top in range(0, len(colours), 2 * width)
    ]


class Word(Protocol):
    """A flashcard in a list."""

    @property
    def front(self) -> str: ...
    @property
    def back(self) -> str: ...
    @property
    def front_media(self) -> Media | None: ...
    @property
    def back_media(self) -> Media | None: ...


class Pictures:
    """All the pictures of one table. With no `call` to its hall, it has none."""

    def __init__(self, call: Callable[..., Any] | None = None, code: str = "") -> None:
        self._call, self._code = call, code
        self._found: dict[str, Picture] = {}
        self._loading, self._has_all = asyncio.Lock(), False

    async def load(self) -> None:
        """All together and sorted, so that no call tells what a card is."""
        async with self._loading:
            if self._call and not self._has_all:
                with suppress(Refusal, Unreachable):  # Cards then show their text.
                    await in_thread(partial(self._fetch, self._call))
                    self._has_all = True

    def _fetch(self, call: Callable[..., Any]) -> None:
        for path in call("table_media", table=self._code):
            if is_picture(path) and path not in self._found:
                with suppress(Refusal, OSError, ValueError):
                    self._found[path] = Picture(b64decode(call("media", path=path)))

    def __len__(self) -> int:
        return len(self._found)

    def get(self, path: str | None) -> Picture | None:
        return self._found.get(path or "")

    def of(self, media: Media | None) -> Picture | None:
        return self.get(media.picture) if media else None

    def face(self, text: Text, media: Media | None, width: int, height: int) -> Text:
        """Its picture over its text, if that has room in so many cells. Or else the text alone."""
        caption = [] if media and media.wordless else [text]
        picture, height = self.of(media), height - len(caption)
        if not (picture and Picture.fits(width, height)):
            return text
        return Text("\n").join([*picture.lines(*picture.cells_within(width, height)), *caption])

    def word_list(
        self, words: Sequence[Word], marks: Iterable[Text] | None = None
    ) -> RenderableType:
        """As `word_list`, or with no marks `word_columns`, but with the words' pictures."""
        rows = list(zip([Text()] * len(words) if marks is None else marks, words, strict=True))
        if any(self.of(it.front_media) or self.of(it.back_media) for it in words):
            return Columns((self._card(*row) for row in rows), padding=(0, 2))
        if marks is None:
            return word_columns((word.front, word.back) for word in words)
        return word_list((mark, word.front, word.back) for mark, word in rows)

    def _card(self, mark: Text, word: Word) -> RenderableType:
        sides = Grid.grid(padding=(0, 1))
        for _ in range(2):
            sides.add_column(width=_IN_A_LIST[0], overflow="fold", vertical="middle")
        sides.add_row(
            self.face(safe_text(word.front, "bold"), word.front_media, *_IN_A_LIST),
            self.face(safe_text(word.back), word.back_media, *_IN_A_LIST),
        )
        return Group(*([mark] if mark else []), sides, Text())
