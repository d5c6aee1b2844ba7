"""Starts the terminal client."""

import gc
import importlib
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from gamenight.client import Hall, connect
from gamenight.client.hall import connect_to_found, halls_called
from gamenight.net.addresses import Address

Halls = list[tuple[str, Hall]]
"""Those to choose from, each after its name."""


def reach(server: str | None, ns: str | None, hall_name: str | None) -> Halls:
    """Done before the screen is taken over, so that a failure is one plain line."""

    def search() -> Halls:
        if server:
            return [(server, connect(server, patience=0))]
        return [(one.name, connect_to_found(one, ns, 0)) for one in halls_called(hall_name, ns)]

    with ThreadPoolExecutor(max_workers=1) as pool:
        halls = pool.submit(search)
        importlib.import_module("gamenight.tui.app")  # Takes about as long as the search.
        return halls.result()


def play(halls: Halls, name: str | None, table: str | None) -> None:
    _run(halls, player_name=name, table=table)


def play_as_host(local: Address, shared: Address, name: str | None) -> None:
    _run([(str(local), connect(str(local), patience=0))], player_name=name, hosting_at=str(shared))


def show_wall(halls: Halls) -> None:
    _run(halls, wall=True)


def _run(halls: Halls, **how: Any) -> None:
    from gamenight.tui.app import GamenightApp

    app = GamenightApp(halls, **how)
    gc.freeze()  # Or each full collection walks all of Textual, and a card is drawn late.
    app.run()
    sys.exit(app.return_code)
