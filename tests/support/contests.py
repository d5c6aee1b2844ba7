"""Contests in a `LocalHall`."""

PAIRS = {"game": "pairs", "options": {"pairs": 3, "reveal_ms": 0}}
RACE = PAIRS | {"table_size": 1}


class Evening:
    """One contest, with its organiser and its players' tokens by name."""

    def __init__(self, hall):
        self.hall, self.tokens = hall, {}

    async def open(self, players, rounds=(PAIRS,), format="swiss", **more):
        self.organiser = (await self.hall.host("own_player"))["token"]
        made = await self.hall.create_contest(self.organiser, "Cup", list(rounds), format, **more)
        self.code = made["id"]
        for name in players:
            await self.arrive(name)
        return self

    async def arrive(self, name):
        [self.tokens[name]] = await self.hall.tokens(name)
        return await self.hall.join_contest(self.tokens[name], self.code)

    def __getattr__(self, method):
        """The organiser's call of a remote method on this contest."""
        return lambda *more, **named: getattr(self.hall, method)(
            self.organiser, self.code, *more, **named
        )

    async def win(self, name):
        """Whoever moves before them misses, and then they match every pair."""
        table = (await self.hall.contest(self.tokens[name], self.code))["your_table"]
        while (update := await self.hall.poll(self.tokens[name], table))["waiting_on"] != [
            update["seat"]
        ]:
            await self.hall.miss(
                self.tokens[names_at(update["table"])[update["waiting_on"][0]]], table
            )
        await self.hall.match(self.tokens[name], table)

    async def play_round(self, choose=min):
        """At each table `choose` names the winner, or None for a draw."""
        for table in (await self.start_round())["tables"]:
            if winner := choose(names_at(table)):
                await self.win(winner)
        return await self.end_round()


def names_at(table):
    return [seat["name"] for seat in table["seats"]]


def points_of(contest):
    return {place["name"]: place["points"] for place in contest["standings"]}


def ranks_of(contest):
    return {place["name"]: place["rank"] for place in contest["standings"]}
