"""A knockout as the wall is given it, and the wall's way in."""

from tests.support.contests import Evening, names_at


async def test_a_replayed_draw_takes_its_game_s_place_and_the_next_stage_is_as_foretold(open_hall):
    it = await Evening(open_hall(rate_limits=False)).open("abcdef", format="knockout")
    assert (await it.hall.wall())["bracket"] == []
    drawn, won = map(names_at, (await it.start_round())["tables"])
    await it.win(won[0]), await it.end_round()
    [stage] = (await it.hall.wall())["bracket"]
    assert [tie for tie in stage if len(tie["names"]) == 2] == [
        {"names": drawn, "winner": None, "drawn": True},
        {"names": won, "winner": won[0], "drawn": False},
    ]
    await it.play_round(max)
    stage, coming = (await it.hall.wall())["bracket"]
    assert len(stage) == 4 and {"names": drawn, "winner": max(drawn), "drawn": False} in stage
    tables = (await it.start_round())["tables"]
    assert [tie["names"] for tie in coming] == list(map(names_at, tables))


async def test_the_hall_s_own_address_is_the_way_in_only_while_it_enrols(open_hall):
    it = await Evening(open_hall(rate_limits=False)).open("ab", format="knockout", everyone=True)
    assert (await it.hall.wall())["way_in"] == ""
    await it.start_round()
    assert (await it.hall.wall())["way_in"] == f"/c/{it.code}"
