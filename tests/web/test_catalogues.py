"""Every language has all of the page's words, and a phone is sent only its own."""

import re
from importlib.resources import files
from pathlib import Path

import pytest

from gamenight.engine import phrase
from gamenight.web import extraction
from gamenight.web.catalogues import Catalogues, is_translated, read_catalogue, refusals_in
from gamenight.web.page import STATIC, page_folders
from tests.support.http import fetch
from tools.generate.refusals import refusals_in as refusals_made_in

SOURCE = Path(str(files("gamenight")))
LANGUAGES = ["de", "es", "fr", "ru", "th"]
CATALOGUES = sorted(STATIC.glob("locale/*.po"))
# Only a typed command, a terminal or a Pyro5 client can meet these.
NOT_ON_A_PAGE = re.compile(
    r"(cli|client|store|tui|games/scrabble/gcg)/|replay/(record|local_copy)|net/frames"
)
NOR_THESE = {
    *("no_such_object", "stale_link", "off_the_board"),
    *("more_than_a_rack", "not_one_letter", "no_such_piece", "malformed_question"),
    "asked_before_the_end",
    *("bad_path", "no_files_from_a_browser", "force_needed", "no_scores_yet", "no_such_score"),
}


def places_in(text):
    return set(re.findall(r"\{\w*\}", text))


def forms(words):
    return [words] if isinstance(words, str) else list(words)


@pytest.fixture(scope="module")
def english():
    return {(one.context, *forms(one.id)) for one in extraction.template() if one.id}


def test_the_six_languages_are_there():
    assert {file.stem for file in CATALOGUES} >= set(LANGUAGES)


@pytest.mark.parametrize("file", CATALOGUES, ids=lambda file: file.stem)
def test_a_catalogue_translates_exactly_what_the_page_says(file, english):
    """`make translations` adds what is new, for someone to translate."""
    messages = [one for one in read_catalogue(file) if one.id]
    assert {(one.context, *forms(one.id)) for one in messages} == english
    assert [one.id for one in messages if not is_translated(one)] == []
    for one in messages:
        # Each needs the number, since Russian's form for 1 is for 21 too.
        for form in forms(one.string):
            assert places_in(form) == places_in(forms(one.id)[-1]), one.id


def test_each_reason_that_a_page_can_meet_has_one_sentence_with_its_own_params():
    written = [item for at in set(page_folders().values()) for item in refusals_in(at).items()]
    sentences = dict(written)
    assert len(sentences) == len(written)
    made = list(refusals_made_in(SOURCE))
    on_a_page = [one for one in made if not NOT_ON_A_PAGE.match(one.file.as_posix())]
    assert {one.reason for one in on_a_page} - NOR_THESE - set(sentences) == set()
    assert set(sentences) - {one.reason for one in made} == set()
    for one in (one for one in on_a_page if one.reason in sentences):
        words = sentences[one.reason]
        if not isinstance(words, str):
            words = words["other"].replace("{count}", "") + f"{{{words['count']}}}"
        assert places_in(words) <= {f"{{{name}}}" for name in one.params}, one
        assert "--" not in words, one


@pytest.mark.parametrize(
    ("script", "found"),
    [
        ('html`<b title=${t("Chat")}>${t("It is \\"so\\"", {})}</b>`', ["Chat", 'It is "so"']),
        ('tn(\n  "{count} seat",\n  "{count} seats", 2)', ["{count} seat|{count} seats"]),
        ('tc("a card", "Back")', ["Back|a card"]),
        ('t(game.title), at("a"), it.t("b"), split("c")', []),
    ],
)
def test_the_words_of_a_script_are_collected(script, found):
    collected = extraction.in_script(script, "a.js")
    assert ["|".join(filter(None, one[1:])) for one in collected] == found


def test_a_phrase_is_english_too():
    pairs = phrase("{count} pair", "{count} pairs", count=1)
    told = phrase("{names} found {pairs}", names=["Ana", "{Ben}", "Cy"], pairs=pairs)
    assert told.text == "Ana, {Ben} and Cy found 1 pair"
    assert phrase("{count} pair", "{count} pairs", count=0).text == "0 pairs"


def test_the_hall_sends_the_first_of_a_browsers_languages_that_it_has(process):
    def words(wanted):
        return fetch(f"{process.url}/words.json?languages={wanted}")[1]

    for wanted, sent in [("nl,DE-ch,fr", "de"), ("en-GB,de", "en"), ("../de", "en"), ("", "en")]:
        assert words(wanted)["language"] == sent
    assert words("en")["messages"] == {}
    russian = words("ru")
    assert russian["languages"].items() >= {"th": "ไทย", "es": "Español"}.items()
    seats = russian["messages"]["{count} free seats"]
    assert len({seats["one"], seats["few"], seats["many"]}) == 3


def test_a_plug_ins_words_are_added_and_its_mistakes_spoil_no_others(tmp_path, caplog):
    good, bad = tmp_path / "good", tmp_path / "bad"
    (good / "locale").mkdir(parents=True), bad.mkdir()
    (good / "locale/de.po").write_text(
        'msgid "Disc"\nmsgstr "Stein"\n\nmsgid "Lobby"\nmsgstr "Flur"\n\n'
        '#, fuzzy\nmsgid "Row"\nmsgstr "Rudern"\n'
    )
    (bad / "refusals.toml").write_text("no = quotes")
    own = Catalogues([STATIC]).words("de")
    merged = Catalogues([STATIC, good, bad]).words("de")
    assert merged.messages == own.messages | {"Disc": "Stein"}
    assert merged.refusals == own.refusals
    assert str(bad) in caplog.text


def test_a_misnamed_or_broken_catalogue_is_left_out(tmp_path, caplog):
    (folder := tmp_path / "locale").mkdir()
    for name in ("pt-BR", "de (copy)", "pt_BR"):
        (folder / f"{name}.po").write_text('msgid "Lobby"\nmsgstr "Saguão"\n', "utf-8")
    (folder / "ru.po").write_bytes(b'msgid "Lobby"\nmsgstr "\xff"\n')
    catalogues = Catalogues([tmp_path])
    words = catalogues.words(catalogues.best_of(["pt-br"]))
    assert (list(words.languages), words.messages) == (["en", "pt-BR", "ru"], {"Lobby": "Saguão"})
    assert catalogues.words("ru").messages == {}
    assert len(caplog.records) == 3
