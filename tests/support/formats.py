"""Halls as each format stored them."""

import sqlite3
from contextlib import closing

from gamenight.store.database import FILE_NAME
from tests.support.memory import ROOT

FORMATS = ROOT / "tests/store/formats"


def restore(sample, folder):
    """Makes the folder's database from a sample, whose SQL it returns."""
    stored = (FORMATS / f"{sample}.sql").read_text("utf-8")
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript(stored)
    return stored
