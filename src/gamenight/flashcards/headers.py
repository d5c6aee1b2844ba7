"""Tells a header from a card, by what its cells are called."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise

from gamenight.flashcards.language_names import TAGS, language_named, script_of
from gamenight.flashcards.model import Row, face_key

FRONT, BACK = "front", "back"
OTHERS = ("number", "reading", "note", "example", "tags", "kind", "choice")

# Each entry is one meaning, as each language is. A row that has one meaning twice, like
# `Frage,question`, is a card.
_NAMES = {
    FRONT: "front term word question expression phrase foreign vocabulary vocab source prompt "
    "original kanji hanzi vorderseite wort begriff frage vokabel mot terme recto palabra término "
    "pregunta anverso слово термин вопрос คำศัพท์ ศัพท์ parola domanda palavra pergunta woord vraag "
    "infinitive infinitiv ord sana slovo "
    "słowo słówko pytanie kelime soru 单词 單詞 單字 词语 生词 问题 単語 問題 단어 질문",
    BACK: "back definition translation meaning answer native target gloss rückseite übersetzung "
    "bedeutung antwort traduction définition réponse verso traducción definición significado "
    "respuesta reverso перевод определение значение ответ ความหมาย คำแปล traduzione significato "
    "risposta tradução resposta vertaling betekenis antwoord tłumaczenie znaczenie odpowiedź "
    "översättning oversættelse oversettelse käännös překlad "
    "erklärung anlam anlamı çeviri cevap переклад 释义 意思 翻译 翻譯 答案 意味 答え 뜻 의미",
    "number": "id no nr # № number index guid nummer page seite 序号",
    "reading": "reading pronunciation pinyin romaji kana ipa transcription транскрипция "
    "aussprache lautschrift prononciation pronunciación furigana hiragana 拼音 音标 読み",
    "note": "note notes comment comments hint extra notiz notizen bemerkung",
    "example": "example examples sentence beispiel пример beispielsatz exemple ejemplo esempio "
    "exemplo voorbeeld przykład örnek 例句 例文 예문",
    "tags": "tags tag lesson chapter unit topic category level deck lektion kapitel thema leçon "
    "lección tema урок",
    "kind": "type pos gender article plural class artikel genus wortart genre artículo género "
    "past participle articolo artigo lidwoord 词性 品詞",
    "choice": "option choice distractor wrong incorrect",
}
_MEANINGS = {face_key(name): meaning for meaning, names in _NAMES.items() for name in names.split()}
_PAIRS = {("q", "a")} | {
    (f"{side} {first}", f"{side} {second}")
    for side in ("side", "column", "field", "seite", "face", "cara", "lado", "lato", "сторона")
    for first, second in ("ab", "12")
}
_FILLERS = ("side", "text", "card", "correct", "language", "język", "jazyk", "язык", "мова")
_IN_A_LANGUAGE = re.compile(r"^(?:in|auf|på|po|по)[ -]")
_TAG_THAT_IS_A_WORD = re.compile("am|be|ca|da|el|es|et|eu|he|hi|is|it|ja|la|lo|my|ne|ta|te")
_ONE_OF_SEVERAL = re.compile(r"(?: [a-f]| ?\d)$")
_IN_A_SERIES = re.compile(r"(.*[ _]|)([a-f])|(.*\D)(\d)")
_LIKE_A_NAME = re.compile(r"[^\W\d]{2,20}(?: [^\W\d]{1,20})?")
_LINES_OF_TITLE, _ROWS_COMPARED = 8, 20
_LONGEST_NAME = 500


def meaning_of(cell: str) -> str | None:
    """Also of a name like `Front side`, `Word (German)` or `english_word`."""
    known = _meanings_in(cell[:_LONGEST_NAME])
    if not known:
        return None
    if other := next((it for it in known if it in OTHERS), None):  # `Example translation`
        return other
    # Of `English word` the language says more, since either column may be called a word.
    return known[-1] if known[0] == FRONT else known[0] if known[-1] != BACK else BACK


def language_of(cell: str) -> str:
    """The tag of the one language in a column's name, or nothing."""
    tags = TAGS.intersection(_meanings_in(cell[:_LONGEST_NAME]))
    return min(tags) if len(tags) == 1 else ""


@lru_cache(maxsize=512)
def _meanings_in(cell: str) -> tuple[str, ...]:
    """Of each word, if all are known."""
    words = [it for it in re.findall(r"[^\s_():*/.-]+", face_key(cell)) if it not in _FILLERS]
    name = " ".join(words)
    if (answer := _MEANINGS.get(_ONE_OF_SEVERAL.sub("", name))) in (BACK, "choice"):
        return (answer,)
    if not 1 <= len(words) <= 3:
        return ()
    known = tuple(filter(None, map(_meaning_of_word, words)))
    if " " in cell.strip() and "(" not in cell and _is_everyday_word(words[0]):
        return ()  # `la question`
    if len(known) == len(words) < 3:
        return known
    tag = language_named(_IN_A_LANGUAGE.sub("", name))  # `Tiếng Anh`, `auf Deutsch`
    return (tag,) if tag else ()


def _meaning_of_word(word: str) -> str | None:
    singular = word.removesuffix("s") if len(word) > 4 else word
    known = _MEANINGS.get(word) or _MEANINGS.get(singular)
    return known or (word if word in TAGS else language_named(word))


def _has_a_pair_of_names(cells: Sequence[str]) -> bool:
    """Or `Side A` and `Side B`. Only together are they names: `a` alone is a word."""
    return any(pair in _PAIRS for pair in pairwise(cell.strip(" :.").lower() for cell in cells))


def answers_in(cells: Sequence[str]) -> list[int]:
    """The columns named like `Wrong 1` and `Wrong 2`, or `A` and `B`, but not `Example 1`."""
    marks = {
        column: (found[1] or found[3] or "", found[2] or found[4])
        for column, cell in enumerate(cells[:100])
        if len(cell) < 40 and (found := _IN_A_SERIES.fullmatch(face_key(cell.strip())))
    }
    seen = set(marks.values())
    return [
        column
        for column, (stem, _) in marks.items()
        if any({(stem, first), (stem, second)} <= seen for first, second in ("ab", "12"))
        and meaning_of(stem) in (None, BACK, "choice")
    ]


def heads_a_quiz(cells: Sequence[str]) -> bool:
    """One name with several numbers, after another name, makes a header in any language."""
    named = [n for n in answers_in(cells) if sum(map(str.isalpha, cells[n])) > 2]
    return bool(named and "".join(cells[: named[0]]).strip())


def _is_everyday_word(name: str) -> bool:
    return bool(_TAG_THAT_IS_A_WORD.fullmatch(name.strip().lower()))


def is_header(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell.strip()]
    if _has_a_pair_of_names(filled):
        return True
    names = [cell for cell in filled if len(filled) > 1 and len(cell) < 40 and meaning_of(cell)]
    if all(_is_everyday_word(name) for name in names):  # `it,es` is a card.
        return False
    meanings = set(map(meaning_of, names))
    if len(filled) == 2:
        return len(meanings.difference(OTHERS)) == 2
    if len(filled) > 3 and meanings == {BACK}:  # Its front may be called `Greek root word`.
        return filled[0].lower().endswith((" word", " term"))
    return len(meanings) >= 2 and bool(meanings.difference(OTHERS))


def _without_labels(cells: list[str], around: Sequence[Row]) -> list[str]:
    """A name that most rows have too is a label, as in Google Translate's `German,English,...`."""
    if len(cells) < 3:
        return cells
    rows = [it for _, it in around if isinstance(it, list) and it != cells]

    def is_label(column: int, cell: str) -> bool:
        texts = [row[column] for row in rows if column < len(row) and len(row[column]) < 40]
        named = sum(bool(meaning_of(text)) for text in texts)
        return 2 * named > len(rows) and any(cell in row for row in rows)

    return ["?" if is_label(column, cell) else cell for column, cell in enumerate(cells)]


def _follows_cards(cells: list[str], rows: Sequence[Row]) -> bool:
    """Rows that fill the same columns are cards, unless they can be a title over a sure header."""

    def shape(row: list[str]) -> list[int]:
        return [column for column, cell in enumerate(row) if cell.strip()]

    *above, last = [
        line
        for line, row in rows
        if row is cells
        or (isinstance(row, list) and shape(row) == shape(cells) and not row[0].endswith(":"))
    ]
    in_step = len(above) > 1 and last - above[-1] <= above[-1] - above[-2]
    is_sure = _has_a_pair_of_names(cells) or len(set(map(meaning_of, cells)) - {None, *OTHERS}) > 1
    return in_step or (bool(above) and not is_sure)


def find_header(
    rows: Sequence[Row], test: Callable[[Sequence[str]], bool] = is_header
) -> tuple[int, list[str]] | None:
    """Its place among the rows, and its cells. Only a title may come before it."""
    cards_above = 0
    for place, (_, cells) in enumerate(rows[:_LINES_OF_TITLE]):
        if isinstance(cells, list):
            named = test(_without_labels(cells, rows[:_ROWS_COMPARED]))
            if named and not _follows_cards(cells, rows[: place + 1]):
                return place, cells
            cards_above += sum(bool(cell.strip()) for cell in cells) > 1
            if cards_above > 3:
                break
    return None


def _first_rows(rows: Sequence[Row]) -> list[tuple[int, list[str]]]:
    """Those with two cells, and their places. None, if they are too few to tell one apart."""
    filled = [
        (place, cells)
        for place, (_, cells) in enumerate(rows[:_ROWS_COMPARED])
        if isinstance(cells, list) and sum(bool(cell.strip()) for cell in cells) > 1
    ]
    return filled if len(filled) > 3 else []


def names_by_capitals(rows: Sequence[Row]) -> list[str]:
    """The first row, if it alone has capitals throughout. It may as well be `Montag,Monday`."""
    filled = [[it.strip() for it in cells if it.strip()] for _, cells in _first_rows(rows)]
    first, *others = filled or [[]]
    are_names = len(set(first)) == len(first) and all(map(_LIKE_A_NAME.fullmatch, first))
    capitals = [all(cell[0].isupper() for cell in cells) for cells in filled]
    is_alone = capitals[:1] == [True] and sum(capitals) == 1
    in_lower_case = sum(all(cell[0].islower() for cell in cells) for cells in others)
    return first if are_names and is_alone and 2 * in_lower_case > len(others) else []


def header_by_script(rows: Sequence[Row]) -> tuple[int, list[str]] | None:
    """A first row that is all in one script, above a column that is all in another."""
    if not (filled := _first_rows(rows)):
        return None
    (place, first), *others = filled
    names = {n: cell.strip() for n, cell in enumerate(first[:100]) if cell.strip()}
    scripts = set(map(script_of, names.values()))
    words = " ".join(names.values()).split()
    # `DVD` and `Wi-Fi` are words of any language.
    are_names = all(len(it) < 40 and it[1:] == it[1:].lower() for it in words)
    if len(scripts) > 1 or not are_names or len(set(map(face_key, names.values()))) < len(names):
        return None
    for column in names:
        texts = [cells[column].strip() for _, cells in others if column < len(cells)]
        below = set(map(script_of, texts)) - {""}
        # Symbols, such as `v` above `λ` and `ω`, come from any alphabet.
        are_words = below <= {"CJK", "HANGUL"} or 2 * sum(len(it) > 2 for it in texts) > len(texts)
        if len(below) == 1 and below != scripts != {""} and are_words:
            return place, first
    return None
