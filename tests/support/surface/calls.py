"""An evening at a real hall that calls the remote methods, the host's routes and the commands.

No shape of a reply here depends on the deal, so every run sees the same ones.
"""

import base64
import json
import re

from tests.support.http import fetch
from tests.support.memory import PerfectMemory, flip
from tests.support.processes import run

_DECK_FILE = b"Hund,dog\nKatze,cat\nallein,\nMaus,mouse\n"
_PASS = {"type": "pass"}


def replies(hall):
    """Each as a subject and plain data."""
    with hall.proxy() as proxy:
        evening = _Evening(hall, proxy)
        evening.decks()
        evening.seating()
        evening.memory_games()
        evening.a_forgotten_word()
        evening.questions()
        evening.a_race()
        evening.a_contest()
        evening.absences()
        evening.leaderboards()
        evening.routes()
        evening.commands()
        evening.a_class()
        evening.accounts()
    return evening.replies


class _Evening:
    def __init__(self, hall, proxy):
        self.hall, self.proxy, self.replies = hall, proxy, []
        self.call("info")
        self.call("average_attempts")
        self.ana, self.ben, self.cy = (self.call("join", n)["token"] for n in ("ana", "ben", "cy"))

    def keep(self, subject, reply):
        self.replies.append((subject, reply))
        return reply

    def call(self, method, *arguments, **named):
        return self.keep(f"{method}()", getattr(self.proxy, method)(*arguments, **named))

    def ask(self, game, code, query):
        return self.keep(f"ask({game} {query['type']})", self.proxy.ask(self.ana, code, query))

    def start(self, game, options, *others, **terms):
        code = self.call("create_table", self.ana, game, options, **terms)["id"]
        for token in others:
            self.call("sit", token, code)
        for token in (self.ana, *others):
            self.call("ready", token, code)
        return code

    def decks(self):
        call, ana, cards = self.call, self.ana, [{"front": "eins", "back": "one"}]
        call("upload_deck", ana, "numbers", cards, more=True)
        call("upload_deck", ana, "numbers", [{"front": "zwei", "back": "two"}], offset=1)
        data = base64.b64encode(_DECK_FILE).decode()
        call("send_deck_file", ana, "pets.csv", data, len(_DECK_FILE))
        call("read_deck_file", ana)
        call("keep_deck_file", ana, "pets", private=True)
        [version] = [one["version"] for one in call("progress", ana) if one["name"] == "pets"]
        edited = [{"front": "der Hund", "back": "dog", "was": 0}]
        call("edit_deck", ana, "pets", version, edited, more=True)
        call("edit_deck", ana, "pets", version, cards, languages=["de", "en"], offset=1)
        call("decks", token=ana), call("deck", "numbers"), call("remove_deck", ana, "pets")

    def seating(self):
        call, ana = self.call, self.ana
        call("lobby")
        code = call("quick_play", ana, "pairs")["id"]
        call("add_bot", ana, code), call("remove_bot", ana, code, 1)
        call("add_guest", ana, code, "Mia"), call("remove_guest", ana, code, 1)
        call("watch", self.ben, code), call("stop_waiting", ana, code)
        call("say", ana, code, "hello"), call("say", ana, None, "hello")
        self.hall.host_runs("announce", text="Pizza at eight")
        call("poll", self.ben, code), call("lobby", ana), call("cancel", ana, code)

    def memory_games(self):
        call, ana, ben = self.call, self.ana, self.ben
        code, memory = self.start("pairs", {"pairs": 2, "reveal_ms": 0}), PerfectMemory()
        while (update := call("poll", ana, code))["table"]["status"] == "playing":
            memory.note(
                call("move", ana, code, flip(memory.choose(update["view"]["cards"])))["events"]
            )
        for others in ([], [ben]):
            code = self.start("wordmatch", {"pairs": 1}, *others)
            call("move", ana, code, flip(0)), call("move", ana, code, flip(1))
        self.finished = code
        call("say", ana, code, "good game")
        for method in ("poll", "history", "replay", "record", "table_time", "rematch"):
            call(method, ana, code)
        call("my_games", ana)

    def a_forgotten_word(self):
        """Of two pairs, a second miss is always of a word that has been seen."""
        call, ana = self.call, self.ana
        code = self.start("pairs", {})
        call("move", ana, code, flip(0)), call("move", ana, code, flip(1))
        call("cancel", ana, code)  # For a forfeit, which the loop below leaves only by chance.
        while True:
            code = self.start("wordmatch", {"pairs": 2, "reveal_ms": 0, "max_attempts": 2})
            call("move", ana, code, flip(0))
            if call("move", ana, code, flip(1))["view"]["scores"] == [0]:
                break
            call("cancel", ana, code)
        call("move", ana, code, flip(2)), call("move", ana, code, flip(3))
        self.ask("wordmatch", code, {"type": "words"})
        call("progress", ana)

    def questions(self):
        call, ana, ben = self.call, self.ana, self.ben
        code = self.start("scrabble", {"opening_word": "rate", "check_words": False}, ben)
        letter = call("poll", ana, code)["view"]["rack"][0]
        for row in (0, 11):
            play = {"type": "play", "tiles": [{"row": row, "col": 9, "letter": letter}]}
            self.ask("scrabble", code, play)
        call("move", ana, code, play), call("leave", ben, code)
        self.ask("scrabble", code, {"type": "best_plays", "turn": 0})
        self.ask("scrabble", code, {"type": "position", "turn": 0})
        self.ask("scrabble", code, {"type": "ranked_plays", "turn": 0})
        self.ask("scrabble", code, {"type": "review"})

        code = self.start("scrabble", {"rules": "classic", "check_words": False}, ben)
        letters = call("poll", ana, code)["view"]["rack"].replace("?", "")[:2]
        tiles = [{"row": 7, "col": 7 + n, "letter": one} for n, one in enumerate(letters)]
        call("move", ana, code, {"type": "play", "tiles": tiles})
        for token in (ben, ana) * 3:
            call("move", token, code, _PASS)
        self.gcg = self.ask("scrabble", code, {"type": "gcg", "names": ["ana", "ben"]})

        code = self.start("formform", {})
        call("move", ana, code, {"type": "give_up"})
        self.ask("formform", code, {"type": "solution", "seat": 0})

    def a_race(self):
        call, ana = self.call, self.ana
        options = {"words": 1, "direction": "front", "correction_ms": 0}
        code = self.start("wordrace", options)
        for number in range(1, 4):
            last = call("poll", ana, code)["view"]["last"]
            text = last["answer"] if last else "?"
            call("move", ana, code, {"type": "answer", "question": number, "text": text})
        self.ask("wordrace", code, {"type": "words"})

    def a_contest(self):
        call, ana = self.call, self.ana
        rounds = [{"game": "pairs", "minutes": 5}] * 2
        code = call("create_contest", ana, "Cup", rounds)["id"]
        for token in (ana, self.ben, self.cy):
            call("join_contest", token, code)
        for _ in rounds:
            call("start_round", ana, code), call("lobby", ana, mine=True)
            call("end_round", ana, code), call("contest", self.ben, code)
        call("leave_contest", ana, code), call("contests", ana), call("contest_csv", ana, code)

    def absences(self):
        call, ana = self.call, self.ana
        others = {name: call("join", name)["token"] for name in ("dee", "eve")}
        code = self.start("pairs", {}, *others.values(), turn_seconds=60)
        for name in others:  # The one way to be absent without a wait.
            self.hall.host_runs("ban", name=name)
        call("go_on_without", ana, code, 1), call("add_bot", ana, code, seat=2)
        call("poll", self.ben, code), call("leave", ana, code)

    def leaderboards(self):
        call = self.call
        for game in ("pairs", "wordmatch"):
            call("high_scores", game), call("rankings", game), call("board_sizes", game)
            call("standing", "ana", game), call("standing", "cy", game)
        call("profile", "ana"), call("user_scores", "ana"), call("average_attempts")

    def routes(self):
        def request(method, route, path="", **how):
            status, reply = fetch(self.hall.url + route + path, method, **how)
            return self.keep(f"{method} {route} {status}", reply)

        key = self.hall.key
        code = request("POST", "/admin/new", "?game=pairs", key=key)["id"]
        self.call("sit", self.ana, code)
        request("POST", "/admin/start", f"/{code}", key=key)
        request("POST", "/admin/load", f"/{code}", key=key)
        request("POST", "/admin/new"), request("POST", "/api/poll"), request("GET", "/healthz")
        metrics = fetch(f"{self.hall.url}/metrics", key=key)[1]
        names = re.findall(r"^# TYPE (gamenight_\w+)", metrics, re.MULTILINE)
        self.keep("GET /metrics 200", dict.fromkeys(names, 0.0))
        try:
            self.proxy.poll("no token", code)
        except ValueError as refusal:
            told = {key: value for key, value in vars(refusal).items() if not key.startswith("_")}
            self.keep("ValueError", told)

    def prints(self, command, *arguments):
        done = run(*command.split(), *arguments, "--json")
        assert done.returncode == 0, done.stderr
        return self.keep(f"`gamenight {command} --json`", json.loads(done.stdout))

    def commands(self):
        prints, folder = self.prints, self.hall.data.parent
        server = ["--server", self.hall.address]
        (deck := folder / "pets.csv").write_bytes(_DECK_FILE)
        (gcg := folder / "game.gcg").write_text(self.gcg, "utf-8")
        record = self.proxy.record(self.ana, self.finished)
        (recorded := folder / "game.json").write_text(json.dumps(record), "utf-8")
        for command in ("status", "tables", "players", "new"):
            prints(f"admin {command}", "--data", self.hall.data)
        prints("lobby", *server), prints("scores", "wordmatch", *server)
        prints("deck list", *server), prints("deck show", deck)
        prints("gcg check", gcg), prints("replay", recorded)

    def a_class(self):
        hall, data = self.hall, ["--data", self.hall.data]
        (names := hall.data.parent / "7b.txt").write_text("Pia\n")
        [pia] = self.prints("admin class add", "7b", names, *data)
        hall.host_runs("assign", class_name="7b", deck="german", due="2027-01-31")
        self.call("assignments", self.call("join_as_pupil", *pia.values())["token"])
        self.prints("admin class report", "7b", "--deck", "german", *data)

    def accounts(self):
        call, ana = self.call, self.ana
        call("account", ana), call("export_data", ana), call("sign_in_code", ana)
        call("set_password", ana, "sesame"), call("set_email", ana, "ana@example.org")
        call("account", ana), call("export_data", ana)
        call("sign_out", ana), call("delete_account", self.cy, "cy")
