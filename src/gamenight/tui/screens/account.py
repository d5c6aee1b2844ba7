"""A password, a code for another device, or another name."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Button, Input, Static

from gamenight.tui.look import GOLD, GREEN, RED, outside, put
from gamenight.tui.page import Dialog


class Account(Dialog[None]):
    heading = "Account"

    def body(self) -> ComposeResult:
        yield Static(
            Text.assemble(
                "This machine remembers that you are ",
                outside(self.session.me.name, "bold"),
                ". To be the same player on another, set a password or show a one-time code.",
            )
        )
        yield Input(placeholder="New password", password=True, id="password")
        yield Input(placeholder="The same again", password=True, id="again")
        yield Static(id="news")
        with Horizontal(classes="buttons"):
            yield Button("Set password", id="set", action="screen.set_password")
            yield Button("Show a code", id="code", action="screen.show_code")
            yield Button("Switch player", id="switch", action="screen.switch")
            yield Button("Close", action="screen.close")

    def on_input_submitted(self, submitted: Input.Submitted) -> None:
        if submitted.input.id == "password":
            self.query_one("#again").focus()
        else:
            self.action_set_password()

    def action_set_password(self) -> None:
        password, again = self.query(Input)

        async def save() -> None:
            await self.session.call(self.session.me.call, "set_password", password=password.value)
            password.value = again.value = ""
            self._report(Text("✓ Your password is set.", style=GREEN))

        if not password.value or password.value != again.value:
            self._report(Text("Type the same password in both boxes.", style=RED))
        else:
            self.attempt(save)

    def action_show_code(self) -> None:
        async def fetch() -> None:
            made = await self.session.call(self.session.me.call, "sign_in_code")
            self._report(
                Text.assemble(
                    "On the other device, type your name and then ",
                    outside(made["code"], f"bold {GOLD}"),
                    f". It works once, within {made['seconds'] // 60} minutes.",
                )
            )

        self.attempt(fetch)

    def action_switch(self) -> None:
        self.client.sign_out()

    def _report(self, news: Text) -> None:
        put(self, "#news", news)
