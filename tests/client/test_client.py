import socket
import stat
import threading

import pytest

from gamenight.client import Unreachable, connect
from gamenight.client.saved import SavedSignIns, client_folder
from tests.support.local_hall import refused
from tests.support.memory import PerfectMemory, flip


def test_two_scripts_play_each_other(launch):
    with connect(launch.hall().address) as hall:
        ana, ben = hall.join("ana"), hall.resume(hall.join("ben").token)
        table = ana.create_table("pairs", {"pairs": 3, "reveal_ms": 0}, min_seats=2)
        ben.sit(table.id)

        def play(player):
            memory = PerfectMemory()
            player.ready(table.id)
            for update in player.follow(table.id):
                memory.note(update.events)
                if update.seat in update.waiting_on:
                    player.move(table.id, flip(memory.choose(update.view["cards"])))

        other = threading.Thread(target=play, args=[ben], daemon=True)
        other.start()
        play(ana)
        [finished] = ben.my_games()
        assert sum(result.score for result in finished.results) == 3
        assert sorted(row.name for row in hall.rankings("pairs")) == ["ana", "ben"]
        assert set(hall.user_scores("ben")[0].details) == {"attempts", "seconds"}
        with refused("illegal_move", "over"):
            ana.move(table.id, flip(0))
        with refused("invalid", "plain data"):
            ana.create_table("pairs", {"pairs": object()})


class ReplyEater:
    """A relay that, when armed, passes one request on and hangs up in place of its reply."""

    def __init__(self, target):
        self.armed, self._target = False, target
        self.socket = socket.create_server(("127.0.0.1", 0))
        threading.Thread(target=self._serve, daemon=True).start()

    def _serve(self):
        for _ in range(3):
            near, _ = self.socket.accept()
            with near, socket.create_connection(self._target) as far:
                while request := near.recv(65536):
                    far.sendall(request)
                    reply = far.recv(65536)
                    if self.armed:
                        self.armed = False
                        break
                    near.sendall(reply)


def test_a_lost_reply_repeats_a_move_safely_but_never_makes_a_second_table(launch):
    process = launch.hall()
    relay = ReplyEater((process.host, process.port))
    ana = connect(f"127.0.0.1:{relay.socket.getsockname()[1]}").join("ana")
    relay.armed = True
    with pytest.raises(Unreachable):
        ana.create_table("pairs")
    [table] = ana.my_games()
    ana.ready(table.id)
    relay.armed = True
    assert ana.move(table.id, flip(4)).events[0]["position"] == 4
    assert (relay.armed, len(ana.history(table.id))) == (False, 1)


def test_patience_runs_out(launch):
    process = launch.hall()
    hall = connect(process.address, patience=0.3)
    process.kill()
    with pytest.raises(Unreachable):
        hall.lobby()


def test_sign_ins_are_kept_for_each_hall_and_name_and_are_private():
    SavedSignIns("one").save("Ana", "a1")
    SavedSignIns("one").save("../ben", "b1")
    SavedSignIns("two").save("Ana", "a2")
    assert [SavedSignIns(hall).find("ANA").token for hall in ("one", "two")] == ["a1", "a2"]
    assert SavedSignIns("two").find("../ben") is None
    assert SavedSignIns("two").find("a\u200dna").token == "a2"  # The hall's idea of the same name.
    files = list(client_folder().rglob("*.json"))
    assert [stat.S_IMODE(path.stat().st_mode) for path in files] == [0o600] * 3
    for path in files:
        path.write_text("{damaged")
    assert SavedSignIns("one").all() == []
