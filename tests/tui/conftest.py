import asyncio
import time
from contextlib import asynccontextmanager

import pytest
from rich.cells import cell_len

from gamenight.client import connect
from gamenight.tui.app import GamenightApp


class User:
    """Drives the app through Textual's pilot, knowing only what is on the screen."""

    def __init__(self, app, pilot):
        self.app, self.pilot, self.press = app, pilot, pilot.press

    def screen(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def until(self, check):
        end = time.monotonic() + 20
        while not check():
            assert time.monotonic() < end, self.screen()
            await asyncio.sleep(0.02)

    async def sees(self, text):
        await self.until(lambda: text in self.screen())

    async def click(self, text):
        await self.sees(text)
        await self.pilot.pause()
        *above, before = self.screen().split(text)[0].split("\n")
        await self.pilot.click(offset=(cell_len(before), len(above)))

    @property
    def me(self):
        return self.app.session.me


@pytest.fixture
def process(launch):
    return launch.restartable_hall()


@pytest.fixture
def visit(process, caplog):
    @asynccontextmanager
    async def open_client(name=None, table=None, size=(80, 24)):
        app = GamenightApp(
            [("", connect(process.address, patience=0))], player_name=name, table=table
        )
        settled, return_to_seat = asyncio.Event(), app._return_to_seat

        async def return_and_tell(code):
            try:
                await return_to_seat(code)
            finally:
                settled.set()

        app._return_to_seat = return_and_tell
        async with app.run_test(size=size, notifications=True) as pilot:
            user = User(app, pilot)
            await user.sees(f"{name} in hall" if name else "What is your name")
            # Or a table that a test opens at once may be taken for one to go back to.
            await user.until(lambda: settled.is_set() or not name)
            yield user
            app.workers.cancel_all()  # As a real exit does, before the widgets go.
        assert "Traceback" not in caplog.text, caplog.text

    return open_client
