"""What a contest's screen says."""

from rich.table import Table as Grid
from rich.text import Text

from gamenight import display
from gamenight.display import counted, ordinal
from gamenight.messages import Contest, GameInfo, Place
from gamenight.tui.look import FADED, GOLD, safe_text

_NAMED_WINNERS, _NAME_WIDTH = 3, 18


def has_standings(contest: Contest) -> bool:
    """Until a round is over, everyone is first."""
    return contest.round > contest.in_play


def headline(contest: Contest) -> str:
    if contest.status == "waiting":
        return f"Waiting for {contest.organiser} to start"
    if contest.status == "playing":
        state = "is being played" if contest.in_play else "is over"
        return f"Round {contest.round} of {contest.rounds} {state}"
    winners = [place.name for place in contest.standings if place.rank == 1]
    if contest.you and contest.you.rank == 1:
        return "★ You win the contest! ★" if len(winners) == 1 else "★ You share first place! ★"
    if not 0 < len(winners) <= _NAMED_WINNERS:
        return f"{len(winners)} players share first place" if winners else "The contest is over"
    *others, last = winners
    return f"{', '.join(others)} and {last} share first place" if others else f"{last} wins"


def own_news(contest: Contest) -> str:
    you, is_over = contest.you, contest.status == "finished"
    if you is None:
        return "" if is_over else "You are not in this contest. Press j to join."
    news = []
    if has_standings(contest):
        points = f"{display.points(you.points)} point" + "s" * (you.points != 1)
        news.append(f"You {'came' if is_over else 'are'} {ordinal(you.rank)}, with {points}.")
    if you.left:
        news.append("You have left" + ("." if is_over else ". Press j to come back."))
    elif is_over:
        pass
    elif you.out:
        news.append("You are out, and can follow it here.")
    elif contest.has_bye:
        news.append(f"You {'have' if contest.in_play else 'had'} a bye, which counts as a win.")
    elif contest.in_play and not contest.your_table:
        news.append("You have no game in this round.")
    elif not contest.in_play:
        news.append("Your table will open by itself.")
    return " ".join(news)


def rounds(contest: Contest, games: dict[str, GameInfo]) -> list[str]:
    now = [("Now", contest.latest)] if contest.in_play else []
    return [
        f"{when}: {display.round_title(games, plan)}"
        for when, plan in [*now, ("Next", contest.next)]
        if plan
    ]


def about(contest: Contest) -> str:
    counts = counted(contest.rounds, "round"), counted(contest.players, "player")
    return " · ".join([display.contest_format(contest), *counts])


def standings(contest: Contest) -> Grid:
    """The player's own place is shown even if it is beyond `top`."""
    places = [one for one in contest.standings if one.rank <= (contest.top or one.rank)]
    grid = Grid.grid(padding=(0, 1))
    for justify in ("right", "left", "right", "left"):
        grid.add_column(justify=justify, no_wrap=True)

    decimals = 2 * any(place.points % 1 for place in [*places, contest.you] if place)

    def add(place: Place) -> None:
        style = f"bold {GOLD}" if place == contest.you else ""
        grid.add_row(
            Text(f"{'▸' if style else ' '}{place.rank}", style or FADED),
            safe_text(place.name, style, _NAME_WIDTH),
            Text(f"{place.points:.{decimals}f}", style),
            Text(display.place_note(place), FADED),
        )

    for place in places:
        add(place)
    if contest.you and contest.you not in places:
        grid.add_row("", Text("…", FADED))
        add(contest.you)
    return grid
