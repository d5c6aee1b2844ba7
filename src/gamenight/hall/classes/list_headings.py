"""The words by which a class list's headings and titles are told from its names."""

import re
import unicodedata
from typing import Literal

Meaning = Literal["first", "last", "name", "whole", "last first", "class"]
"""`name` alone is the whole name, and beside `first` or `last` it is the other part."""

_FIRST = (
    "first|firstname|fname|given|givenname|forename|vorname|rufname|prenom|voornaam"
    "|fornamn|fornavn|imie|jmeno|имя|ім я|ชื่อจริง"
)
_LAST = (
    "last|lastname|lname|surname|family|familyname|nachname|familienname|zuname|langname|famille"
    "|apellido|cognome|sobrenome|apelido|achternaam|efternamn|etternavn|nazwisko|prijmeni"
    "|фамилия|прізвище|นามสกุล|สกุล"
)
_NAME = "name|namen|fullname|nom|nombre|nome|naam|namn|navn|ชื่อ"
_PUPIL = (
    "pupil|student|child|children|learner|schuler|schueler|schulerin|innen|kind|kinder|eleve"
    "|alumno|alumna|estudiante|alunno|aluno|leerling|ученик|ученика|ученики|учащегося|นักเรียน"
)
_FILLER = (
    "s|a|e|in|of|the|and|full|legal|preferred|de|del|du|l|et|y|und|des|и|complet|completo|1|primer"
)
_CLASS = "class|klasse|classe|clase|curso|grupo|group|groupe|gruppe|form|klas|класс|ห้อง|ชั้น"
_WORDS = {
    kind: re.compile(f"(?:{words})s?")
    for kind, words in {
        "first": _FIRST,
        "last": _LAST,
        "name": _NAME,
        "pupil": _PUPIL,
        "class": _CLASS,
        "filler": _FILLER,
    }.items()
}
_TITLE = re.compile(
    rf"\b(?:{_CLASS}|pupils|students|schuler\w*|eleves|alumn[oa]s|school|teacher|list|roster"
    r"|register|year|grade|mrs?|ms|frau|herr|mme|madame"
    r"|\w*liste|\w*schule|\w*lehrer\w*|gymnasium|ecole|college|lycee|professeur|lista|listado"
    r"|colegio|profesora?|список|школа|\d\d?[a-z])\b|รายชื่อ|โรงเรียน"
)
_SURE_TITLE = re.compile(
    rf"\b(?:{_CLASS}|grade|year|period|room|term|total|page|seite|anzahl|всего)\b\W*\d|ชั้น"
    rf"|^\d+ (?:{_PUPIL})|\b20\d\d\b|\d[./-]\d+[./-]\d|:(?: |$)|^#|^```"
    r"|^(?:printed|exported|total|gesamt|summe)\b"
)
_SEXES = re.compile(
    "[mfwdhvмж]|(?:fe)?male|boy|girl|mannlich|weiblich|divers|junge|madchen|garcon|fille"
    "|masculino?|feminin|femenino|hombre|mujer|муж\\w*|жен\\w*|ชาย|หญิง"
)


def meaning_of(heading: str) -> Meaning | None:
    """None if it has any other word, as `Parent's name` has."""
    if re.match(r"ф\.? ?и\.? ?о\b", _plain(heading)):
        return "last first"
    kinds = []
    for word in re.findall(r"[^\s\-_,./:()'’*&+]+", _plain(heading)):
        if not (kind := next((it for it in _WORDS if _WORDS[it].fullmatch(word)), None)):
            return None
        kinds.append(kind)
    parts = [kind for kind in kinds if kind in ("first", "last")]
    if len(set(parts)) == 2:
        return "last first" if parts[0] == "last" else "whole"
    if parts:
        # In `Name, Vorname` and `Apellidos y nombre` the plain name is the other part.
        has_other = "name" in kinds and not re.search(
            r"(?:first|last|given|family)[\W_]*name|nom de famille", _plain(heading)
        )
        if not has_other:
            return "first" if parts[0] == "first" else "last"
        starts_with_last = (kinds.index("name") < kinds.index(parts[0])) == (parts[0] == "first")
        return "last first" if starts_with_last else "whole"
    if "class" in kinds:
        return "class" if "pupil" not in kinds else None
    if "name" in kinds:
        return "name"
    return "whole" if "pupil" in kinds and kinds[-1] != "filler" else None


def may_be_a_title(text: str) -> bool:
    """It may also be a name, as Franz List is."""
    return bool(_TITLE.search(_plain(text)) or meaning_of(text)) or is_no_name(text)


def is_no_name(text: str) -> bool:
    return bool(_SURE_TITLE.search(_plain(text)))


def is_a_subheading(text: str) -> bool:
    return bool(
        re.fullmatch("(?:boys|girls|jungen|madchen|garcons|filles|chic[oa]s):?", _plain(text))
    )


def is_a_surname_too(heading: str) -> bool:
    return _plain(heading) in ("kind", "kinder", "child", "childs", "first", "last", "given")


def is_a_sex(cell: str) -> bool:
    return bool(_SEXES.fullmatch(_plain(cell)))


def _plain(text: str) -> str:
    """In small letters, with no accents on the Latin ones."""
    return unicodedata.normalize(
        "NFC", re.sub(r"(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFD", text.lower()))
    )
