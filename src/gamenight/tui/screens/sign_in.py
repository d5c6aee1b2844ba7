"""The first screen: a name, and a password only if the name turns out to need one."""

import secrets
from functools import partial
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Button, Input, Static

from gamenight.client import Player, Refusal, Unreachable
from gamenight.client.saved import SavedSignIns
from gamenight.tui.look import LOGO, outside, put
from gamenight.tui.page import Page
from gamenight.tui.session import in_thread

if TYPE_CHECKING:
    from gamenight.tui.app import GamenightApp

_RECENT_NAMES = 3


async def sign_in(client: "GamenightApp", name: str, password: str | None) -> Player:
    await client.session.refresh_info()  # Another hall may have taken this address meanwhile.
    saved = SavedSignIns(client.session.info.id)
    player = await client.session.once(_enter, client, saved, name.strip(), password)
    try:
        await in_thread(partial(saved.save, player.name, player.token))
    except OSError as error:
        client.tell(f"This sign-in can't be saved ({error.strerror}). Set a password in Account.")
    return player


def _enter(client: "GamenightApp", saved: SavedSignIns, name: str, password: str | None) -> Player:
    hall = client.session.hall
    while not name:
        try:
            return hall.join(f"Guest {secrets.randbelow(9000) + 1000}")
        except Refusal as refusal:
            if refusal.code != "conflict":
                raise
    if known := saved.find(name):
        try:
            return hall.resume(known.token)
        except Refusal as refusal:
            if refusal.code != "unauthorized":
                raise
    return hall.join(name, password)


class SignInScreen(Page[Player]):
    AUTO_FOCUS = "#name"
    keys_help = "Enter\tGo in under the name that you typed, or as a guest"
    BINDINGS = [
        Binding("f1", "app.help", "Help"),
        Binding("ctrl+c", "app.quit", "Quit", priority=True),
        Binding("up,left", "app.focus_previous", show=False),
        Binding("down,right", "app.focus_next", show=False),
    ]

    def __init__(self, name: str, trouble: Exception | None) -> None:
        super().__init__()
        self._first_name, self._first_trouble = name, trouble
        self._busy = False

    def body(self) -> ComposeResult:
        with Vertical(classes="centred"):
            yield Static(LOGO, classes="logo")
            yield Static("What is your name?", classes="prompt")
            yield Input(self._first_name, placeholder="Leave it empty to be a guest", id="name")
            yield Input(placeholder="Password or one-time code", password=True, id="password")
            yield Static(id="trouble")
            with Horizontal(classes="buttons"):
                yield Button("Play", id="play")
                for known in SavedSignIns(self.session.info.id).all()[:_RECENT_NAMES]:
                    yield Button(outside(known.name, width=10), name=known.name)

    def on_mount(self) -> None:
        if self._first_trouble:
            self.call_after_refresh(self._explain, self._first_trouble)

    def on_input_submitted(self) -> None:
        self._try(self.query_one("#name", Input).value)

    def on_button_pressed(self, pressed: Button.Pressed) -> None:
        if pressed.button.name:
            self.query_one("#name", Input).value = pressed.button.name
        self.on_input_submitted()

    def _try(self, name: str) -> None:
        async def enter() -> None:
            password = self.query_one("#password", Input).value or None
            try:
                self.close(await sign_in(self.client, name, password))
            except (Refusal, Unreachable) as error:
                self._busy = False
                self._explain(error)

        if not self._busy:  # A second Enter would find the name taken by the first.
            self._busy = True
            self.run_worker(enter())

    def _explain(self, error: Exception) -> None:
        put(self, "#trouble", outside(str(error)))
        password = self.query_one("#password", Input)
        password.value = ""
        if isinstance(error, Refusal) and error.code in ("conflict", "unauthorized"):
            password.display = True
            password.focus()
        else:
            self.query_one("#name").focus()

    def on_input_changed(self, changed: Input.Changed) -> None:
        if changed.input.id == "name" and changed.input.has_focus:
            # A password meant for one name must not become the password of a new one.
            self.query_one("#password", Input).value = ""
