"""The page's words in each language, from its own gettext catalogues and those of plug-ins."""

import gettext
import logging
import tomllib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po
from msgspec import Struct

log = logging.getLogger(__name__)

SOURCE_LANGUAGE = "en"
# Every language has used each of its forms for whole numbers by then, but for millions.
_COUNTS = range(200)
# People edit these files by hand, and one mistake must not blank the page.
_FAULTS = (ValueError, LookupError, OSError, UnknownLocaleError)
_OTHER_PAGES = ("web/static/host/", "web/static/wall/")


class Words(Struct):
    """All that a page needs to speak one language."""

    language: str
    languages: dict[str, str]
    """Those on offer, each by its own name."""
    refusals: dict[str, Any]
    """The English for each reason, which `messages` translates."""
    messages: dict[str, str | dict[str, str]]
    """By their English. Those that count something have a form for each of CLDR's plurals."""


class Catalogues:
    """Reads `locale/LANGUAGE.po` and `refusals.toml` in folders of the page. The first wins."""

    def __init__(self, folders: Iterable[Path]) -> None:
        self._folders = list(dict.fromkeys(folders))
        self._languages = {SOURCE_LANGUAGE: "English"}
        for file in sorted(self._folders[0].glob("locale/*.po")):
            try:
                name = str(Locale.parse(file.stem).display_name)
            except _FAULTS:
                log.warning("%s is left out: name it for its language, such as pt_BR.po", file)
            else:
                self._languages[file.stem.replace("_", "-")] = name[0].upper() + name[1:]

    def best_of(self, wanted: Iterable[str]) -> str:
        """For a browser's list, such as `de-CH`, `fr`."""
        offered = {code.lower(): code for code in self._languages}
        tags = (tag for one in wanted for tag in (one.lower(), one.lower().partition("-")[0]))
        return next((offered[tag] for tag in tags if tag in offered), SOURCE_LANGUAGE)

    def words(self, language: str, for_players: bool = False) -> Words:
        """`for_players` leaves out what only the host's page and the wall say."""
        words = Words(language, self._languages, {}, {})
        code = language.replace("-", "_")
        for folder in reversed(self._folders):
            try:
                words.refusals |= refusals_in(folder)
                if (file := folder / "locale" / f"{code}.po").exists():
                    catalogue = read_catalogue(file)
                    found = translations(catalogue)
                    if for_players and folder == self._folders[0]:
                        # Ours still win where a plug-in has the same English.
                        needed = words.messages | translations(catalogue, _is_for_players)
                        found = {key: it for key, it in found.items() if key in needed}
                    words.messages |= found
            except _FAULTS as error:
                log.warning("The words in %s could not be read: %s", folder, error)
        return words


def refusals_in(folder: Path) -> dict[str, Any]:
    file = folder / "refusals.toml"
    return tomllib.loads(file.read_text("utf-8")) if file.exists() else {}


def read_catalogue(file: Path) -> Catalog:
    with file.open("rb") as opened:
        return read_po(opened, locale=file.stem)


def _is_for_players(message: Message) -> bool:
    places = [place for place, _ in message.locations]
    return not (places and all(place.startswith(_OTHER_PAGES) for place in places))


def translations(
    catalogue: Catalog, is_wanted: Callable[[Message], bool] | None = None
) -> dict[str, str | dict[str, str]]:
    # A page may not evaluate the catalogue's formula, but its browser knows CLDR's plurals.
    locale, formula = Locale.parse(catalogue.locale), gettext.c2py(catalogue.plural_expr)
    forms = {locale.plural_form(count): formula(count) for count in _COUNTS}
    forms.setdefault("other", formula(2))  # In Russian it is for fractions, which read as 2 does.
    found: dict[str, str | dict[str, str]] = {}
    for message in filter(is_wanted, filter(is_translated, catalogue)):
        context = f"{message.context}\x04" if message.context else ""
        if isinstance(message.string, str):
            found[f"{context}{message.id}"] = message.string
        elif message.string:
            counted = {plural: message.string[form] for plural, form in forms.items()}
            found |= {context + english: counted for english in message.id}
    return found


def is_translated(message: Message) -> bool:
    forms = message.string if isinstance(message.string, list | tuple) else [message.string]
    return bool(message.id) and all(forms) and not message.fuzzy
