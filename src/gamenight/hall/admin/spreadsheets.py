"""Scores and hardest words as CSV for Excel. A worker writes them, since scores are many."""

from collections.abc import Iterable
from datetime import datetime

from gamenight.flashcards.decks import decks_in
from gamenight.flashcards.schedule import progress_in
from gamenight.hall.accounts.store import names_in
from gamenight.hall.kernel.csv_text import Cell, as_csv
from gamenight.hall.rankings.store import scores_in
from gamenight.hall.study.store import studied_in
from gamenight.hall.tables.store import option_by_table
from gamenight.store.snapshot import Snapshot


def scores_csv(stored: Snapshot, semicolons: bool) -> str:
    names, decks = names_in(stored), option_by_table(stored, "deck")
    scores = [score for score in scores_in(stored) if score.player in names]
    figures = sorted({name for score in scores for name in score.details})
    rows: Iterable[list[Cell]] = (
        [
            names[score.player],
            datetime.fromtimestamp(score.finished),
            score.game,
            decks.get(score.table_id),
            " ".join(f"{name}={value}" for name, value in score.board.items()),
            score.table,
            "alone" if not score.shared else "bots" if score.practice else "people",
            int(score.won),
            score.score,
            *map(score.details.get, figures),
        ]
        for score in scores
    )
    heading = ["name", "date", "game", "deck", "options", "table", "against", "won", "score"]
    return as_csv(heading + figures, rows, semicolons)


def words_csv(stored: Snapshot, semicolons: bool) -> str:
    """Players' private decks are left out."""
    decks = decks_in(stored.folder).values()
    rows: list[list[Cell]] = []
    for player, name in sorted(names_in(stored).items(), key=lambda item: item[1].casefold()):
        studied = studied_in(stored, player)
        rows += [
            [name, deck.name, word.front, word.back, word.lapses, word.reviews]
            for deck in (decks if studied else ())
            for word in progress_in(deck, studied, 0).hardest
        ]
    return as_csv(["name", "deck", "front", "back", "missed", "seen"], rows, semicolons)
