"""Kills a hall at random while all the games are played, then checks it against the players."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from threading import Event

from gamenight.client import Refusal, Unreachable, connect
from tests.support.any_game import QUICK, SEATS, some_move
from tests.support.processes import eventually


class Company:
    """Plays one game again and again. The client sends a move again until it hears the answer."""

    def __init__(self, hall, game, number, seed):
        self.game, self.rng = game, Random(f"{seed} {game} {number}")
        self.players = [hall.join(f"{game} {number} {seat}") for seat in range(SEATS[game])]
        self.acknowledged = {}
        self.moves = 0

    def play_until(self, enough):
        while not enough.is_set():
            with suppress(Unreachable):  # It is not sent again, since it could act twice.
                code = None
                code = self.players[0].create_table(self.game, QUICK[self.game]).id
            if code:
                self._play(code)

    def _play(self, code):
        told = self.acknowledged[code] = []
        for player in self.players:
            player.sit(code)
        for player in self.players:
            player.ready(code)
        update = self.players[0].poll(code)
        while update.table.status == "playing":
            if not update.waiting_on:
                update = self.players[0].poll(code, update.seq, 1)
                continue
            seat = update.waiting_on[0]
            action = some_move(self.game, self.players[seat].poll(code, update.seq).view, self.rng)
            try:
                update = self.players[seat].move(code, action)
            except Refusal as refusal:
                assert refusal.code == "illegal_move", refusal
                update = self.players[0].poll(code)
            else:
                told.append((seat, action))
                self.moves += 1

    def faults(self, hall):
        found = Counter()
        for code, told in self.acknowledged.items():
            kept = [(move.seat, move.action) for move in self.players[0].history(code)]
            found["lost"] += max(0, len(told) - len(kept))
            found["doubled"] += max(0, len(kept) - len(told))
            found["changed"] += sum(
                seat != by or any(action[key] != stored[key] for key in action)
                for (seat, action), (by, stored) in zip(told, kept, strict=False)
            )
        for player in self.players:
            scores = Counter(score.table for score in hall.user_scores(player.name, 10_000))
            games = hall.call("profile", name=player.name)["games"][self.game]["games"]
            found["miscounted"] += scores != Counter(self.acknowledged.keys())
            found["miscounted"] += games != len(self.acknowledged)
        return found


def crash_test(process, rounds, seed):
    """The faults by kind, the number of moves in each game, and the number of games."""
    hall, rng, enough = connect(process.address, patience=60), Random(seed), Event()
    companies = [Company(hall, game, number, seed) for game in QUICK for number in range(2)]
    with ThreadPoolExecutor(len(companies)) as pool:
        playing = [pool.submit(company.play_until, enough) for company in companies]
        try:
            for _ in range(rounds):
                before = [company.moves for company in companies]
                eventually(
                    lambda before=before: (
                        any(one.done() for one in playing)
                        or all(
                            one.moves > moves for one, moves in zip(companies, before, strict=True)
                        )
                    ),
                    60,
                )
                time.sleep(rng.uniform(0, 0.2))
                process.kill()
                process.start()
        finally:
            enough.set()
    for one in playing:
        one.result()
    faults, moves = Counter(), Counter()
    for company in companies:
        faults.update(company.faults(hall))
        moves[company.game] += company.moves
    return faults, moves, sum(len(company.acknowledged) for company in companies)
