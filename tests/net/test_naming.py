import Pyro5.api
import Pyro5.errors
import pytest

from gamenight.client import Unreachable, connect, find_halls
from gamenight.net.addresses import Address
from tests.support.processes import eventually, free_port, one_clear_line, run

either_name_server = pytest.mark.parametrize("stock", [False, True], ids=["ours", "stock"])


def names_at(address):
    return Pyro5.api.Proxy(f"PYRO:Pyro.NameServer@{address}")


def registered(address):
    try:
        with names_at(address) as names:
            return names.list(prefix="gamenight.")
    except Pyro5.errors.CommunicationError:
        return {}


@either_name_server
def test_a_hall_plays_on_without_its_name_server_and_registers_again(launch, stock):
    names = launch.name_server(stock)
    hall = launch.hall("--ns", names.address)
    expected = {"gamenight.hall": f"PYRO:hall@{hall.address}"}
    assert registered(names.address) == expected
    names.kill()
    eventually(lambda: "is away" in "".join(hall.lines))
    assert hall.proxy().join("ana")["name"] == "ana"
    names.start()
    eventually(lambda: registered(names.address) == expected, seconds=15)
    assert hall.stop() == 0
    assert registered(names.address) == {}


@either_name_server
def test_halls_share_a_name_server_and_a_name_is_free_only_when_its_hall_is_dead(launch, stock):
    names = launch.name_server(stock)
    first = launch.hall(ns_port=names.port)
    launch.hall("--hall-name", "attic", "--ns", names.address)
    assert [hall.name for hall in find_halls(names.address)] == ["attic", "hall"]
    with pytest.raises(Unreachable, match="several halls: attic at"):
        connect(ns=names.address)
    assert connect(ns=names.address, hall_name="hall").address == first.address

    where = ["--host", "127.0.0.1", "--port", 0, "--data", launch.new_folder()]
    assert "--hall-name" in one_clear_line(run("serve", *where, "--ns", names.address))
    first.kill()
    assert [hall.name for hall in find_halls(names.address)] == ["attic"]
    second = launch.hall("--ns", names.address)
    assert registered(names.address)["gamenight.hall"] == f"PYRO:hall@{second.address}"


def test_when_the_hall_that_ran_the_name_server_ends_another_takes_over(launch):
    first = launch.hall(ns_port=(port := free_port()))
    second = launch.hall("--hall-name", "attic", ns_port=port)
    assert len(registered(first.name_server)) == 2
    first.stop()
    expected = {"gamenight.attic": f"PYRO:hall@{second.address}"}
    eventually(lambda: registered(first.name_server) == expected, seconds=15)


def test_our_name_server_serves_stock_clients_but_guards_a_live_name(launch):
    hall = launch.hall()
    names = Pyro5.api.locate_ns(*Address.parse(hall.name_server))
    uri = Pyro5.api.URI("PYRO:printer@127.0.0.1:631")
    names.register("office.printer", uri, metadata={"colour"})
    assert names.lookup("office.printer") == uri
    assert list(names.yplookup(meta_all={"colour"})) == ["office.printer"]
    assert (names.count(), names.remove("office.printer"), names.remove("nothing")) == (3, 1, 0)
    for attempt in (
        lambda: names.lookup("office.printer"),
        lambda: names.register("gamenight.hall", uri),
        lambda: names.register("Pyro.NameServer", uri),
        lambda: names.remove(prefix="gamenight."),
        lambda: names.register("x", "not a uri"),
    ):
        with pytest.raises(Pyro5.errors.NamingError):
            attempt()
    assert names.lookup("gamenight.hall").port == hall.port


def test_a_client_follows_its_hall_to_a_new_port(launch):
    names = launch.name_server()
    process = launch.hall("--ns", names.address)
    ana = connect(ns=names.address).join("ana")
    table = ana.create_table("pairs")
    process.kill()
    process.start()
    assert ana.ready(table.id).status == "playing"


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("pi.local", ("pi.local", 9777)),
        (" 10.0.0.2:80 ", ("10.0.0.2", 80)),
        ("[::1]:9", ("::1", 9)),
        ("PYRO:hall@10.0.0.2:9778", ("10.0.0.2", 9778)),
    ],
)
def test_an_address_is_read_as_people_write_it(text, address):
    assert Address.parse(text) == address
