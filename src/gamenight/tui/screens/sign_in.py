"""The first screen: a name, and a password only if it needs one. Or a name and a card's code."""

import logging
import re
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Button, Input, Static

from gamenight.client import Player, Refusal, Unreachable
from gamenight.client.saved import SavedSignIns
from gamenight.messages import DeviceCode
from gamenight.tui.look import LOGO, put, safe_text
from gamenight.tui.page import HallPage, tell
from gamenight.tui.screens.provider import ProviderSignIn
from gamenight.tui.session import Session, in_thread, is_lasting

log = logging.getLogger(__name__)

_RECENT_NAMES = 3
_GUEST_TRIES = 20
_INFO_SECONDS = 4
_CARD_CODE = re.compile(r"\d{4}\W*\d{4}")
_BOX_FOR_REASON = {
    "hall_password_needed": "#hall-password",
    "wrong_hall_password": "#hall-password",
    "name_taken": "#password",
    "wrong_password": "#password",
    "code_missing": "#card-code",
    "code_needed": "#card-code",
    "wrong_code": "#card-code",
    "conflict": "#password",  # From a hall so old that it gives only a code.
}


async def sign_in(app: App[Any], session: Session, name: str, password: str | None) -> Player:
    await session.refresh_info()  # Another hall may have taken this address meanwhile.
    player = await session.once(_enter, session, name.strip(), password)
    await _remember(app, session, player)
    return player


async def _remember(app: App[Any], session: Session, player: Player) -> None:
    log.info("Signed in as %s", player.name)
    try:
        await in_thread(partial(SavedSignIns(session.info.id).save, player.name, player.token))
    except OSError as error:
        tell(app, f"This sign-in can't be saved ({error.strerror}). Set a password in Account.")


def _enter(session: Session, name: str, password: str | None) -> Player:
    hall = session.hall
    for _ in range(0 if name else _GUEST_TRIES):
        try:
            return hall.join(f"Guest {secrets.randbelow(9000) + 1000}")
        except Refusal as refusal:
            if refusal.code != "conflict":
                raise
    return SavedSignIns(session.info.id).enter(hall, name, password)


class SignInScreen(HallPage[Player]):
    """Asks for a name and whichever passwords it needs, and closes with the player."""

    AUTO_FOCUS = "#name"
    takes_passwords = True
    keys_help = "Enter\tGo in under the name that you typed, or as a guest"
    BINDINGS = [
        Binding("f1", "app.help", "Help"),
        Binding("ctrl+c", "app.quit", "Quit", priority=True),
        Binding("up,left", "app.focus_previous", show=False),
        Binding("down,right", "app.focus_next", show=False),
    ]

    def __init__(self, session: Session, name: str, trouble: Exception | None) -> None:
        super().__init__(session)
        self._first_name, self._first_trouble = name, trouble
        self._busy, self._has_card = False, True
        self._is_pupils_name = False
        """The hall has said so of the name that is typed, so joining with it makes no account."""
        self._told_of: str | None = None
        """The reason of the refusal that is shown."""

    @property
    def _by_card(self) -> bool:
        info = self.session.info
        return bool(info.only_class or info.has_pupils) and self._has_card

    def viewer(self) -> None:
        return None

    def body(self) -> ComposeResult:
        with Vertical(classes="centred"):
            yield Static(LOGO, classes="logo")
            yield Static(id="lesson", classes="prompt")
            yield Static("What is your name?", classes="prompt")
            yield Input(self._first_name, id="name")
            yield Input(placeholder="The code on your card", id="card-code")
            yield Input(placeholder="The hall's password", password=True, id="hall-password")
            yield Input(placeholder="Password or one-time code", password=True, id="password")
            yield Static(id="trouble")
            with Horizontal(classes="buttons"):
                yield Button("Play", id="play")
                if provider := self.session.info.sign_in_with:
                    yield Button(safe_text(f"With {provider}", width=15), id="provider")
                room = _RECENT_NAMES - bool(provider)
                for known in SavedSignIns(self.session.info.id).all()[:room]:
                    yield Button(safe_text(known.name, width=10), name=known.name)
            yield Button(id="other-way", action="screen.other_way")

    def on_mount(self) -> None:
        self._arrange()
        self.set_interval(_INFO_SECONDS, lambda: self.attempt(self._follow_lesson, "info"))
        if self._first_trouble:
            self.call_after_refresh(self._explain, self._first_trouble)

    async def _follow_lesson(self) -> None:
        await self.session.refresh_info()
        self._arrange()
        if self._told_of == "only_the_class" and not self.session.info.only_class:
            put(self, "#trouble", "")

    def _arrange(self) -> None:
        self._has_card |= bool(self.session.info.only_class)
        info, by_card = self.session.info, self._by_card
        put(self, "#lesson", safe_text(f"A lesson for {info.only_class}"))
        self.query_one("#lesson").display = bool(info.only_class)
        code = self.query_one("#card-code", Input)
        code.display = by_card or self._is_pupils_name
        code.value = code.value if code.display else ""
        self.query_one("#password").display &= not by_card
        self.query("#provider").set(display=not by_card)
        self.query_one("#name", Input).placeholder = (
            "Your name, as on your card" if by_card else "Leave it empty to be a guest"
        )
        other_way = self.query_one("#other-way", Button)
        other_way.display = info.has_pupils and not info.only_class
        other_way.label = "I have no card" if by_card else "I have a card"

    def action_other_way(self) -> None:
        self._has_card, self._is_pupils_name = not self._has_card, False
        self._arrange()
        put(self, "#trouble", "")
        self.query_one("#name").focus()

    def on_input_submitted(self, submitted: Input.Submitted) -> None:
        code, name = self.query_one("#card-code", Input), self.query_one("#name", Input).value
        lacks_code = self._by_card and not (code.value or _CARD_CODE.search(name))
        if lacks_code and submitted.input.id == "name" and name.strip():
            self.set_focus(code)
        else:
            self._try(self._as_typed)

    def on_button_pressed(self, pressed: Button.Pressed) -> None:
        if name := pressed.button.name:
            self.query_one("#name", Input).value = name
            self._try(partial(sign_in, self.app, self.session, password=None))
        else:
            self._try(self._by_provider if pressed.button.id == "provider" else self._as_typed)

    async def _as_typed(self, name: str) -> Player | None:
        session, code = self.session, self.query_one("#card-code", Input).value.strip()
        if session.info.has_pupils and (misplaced := _CARD_CODE.search(name)):
            name, code = _CARD_CODE.sub("", name), misplaced[0]
        elif not self._by_card:
            # A pupil who has lost their card may have a one-time code.
            password = self.query_one("#password", Input).value or code or None
            return await sign_in(self.app, session, name, password)
        if not name.strip():
            raise Refusal("invalid", "Type your name, as it is on your card.", "name_missing")
        if not code:
            raise Refusal("invalid", "Now type the code on your card.", "code_missing")
        await session.refresh_info()
        player = await session.once(session.hall.join_as_pupil, name, code)
        await _remember(self.app, session, player)
        return player

    async def _by_provider(self, name: str) -> Player | None:
        session = self.session
        await session.refresh_info()
        begin = partial(session.hall.typed, "begin_sign_in", DeviceCode, name=name.strip() or None)
        device = await session.once(begin)
        signed = await self.app.push_screen_wait(ProviderSignIn(session, device))
        if signed is None:
            return None
        player = await session.call(session.hall.resume, signed.token)
        await _remember(self.app, session, player)
        return player

    def _try(self, way: Callable[[str], Awaitable[Player | None]]) -> None:
        async def enter() -> None:
            if hall_password := self.query_one("#hall-password", Input).value:
                self.session.hall.give_password(hall_password)
            try:
                if player := await way(self.query_one("#name", Input).value):
                    self.close(player)
                    return
            except (Refusal, Unreachable) as error:
                self.app.exit(str(error)) if is_lasting(error) else self._explain(error)
            self._busy = False

        if not self._busy:  # A second Enter would find the name taken by the first.
            self._busy = True
            self.run_worker(enter())

    def _explain(self, error: Exception) -> None:
        self._told_of = error.reason if isinstance(error, Refusal) else None
        self._is_pupils_name |= self._told_of == "code_needed" and not self._by_card
        self._arrange()
        put(self, "#trouble", safe_text(str(error)))
        box = self.query_one(self._box_for(error), Input)
        if box.id == "card-code" and not box.display:  # The code was typed behind the name.
            box = self.query_one("#name", Input)
        if box.id != "name":
            box.value, box.display = "", True
        box.focus()

    def _box_for(self, error: Exception) -> str:
        reason = error.reason if isinstance(error, Refusal) else ""
        if reason != "unauthorized":
            return _BOX_FOR_REASON.get(reason, "#name")
        # Such an old hall does not say which password it means. The name's is asked for second.
        if self.query_one("#password", Input).value:
            return "#password"
        return "#hall-password" if self.session.info.needs_password else "#name"

    def on_input_changed(self, changed: Input.Changed) -> None:
        if changed.input.id == "name" and changed.input.has_focus:
            # A password meant for one name must not become the password of a new one.
            self.query_one("#password", Input).value = ""
            self._is_pupils_name = False
            self._arrange()
