"""Which hall a command means, and how to get into it."""

from typing import NamedTuple

from gamenight.client.hall import Hall, connect
from gamenight.client.saved import SavedSignIns
from gamenight.engine import Refusal
from gamenight.engine.errors import SetupError


class HallLocator(NamedTuple):
    """A command's options for finding a hall and being let in."""

    server: str | None
    ns: str | None = None
    hall_name: str | None = None
    hall_password: str | None = None
    trust: str | None = None

    def connect(self, patience: float = 0) -> Hall:
        return connect(patience=patience, **self._asdict())

    def admit(self, hall: Hall) -> Hall:
        """For those who only look: a saved sign-in stands in for the hall's password."""
        info = hall.info()
        if self.hall_password or not info.needs_password:
            return hall
        why = "That hall has a password. Give it with --hall-password."
        for known in SavedSignIns(info.id).all():
            try:
                hall.resume(known.token)
                return hall
            except Refusal as refusal:
                if refusal.reason in ("only_the_class", "own_class_archived"):
                    why = f"{refusal} To look on, give the hall's password with --hall-password."
        raise SetupError(why)
