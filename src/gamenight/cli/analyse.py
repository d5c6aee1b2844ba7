"""The `analyse` command, which finds the best moves of Scrabble positions and records."""

import json
import os
from functools import partial
from typing import TYPE_CHECKING

import click
import msgspec

from gamenight.cli import options
from gamenight.cli.gcg import broken_records_refused, rescored
from gamenight.engine.errors import SetupError

if TYPE_CHECKING:
    from gamenight.games.scrabble.analysis import Analysis
    from gamenight.games.scrabble.gcg.analysis import TurnAnalysis

_SECONDS, _SECONDS_A_TURN, _MOST_SECONDS = 2.0, 0.5, 600
_MISTAKES = 3


@click.command()
@click.argument("position", nargs=-1, required=True, metavar="POSITION")
@options.as_json
@click.option(
    "--seconds",
    type=float,
    metavar="S",
    help="How long to look ahead in each position. 0 looks nothing ahead.  "
    f"[default: {_SECONDS:g}, or {_SECONDS_A_TURN:g} for each turn of a record]",
)
def analyse(position: tuple[str, ...], as_json: bool, seconds: float | None) -> None:
    """Find the best moves in classic Scrabble.

    POSITION is an English position in CGP, or - to read one on each line of standard input, or a
    GCG file to go through turn by turn.
    """
    if seconds is not None and not 0 <= seconds <= _MOST_SECONDS:
        raise click.BadParameter(f"it must be from 0 to {_MOST_SECONDS}.", param_hint="--seconds")
    given = " ".join(position)
    # `Path.exists` would raise for a position that is too long to be a file's name.
    is_record = os.path.exists(given) or given.lower().endswith(".gcg")  # noqa: PTH110
    if seconds is None:
        seconds = _SECONDS_A_TURN if is_record else _SECONDS
    if is_record:
        _go_through(given, as_json, seconds)
    elif given == "-":
        _answer_each_line(as_json, seconds)
    else:
        found = _analysed(given, seconds, "That is not a GCG file or a position")
        click.echo(_json(found) if as_json else _in_full(found))


def _analysed(text: str, seconds: float, refusal: str) -> "Analysis":
    from gamenight.games.scrabble import analysis
    from gamenight.games.scrabble.cgp import read_cgp

    try:
        return analysis.analyse(read_cgp(text), seconds)[0]
    except analysis.BadPosition as error:
        raise SetupError(f"{refusal}: {error}.") from None


def _answer_each_line(as_json: bool, seconds: float) -> None:
    """A line that is refused has its line of output too, so the others stay in step."""
    from gamenight.display import showable

    refusals = []
    for number, line in enumerate(click.open_file("-", "r", "utf-8-sig", "replace"), 1):
        try:
            if line.strip():
                found = _analysed(line, seconds, f"Line {number} is not a position")
                click.echo(_json(found) if as_json else _in_brief(found))
        except SetupError as refusal:
            refusals.append(refusal)
            click.echo(_json({"error": str(refusal)}) if as_json else showable(str(refusal)))
    if refusals:
        raise refusals[0]


def _go_through(file: str, as_json: bool, seconds: float) -> None:
    from gamenight.display import showable
    from gamenight.games.scrabble.gcg.analysis import analyse_turns

    record, turns = rescored(file), list["TurnAnalysis"]()
    if record.differences:
        note = f"{file}, {record.differences[0]}. The scores here are from the tiles."
        click.echo(showable(note), err=True)
    width = max(map(len, ["Player", *record.totals]))
    row = partial("{:>4}  {:{width}}  {:7}  {:19} {:>5}  {:>9}  {}".format, width=width)
    with broken_records_refused(file):
        for turn in analyse_turns(record, seconds):
            if not (turns or as_json):
                click.echo(row("Turn", "Player", "Rack", "Move", "Score", "Gave away", "Better"))
            turns.append(turn)
            if not as_json:
                click.echo(showable(row(*_cells(turn)).rstrip()))
    worst = sorted((it for it in turns if it.gave_away), key=lambda it: -(it.gave_away or 0))
    if as_json:
        click.echo(_json({"turns": turns, "mistakes": [it.turn for it in worst[:_MISTAKES]]}))
    elif worst:
        named = (f"turn {it.turn} ({it.player}, {it.gave_away:g})" for it in worst[:_MISTAKES])
        click.echo(showable(f"The largest mistakes: {', '.join(named)}."))
    elif not turns:
        click.echo("The record has no turns.")


def _cells(turn: "TurnAnalysis") -> list[object]:
    note = turn.skipped and f"({turn.skipped})"
    if turn.analysis and turn.gave_away != 0:
        best = turn.analysis.plays[0]
        note = f"{best.move} for {best.score} {note or ''}"
    lost = "" if turn.gave_away is None else f"{turn.gave_away:.1f}"
    score = "off" if turn.withdrawn else turn.score
    return [turn.turn, turn.player, turn.rack, turn.move, score, lost, note or ""]


def _in_full(found: "Analysis") -> str:
    lines = [f"{'Move':20}Score  Equity"]
    lines += [f"{it.move:20}{it.score:5}{it.equity:8.1f}" for it in found.plays]
    return "\n".join([*lines, *_sentences(found)])


def _in_brief(found: "Analysis") -> str:
    best = found.plays[0]
    return " ".join(
        [f"{best.move} for {best.score}, equity {best.equity:.1f}.", *_sentences(found)]
    )


def _sentences(found: "Analysis") -> list[str]:
    from gamenight.display import counted

    sentences = [f"{counted(found.count, 'play')}, and the best score is {found.best_score}."]
    if end := found.endgame:
        sure = "exactly" if end.exact else "as far as the search went"
        sentences.append(f"The endgame gains {end.gain}, {sure}: {', '.join(end.line)}.")
    return sentences


def _json(found: object) -> str:
    return json.dumps(msgspec.to_builtins(found))
