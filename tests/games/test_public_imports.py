"""The built-in games import only what a plug-in may, as docs/writing-a-game.md lists it."""

import ast
import re
from importlib import import_module
from pathlib import Path

import pytest

import gamenight.games

GAMES = Path(gamenight.games.__file__).parent
PUBLIC = {
    "gamenight.display",
    "gamenight.engine",
    "gamenight.engine.conformance",
    "gamenight.files",
    "gamenight.flashcards.study",
    "gamenight.media",
    "gamenight.tui.game_view",
}
BUILT_ON = {"pairs": "memory", "wordmatch": "memory"}

each_game = pytest.mark.parametrize(
    "game", sorted(path.parent.name for path in GAMES.glob("*/__init__.py"))
)


def imports(source):
    """Each module and the name that is taken from it, or None for the whole module."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from ((alias.name, None) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (("." * node.level + (node.module or ""), one.name) for one in node.names)


def is_allowed(game, module, name):
    parts = module.split(".")
    if parts[:2] == ["gamenight", "games"]:
        return parts[2:3] in ([game], [BUILT_ON.get(game)])
    if module in PUBLIC:
        return name in import_module(module).__all__
    return parts[0] not in ("gamenight", "")  # A relative import could lead anywhere.


@each_game
def test_its_python_imports_only_public_names_and_its_own_package(game):
    private = [
        f"{path.relative_to(GAMES)}: {module} {name}"
        for path in (GAMES / game).rglob("*.py")
        for module, name in imports(path.read_text("utf-8"))
        if not is_allowed(game, module, name)
    ]
    assert private == []


def test_the_pages_import_only_the_kit_its_types_and_their_own_files():
    imported = {
        target
        for path in GAMES.rglob("*.js")
        for target in re.findall(
            r"""\b(?:from|import)[ (]["']([^"']+)["']""", path.read_text("utf-8")
        )
    }
    outside_the_folder = {one for one in imported if not re.fullmatch(r"\./[\w-]+\.js", one)}
    assert outside_the_folder - {"/static/media.js"} == {"/static/kit.js", "/static/types"}


@pytest.mark.parametrize(
    "line",
    [
        "from gamenight.engine.match import plain",
        "from gamenight.display import ordinal",
        "from gamenight import messages",
        "import gamenight.hall",
        "from gamenight.games.scrabble import board",
        "def later():\n    from ...tui import look",
    ],
)
def test_a_private_import_is_caught(line):
    assert [is_allowed("pairs", *found) for found in imports(line)] == [False]
