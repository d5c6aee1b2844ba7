"""A player's account: what it is, and the ways to change it."""

import json
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Grid
from textual.widgets import Button, Static

from gamenight import messages
from gamenight.display import counted
from gamenight.tui.app_messages import SignOut
from gamenight.tui.look import FADED, GOLD, GREEN, put, safe_text
from gamenight.tui.page import Dialog
from gamenight.tui.saving import save_here
from gamenight.tui.screens.account_forms import DeleteForm, EmailForm, PasswordForm, SignOutChoice
from gamenight.tui.screens.provider import ProviderSignIn
from gamenight.tui.session import Session


class Account(Dialog[None]):
    """Describes the player's account, with a button for each way to change it."""

    heading = "Account"
    takes_passwords = True

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    def body(self) -> ComposeResult:
        yield Static(id="about")
        with Grid(id="changes"):
            if is_pupil := bool(self.session.class_name):
                # A class shares its machines, so a pupil leaves no sign-in behind.
                yield Button("Sign out", action="screen.sign_out")
            yield Button("Password", id="password", action="screen.password")
            yield Button("Email reminders", action="screen.email")
            yield Button("Show a code", id="code", action="screen.show_code")
            if not is_pupil:
                yield Button("Switch player", id="switch", action="screen.switch")
                yield Button("Sign out", action="screen.sign_out")
            if provider := self.session.info.sign_in_with:
                yield Button(safe_text(f"Link {provider}", width=16), action="screen.link")
            yield Button("Export my data", action="screen.export")
            yield Button("Delete account", action="screen.delete")
            yield Button("Close", action="screen.close")
        yield Static(id="news")

    def on_mount(self) -> None:
        self.attempt(self._describe)

    def renamed(self) -> None:
        self.attempt(self._describe)

    async def _describe(self) -> None:
        account, provider = await self.session.refresh_account(), self.session.info.sign_in_with
        ways = ["the code on your card"] * account.has_card + ["a password"] * account.has_password
        ways += [str(provider)] * bool(provider and account.linked)
        mail = (
            f"Reminders go to {account.email}." if account.reminders else "No reminders are sent."
        )
        lines = [
            Text.assemble(
                "You are ",
                safe_text(account.name, "bold"),
                f", signed in on {counted(account.sign_ins, 'device')}.",
            ),
            safe_text(
                f"On another, {' or '.join(ways)} lets you in."
                if ways
                else "To be you on another, set a password or show a one-time code.",
                FADED,
            ),
            safe_text("" if account.has_card and not account.email else mail, FADED, 64),
        ]
        put(self, "#about", Text("\n").join(lines))

    def _change(self, form: type[PasswordForm | EmailForm | DeleteForm | SignOutChoice]) -> None:
        async def change() -> None:
            account = await self.session.refresh_account()
            if self.app.screen is not self:
                return
            done = await self.app.push_screen_wait(form(self.session, account))
            if done:
                put(self, "#news", safe_text(f"✓ {done}", GREEN))
                await self._describe()

        self.attempt(change)

    def action_password(self) -> None:
        self._change(PasswordForm)

    def action_email(self) -> None:
        self._change(EmailForm)

    def action_sign_out(self) -> None:
        self._change(SignOutChoice)

    def action_delete(self) -> None:
        self._change(DeleteForm)

    def action_show_code(self) -> None:
        async def fetch() -> None:
            made = await self.session.call(self.session.me.call, "sign_in_code")
            news = Text.assemble(
                "On the other device, type your name and then ",
                safe_text(made["code"], f"bold {GOLD}"),
                f". It works once, within {made['seconds'] // 60} minutes.",
            )
            put(self, "#news", news)

        self.attempt(fetch)

    def action_link(self) -> None:
        async def link() -> None:
            begin = partial(self.session.me.typed, "begin_sign_in", messages.DeviceCode)
            device = await self.session.once(begin)
            if self.app.screen is not self:
                return
            signed = await self.app.push_screen_wait(ProviderSignIn(self.session, device))
            if signed:
                put(self, "#news", Text("✓ It is linked.", GREEN))
                await self._describe()

        self.attempt(link)

    def action_export(self) -> None:
        async def export() -> None:
            data = await self.session.call(self.session.me.call, "export_data")
            content = json.dumps(data, ensure_ascii=False, indent=1).encode(errors="replace")
            name = f"gamenight-{self.session.me.name}"
            put(self, "#news", Text(save_here(name, ".json", content, private=True)))

        self.attempt(export, "export")

    def action_switch(self) -> None:
        self.app.post_message(SignOut())
