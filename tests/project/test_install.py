"""What users install, from a clean copy of the project."""

import os
import re
import shutil
import site
import subprocess
import sys
import zipfile

import pytest

from gamenight.client import connect
from tests.support.memory import ROOT
from tests.support.processes import require_program


def sh(*command, **options):
    return subprocess.run(
        [*map(str, command)], check=True, capture_output=True, text=True, **options
    )


@pytest.fixture
def checkout(tmp_path):
    require_program("git")
    copy = tmp_path / "checkout"
    unwanted = shutil.ignore_patterns(
        ".*", "__pycache__", "*.egg-info", "build", "dist", "node_modules"
    )
    shutil.copytree(ROOT, copy, ignore=unwanted)
    return copy


def plays_from(requirement, terminal, tmp_path):
    """The dependencies are borrowed from this environment. Gamenight itself is not."""
    sh(sys.executable, "-m", "venv", "--without-pip", environment := tmp_path / "environment")
    python = environment / "bin" / "python"
    sh(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", requirement)
    [packages] = environment.glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text(site.getsitepackages()[0])
    shutil.rmtree(tmp_path / "checkout")
    found = sh(python, "-c", "import gamenight.decks as d; print(d.__file__)", cwd=tmp_path)
    assert found.stdout.startswith(str(packages))
    for words in ("web/static/locale/th.po", "games/scrabble/page/refusals.toml"):
        assert (packages / "gamenight" / words).exists()

    where = ["--host", "127.0.0.1", "--port", 0, "--ns-port", 0, "--data", tmp_path / "data"]
    program = [environment / "bin" / "gamenight"]
    screen = terminal("host", *where, "--name", "ana", program=program, folder=tmp_path)
    screen.click("Start a game")
    screen.shows("German +○ Spanish +○ Thai")
    screen.press("Enter")
    screen.shows("Attempts left 16")


def test_from_a_wheel(checkout, terminal, tmp_path):
    sh(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", checkout)
    [wheel] = (tmp_path / "dist").glob("*.whl")
    sources = {"gamenight": checkout / "src/gamenight", "gamenight/decks": checkout / "decks"}
    expected = {
        f"{package}/{path.relative_to(folder)}"
        for package, folder in sources.items()
        for path in folder.rglob("*.*")
    }
    assert {
        name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info" not in name
    } == expected
    plays_from(wheel, terminal, tmp_path)


def test_from_a_git_url(checkout, terminal, tmp_path):
    git = ["git", "-C", checkout, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "test"]):
        sh(*git, *command)
    plays_from(f"git+file://{checkout}", terminal, tmp_path)


def test_the_readmes_command_installs_it_for_one_user(checkout, launch, tmp_path):
    [command] = re.findall(r"^uv tool install [^#\n]*", (ROOT / "README.md").read_text(), re.M)
    where = {"UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin")}
    # With this Python, so that none is downloaded.
    words = [sys.executable if word == "3.13" else word for word in command.split()]
    sh(sys.executable, "-m", *words, cwd=checkout, env=os.environ | where)
    shutil.rmtree(checkout)
    serve = [tmp_path / "bin/gamenight", "serve", "--data", tmp_path / "data", "--tls"]
    serve += ["--host", "127.0.0.1", "--port", 0, "--ns-port", 0, "--http-port", 0]
    with connect(launch.launch(serve, launch.HALL).address) as hall:
        assert hall.join("ana").create_table("wordmatch", {"deck": "thai"}).status == "waiting"


def test_make_run_does_everything(checkout, terminal, tmp_path):
    require_program("make")
    arguments = f"ARGS=--host 127.0.0.1 --port 0 --ns-port 0 --data {tmp_path}/data"
    screen = terminal(
        "run", arguments, f"PYTHON={sys.executable}", program=["make"], folder=checkout
    )
    assert screen.shows(r"What is your name|\[exit", seconds=240)[0] == "What is your name"
    screen.press("C-c")
    assert re.search(r"\[exit 0\]", screen.shows(r"\[exit").string)
