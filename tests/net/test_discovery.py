"""Finding halls across machines, which here are network namespaces with no route out and no DNS.

upstairs 10.77.1.2 --- 10.77.1.1 hub 10.77.2.1 --- 10.77.2.2 downstairs
"""

import json
import subprocess
import sys
import uuid

import pytest

from tests.support.processes import GAMENIGHT, eventually, one_clear_line, require, run

STOCK_CLIENT = (
    "import Pyro5.api as p; p.config.BROADCAST_ADDRS = ['10.77.{}.255'];"
    "h = p.Proxy('PYRONAME:gamenight.hall'); h._pyroBind();"
    "print(h._pyroUri.host, h.info()['name'])"
)


def ip(*arguments):
    subprocess.run(["ip", *arguments], check=True, capture_output=True)


class Lan:
    def __init__(self, launch):
        self._launch, self._prefix, self.made = launch, uuid.uuid4().hex[:8], []

    def build(self):
        for machine in ("hub", "upstairs", "downstairs"):
            ip("netns", "add", self._prefix + machine)
            self.made.append(self._prefix + machine)
            ip("-n", self.made[-1], "link", "set", "lo", "up")
        hub = self.made[0]
        for subnet, room in enumerate(self.made[1:], 1):
            ip(
                "-n",
                hub,
                "link",
                "add",
                f"to{subnet}",
                "type",
                "veth",
                "peer",
                "lan",
                "netns",
                room,
            )
            for machine, device, host in [(hub, f"to{subnet}", 1), (room, "lan", 2)]:
                address = f"10.77.{subnet}.{host}/24"
                ip("-n", machine, "addr", "add", address, "brd", "+", "dev", device)
                ip("-n", machine, "link", "set", device, "up")

    def on(self, machine):
        return ["ip", "netns", "exec", self._prefix + machine]

    def hall(self, machine, *arguments):
        command = [*self.on(machine), *GAMENIGHT, "serve", "--data", self._launch.new_folder()]
        return self._launch.launch([*command, *arguments], self._launch.HALL)

    def python(self, machine, script):
        command = [*self.on(machine), sys.executable, "-c", script]
        return subprocess.check_output(command, text=True, timeout=60).strip()

    def found_from(self, machine):
        script = "import gamenight.client as c;"
        script += "print(*(f'{h.name}@{h.address}' for h in c.find_halls()))"
        return self.python(machine, script).split()


@pytest.fixture
def lan(launch):
    network = Lan(launch)
    try:
        try:
            network.build()
        except (OSError, subprocess.CalledProcessError):
            require(False, "Linux, iproute2 and root, for network namespaces")
        yield network
    finally:
        for name in network.made:
            ip("netns", "delete", name)


def test_a_hall_with_no_options_is_found_from_both_of_its_subnets(lan):
    assert lan.hall("hub").host.startswith("10.77.")
    assert lan.found_from("upstairs") == ["hall@10.77.1.1:9777"]
    assert lan.found_from("downstairs") == ["hall@10.77.2.1:9777"]
    assert len(lan.found_from("hub")) == 1
    assert lan.python("downstairs", STOCK_CLIENT.format(2)) == "10.77.2.1 hall"
    assert json.loads(run("lobby", "--json", prefix=lan.on("upstairs")).stdout)["tables"] == []


@pytest.mark.parametrize("stock", [False, True], ids=["ours", "stock"])
def test_halls_register_reachable_addresses_with_a_separate_name_server(lan, launch, stock):
    program = (
        ["-m", "Pyro5.nameserver", "-n", "10.77.1.1"]
        if stock
        else ["-m", "gamenight", "nameserver"]
    )
    launch.launch([*lan.on("hub"), sys.executable, "-u", *program], launch.NAME_SERVER)
    lan.hall("hub")
    lan.hall("upstairs", "--ns", "10.77.1.1", "--hall-name", "attic")
    assert lan.found_from("upstairs") == ["attic@10.77.1.2:9777", "hall@10.77.1.1:9777"]


def test_with_several_halls_the_client_offers_a_choice(lan, terminal):
    lan.hall("upstairs", "--hall-name", "attic")
    lan.hall("downstairs", "--hall-name", "cellar")
    screen = terminal("play", program=[*lan.on("hub"), *GAMENIGHT])
    screen.shows(r"attic  10\.77\.1\.2:9777[^$]*cellar  10\.77\.2\.2:9777")
    screen.press("Down", "Enter")
    screen.shows("What is your name")
    screen.press("ana", "Enter")
    screen.shows("ana in cellar")
    assert "ana" in run("lobby", prefix=lan.on("downstairs")).stdout


def test_a_hall_on_loopback_is_not_on_the_lan_and_the_client_says_what_to_try(lan):
    lan.hall("hub", "--host", "127.0.0.1")
    listening = subprocess.check_output([*lan.on("hub"), "ss", "-Hltun"], text=True).splitlines()
    assert sorted(line.split()[4] for line in listening) == [
        f"127.0.0.1:{port}" for port in (8777, 9090, 9777)
    ]
    line = one_clear_line(run("play", prefix=lan.on("upstairs")))
    assert all(advice in line for advice in ("No hall was found", "gamenight host", "--server"))
    assert lan.found_from("hub") == ["hall@127.0.0.1:9777"]


def test_a_pulled_cable_shows_on_both_sides_and_mends(lan, terminal):
    lan.hall("hub")
    screen = terminal("play", "--name", "ana", program=[*lan.on("upstairs"), *GAMENIGHT])
    screen.shows("1 online")

    def online():
        lobby = run("lobby", "--json", "--server", "127.0.0.1", prefix=lan.on("hub"))
        return json.loads(lobby.stdout)["players"][0]["online"]

    subprocess.run([*lan.on("upstairs"), "ip", "link", "set", "lan", "down"], check=True)
    eventually(lambda: not online(), seconds=11)
    screen.shows("Connection lost")
    subprocess.run([*lan.on("upstairs"), "ip", "link", "set", "lan", "up"], check=True)
    screen.shows("ana in hall")
    eventually(online)
