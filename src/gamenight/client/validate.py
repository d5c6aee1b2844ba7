"""Checks that a reply of the right shape also holds together, so that callers can index by it."""

from gamenight.messages import Contest, GameInfo, Info, Lobby, Table, Update

_MOST_SEATS = 1000


def makes_sense(reply: object) -> bool:
    match reply:
        case Update():
            seats, table = range(len(reply.table.seats)), reply.table
            named = [reply.seat, *reply.waiting_on, *(event.get("seat") for event in reply.events)]
            return (
                makes_sense(table)
                and all(seat is None or (type(seat) is int and seat in seats) for seat in named)
                and all(isinstance(event.get("type"), str) for event in reply.events)
                and (reply.view is None) == (table.status == "waiting")
            )
        case Table():
            seats = range(len(reply.seats))
            placed = [result.seat for result in reply.results or ()]
            return (
                placed == (list(seats) if reply.status == "finished" else [])
                and len(reply.verdicts) in (0, len(seats))
                and (reply.seat is None or reply.seat in seats)
                and all(seat.holder is None or seat.holder in seats for seat in reply.seats)
                and 0 < reply.min_seats <= reply.max_seats <= _MOST_SEATS
                and len(seats) <= reply.max_seats
                and (bool(seats) or reply.status == "waiting")
            )
        case Lobby() | Contest():
            return makes_sense(reply.tables)
        case Info():
            return bool(reply.games) and makes_sense(reply.every_game)
        case GameInfo():
            return 0 < reply.min_seats <= reply.max_seats <= _MOST_SEATS
        case list():
            return all(map(makes_sense, reply))
    return True
