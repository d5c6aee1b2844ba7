"""The forms behind Account. Each closes with what was done."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Button, Input, Static

from gamenight.client import Refusal, Unreachable
from gamenight.client.saved import SavedSignIns
from gamenight.display import showable
from gamenight.messages import Account, SignOut
from gamenight.tui import app_messages
from gamenight.tui.look import RED, put, safe_text
from gamenight.tui.page import Dialog
from gamenight.tui.session import Session

_SHORTEST_PASSWORD = 6


class AccountForm(Dialog[str]):
    """A form that makes one call to the hall, and shows its refusal if there is one."""

    takes_passwords = True
    # With priority, the keys that a password manager types just behind a Tab go to the next box.
    BINDINGS = [Binding("tab", "app.focus_next", show=False, priority=True)]
    _busy = False

    def __init__(self, session: Session, account: Account) -> None:
        super().__init__()
        self.session = session
        self.account = account

    def fields(self) -> ComposeResult:
        return ()

    def buttons(self) -> ComposeResult:
        return ()

    def action_submit(self) -> None:
        """Enter in the last box."""

    async def follow_up(self, done: str) -> str:
        """What comes after the call. It gives what is then to be told."""
        return done

    def body(self) -> ComposeResult:
        yield from self.fields()
        yield Static(id="news")
        with Horizontal(classes="buttons"):
            yield from self.buttons()
            yield Button("Back", action="screen.close")

    def value(self, name: str) -> str:
        return next((box.value for box in self.query(Input) if box.id == name), "")

    def on_input_submitted(self, submitted: Input.Submitted) -> None:
        if submitted.input is self.query(Input).last():
            self.action_submit()
        else:
            self.focus_next()

    def complain(self, trouble: str) -> None:
        put(self, "#news", safe_text(trouble, RED))

    def ask_hall(self, method: str, done: str | None, **arguments: object) -> None:
        """With nothing `done` to tell of, the player ends up signed out."""

        async def ask() -> None:
            try:
                async with self.session.signing_out:
                    await self.session.once(self.session.me.call, method, **arguments)
            except (Refusal, Unreachable) as error:
                self._busy = False
                self.complain(str(error))
            else:
                self.close(await self.follow_up(done)) if done else leave()

        def leave() -> None:
            SavedSignIns(self.session.info.id).forget(self.account.name)
            app.post_message(app_messages.SignOut())
            if method == "delete_account":
                app.notify("Your account has been deleted.")

        app = self.app
        if not self._busy:
            self._busy = True
            app.run_worker(ask())  # It outlives this form.


class PasswordForm(AccountForm):
    """Sets or changes the player's password, and signs their other devices out."""

    heading = "Password"

    def fields(self) -> ComposeResult:
        yield Static(f"At least {_SHORTEST_PASSWORD} characters. It signs your other devices out.")
        if self.account.has_password:
            yield Input(placeholder="Present password", password=True, id="old")
        yield Input(placeholder="New password", password=True, id="new")
        yield Input(placeholder="The same again", password=True, id="again")

    def buttons(self) -> ComposeResult:
        yield Button("Set password", action="screen.submit")

    def action_submit(self) -> None:
        new, old = self.value("new"), self.value("old") or None
        if len(new) < _SHORTEST_PASSWORD:
            self.complain(f"A password needs at least {_SHORTEST_PASSWORD} characters.")
        elif new != self.value("again"):
            self.complain("Type the same new password twice.")
        else:
            self.ask_hall("set_password", "Your password is set.", password=new, old_password=old)

    async def follow_up(self, done: str) -> str:
        try:
            await self.session.call(self.session.me.call, "sign_out", where="elsewhere")
        except (Refusal, Unreachable) as error:
            return f"{done} Your other devices are still signed in: {error}"
        return f"{done} Only this device is signed in."


class EmailForm(AccountForm):
    """Sets or removes the address that reminders go to."""

    heading = "Email reminders"

    def fields(self) -> ComposeResult:
        yield Static("While you have unfinished games, the hall sends you one mail a day.")
        yield Input(showable(self.account.email or ""), placeholder="Your address", id="email")

    def buttons(self) -> ComposeResult:
        yield Button("Remind me", action="screen.submit")
        if self.account.email:
            yield Button("Stop, and forget my address", action="screen.stop")

    def action_submit(self) -> None:
        if address := self.value("email").strip():
            self.ask_hall("set_email", "Reminders are on.", email=address)
        else:
            self.action_stop()

    def action_stop(self) -> None:
        self.ask_hall("set_email", "The hall has no address for you.", email=None)


class SignOutChoice(AccountForm):
    """Signs out this device, the others, or all of them."""

    heading = "Sign out"

    def fields(self) -> ComposeResult:
        way = "the code on your card" if self.account.has_card else "your password, or a code,"
        yield Static(f"A device that is signed out needs {way} to come back.")

    def buttons(self) -> ComposeResult:
        yield Button("Here", action="screen.sign_out('here')")
        yield Button("On all other devices", action="screen.sign_out('elsewhere')")
        yield Button("Everywhere", action="screen.sign_out('everywhere')")

    def action_sign_out(self, where: SignOut) -> None:
        done = "Only this device is signed in." if where == "elsewhere" else None
        self.ask_hall("sign_out", done, where=where)


class DeleteForm(AccountForm):
    """Deletes the account, once the player has typed its name."""

    heading = "Delete account"

    def fields(self) -> ComposeResult:
        yield Static(
            "This can't be undone. You leave your games and the leaderboards, and your chat, "
            "flashcard progress and private decks are erased."
        )
        yield Input(placeholder="Your name, to be sure", id="name")
        if self.account.has_password:
            yield Input(placeholder="Your password", password=True, id="old")

    def buttons(self) -> ComposeResult:
        yield Button("Delete it for good", action="screen.submit")

    def action_submit(self) -> None:
        name, password = self.value("name"), self.value("old") or None
        self.ask_hall("delete_account", None, name=name, password=password)
