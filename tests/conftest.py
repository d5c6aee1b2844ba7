import gc
import os

import pytest

from tests.support.desktop import Home
from tests.support.local_hall import LocalHall
from tests.support.processes import Launcher
from tests.support.terminal import Terminal


@pytest.fixture(autouse=True)
def own_environment(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith(("GAMENIGHT_", "PYRO_", "SSH_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GAMENIGHT_CLIENT_DIR", str(tmp_path / "client"))


@pytest.fixture
async def open_hall(tmp_path):
    opened = []

    def open_one(folder="data", **config):
        opened.append(LocalHall(tmp_path / folder, **config))
        return opened[-1]

    yield open_one
    for one in opened:
        one.close()


@pytest.fixture
async def hall(open_hall):
    return open_hall()


@pytest.fixture
def launch(tmp_path):
    launcher = Launcher(tmp_path)
    yield launcher
    launcher.close()


@pytest.fixture
def home(tmp_path, monkeypatch):
    yield (made := Home(tmp_path / "home", monkeypatch))
    for hall in made.halls():
        hall.kill()


@pytest.fixture
def terminal(tmp_path):
    opened = []

    def open_terminal(*arguments, **options):
        opened.append(Terminal(*arguments, **options))
        return opened[-1]

    yield open_terminal
    for one in opened:
        one.close()
    for log in tmp_path.rglob("client.log"):
        assert "Traceback" not in log.read_text(), log.read_text()


def pytest_collection_finish():
    """Or the collector would go through every module and test, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)
