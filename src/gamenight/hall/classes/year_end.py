"""The host's commands that rename, archive and delete a class, or erase one pupil."""

from gamenight.engine import Refusal
from gamenight.hall.accounts.own_data import OwnData
from gamenight.hall.accounts.players import Players
from gamenight.hall.accounts.store import AccountStore
from gamenight.hall.admin.host import host_command
from gamenight.hall.classes.pupils import pupil_named
from gamenight.hall.classes.registry import Classes, checked_name
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.rpc.arguments import Flag, Text


class YearEnd:
    """`rename_class`, `archive_class`, `delete_class` and `erase_pupil`."""

    def __init__(
        self,
        classes: Classes,
        players: Players,
        own_data: OwnData,
        accounts: AccountStore,
        changes: Changes,
    ) -> None:
        self._classes, self._players = classes, players
        self._own_data, self._accounts, self._changes = own_data, accounts, changes

    @host_command()
    def rename_class(self, class_name: Text, new_name: Text) -> str:
        """Gives the name as it is kept."""
        record, name = self._classes.named(class_name), checked_name(new_name)
        if self._classes.find(name) not in (None, record):
            raise Refusal("conflict", f"There is a class {name} already.", "class_taken", name=name)
        return self._classes.change(record, name=name).name

    @host_command()
    def archive_class(self, class_name: Text, archived: Flag = True) -> None:
        """Its pupils can't come in and are on no leaderboard, but nothing of theirs is lost."""
        record = self._classes.named(class_name)
        self._classes.change(record, archived=archived, lesson=None if archived else record.lesson)

    @host_command()
    async def delete_class(self, class_name: Text) -> int:
        """With its pupils' accounts, whose number it gives.

        Each is a change of its own, so that games go on meanwhile. The class goes last, so after
        a kill it is still there to be deleted again.
        """
        number, count = self._classes.named(class_name).id, 0
        while record := next((one for one in self._classes if one.id == number), None):
            if record.pupils:
                await self._own_data.erase(next(iter(record.pupils)))
                count += 1
            else:
                with self._changes.atomic():
                    self._classes.remove(record)
                    self._changes.after_commit(self._accounts.purge)
        return count

    @host_command()
    async def erase_pupil(self, name: Text) -> None:
        """As if they had deleted their account."""
        await self._own_data.erase(pupil_named(name, self._players, self._classes))
