"""Play from a script. docs/api.md describes it; the names below are all of its public surface.

from gamenight.client import connect

with connect("192.168.1.20:9777") as hall:
    me = hall.join("ana")
    table = me.create_table("pairs", {"pairs": 6})
    me.ready(table.id)
    print(me.move(table.id, {"type": "flip", "position": 0}).events)
"""

from gamenight.client.hall import Hall, connect, find_halls
from gamenight.client.player import Player
from gamenight.engine import Refusal
from gamenight.messages import Info, Lobby, PastMove, Ranking, Score, Table, Update
from gamenight.net.proxy import Unreachable

__all__ = [
    "Hall",
    "Info",
    "Lobby",
    "PastMove",
    "Player",
    "Ranking",
    "Refusal",
    "Score",
    "Table",
    "Unreachable",
    "Update",
    "connect",
    "find_halls",
]
