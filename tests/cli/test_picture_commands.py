"""`gamenight pictures`, and what a real hall then serves."""

import io
import json
import shlex
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from click.testing import CliRunner
from PIL import Image

from gamenight.cli import main
from gamenight.client import connect
from gamenight.client.saved import SavedSignIns
from gamenight.media import picture_sets_in
from tests.support.deck_files import package, zipped
from tests.support.media import photo, tone
from tests.support.memory import flip

PHOTOS = {
    "IMG_0001.JPG": photo("red", (1600, 1200)),
    "trip/Gran.png": photo("blue", kind="PNG"),
    "trip/copy of it.jpeg": photo("red", (1600, 1200)),
    "named wrongly.jpg": photo("green", kind="GIF"),
    "Back.webp": photo("black", kind="WEBP"),
    "logo.svg": b"<svg/>",
    "song.wav": tone(),
    "IMG_0001.MOV": b"a film",
    "__MACOSX/._IMG_0001.JPG": b"\0\5\x16",
    ".DS_Store": b"\0",
}


@pytest.fixture
def typed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line, data="data", fails=False):
        result = CliRunner().invoke(
            main, [*shlex.split(line), "--data", str(data)], catch_exceptions=False
        )
        assert (result.exit_code != 0) == fails, result.output
        return result.output

    return run


def test_a_folder_and_its_zip_make_the_same_set_which_is_stored_once(typed, tmp_path):
    for name, content in PHOTOS.items():
        (file := tmp_path / "Holiday" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    (tmp_path / "photos.zip").write_bytes(zipped(PHOTOS))
    said = typed("pictures add Holiday")
    assert "Added Holiday, with 3 pictures and a back" in said
    assert [line.split()[2] for line in said.splitlines()[:-1]] == ["logo.svg.", "song.wav."]
    typed("pictures add photos.zip --name zipped")
    sets = picture_sets_in(tmp_path / "data")
    assert sets["Holiday"].files == sets["zipped"].files
    assert sets["zipped"].pictures == ["1", "named wrongl", "Gran"]
    assert len(list((tmp_path / "data/media").glob("*.webp"))) == 4
    assert "--replace" in typed("pictures add photos.zip --name HOLIDAY", fails=True)
    assert "with 2 pictures" in typed("pictures add Holiday/trip --name holiday --replace")

    typed("pictures export zipped out.zip"), typed("pictures add out.zip", "other")
    there = picture_sets_in(tmp_path / "other")["out"]
    assert there.pictures == sets["zipped"].pictures and there.back_file
    typed("pictures remove zipped")
    assert {"name": "Holiday", "pictures": 2} in json.loads(typed("pictures list --json"))
    assert "zipped" not in typed("pictures list")


def test_what_cannot_be_a_set_is_refused_before_any_work(typed, tmp_path):
    (tmp_path / "one.jpg").write_bytes(photo())
    (tmp_path / "few.zip").write_bytes(zipped({"a.jpg": photo(), "b.jpg": photo()}))
    (tmp_path / "many.zip").write_bytes(zipped({f"{n}.jpg": b"" for n in range(201)}))
    (tmp_path / "bomb.zip").write_bytes(zipped({"a.jpg": bytes(40 << 20)}))
    for line, saying in [
        ("one.jpg", "neither a folder nor a zip"),
        ("nowhere", "neither a folder nor a zip"),
        ("many.zip", "can have 200 pictures"),
        ("few.zip --name ../up", "would do for a file's"),
        ("few.zip --back many.zip", "can't be the back"),
        ("few.zip", "two different pictures"),
        ("bomb.zip", "over 30 MB"),
    ]:
        assert saying in typed(f"pictures add {line}", fails=True)
    assert "comes with Gamenight" in typed("pictures remove food", fails=True)


def test_a_running_hall_deals_them_and_serves_only_what_it_has_encoded(typed, tmp_path, launch):
    process = launch.hall(http=True)
    (tmp_path / "photos.zip").write_bytes(zipped(PHOTOS))
    notes = [["Hund[sound:a.wav]", '<img src="a.jpg">']]
    (tmp_path / "pets.apkg").write_bytes(package(notes, media={"a.wav": tone(), "a.jpg": photo()}))
    typed("pictures add photos.zip --name family", process.data)
    assert "2 pictures and sounds" in typed("deck add pets.apkg", process.data)
    ana = connect(process.address).join("ana")
    ana.ready(code := ana.create_table("pairs", {"pictures": "family", "pairs": 3}).id)
    with urlopen(process.url + ana.move(code, flip(0)).view["cards"][0]["picture"]) as reply:
        assert reply.headers["Content-Type"] == "image/webp"
        assert reply.headers["X-Content-Type-Options"] == "nosniff"
        assert max(Image.open(io.BytesIO(reply.read())).size) <= 480
    [card] = ana.call("deck", name="pets")
    with urlopen(
        Request(process.url + card["front_sound"], headers={"Range": "bytes=0-1"})
    ) as reply:
        assert (reply.status, reply.headers["Content-Type"]) == (206, "audio/mpeg")
    for path in ("key", "..%2Fhost.key", "", "0" * 32 + ".webp"):
        with pytest.raises(HTTPError, match="404"):
            urlopen(f"{process.url}/media/{path}")
    SavedSignIns(connect(process.address).info().id).save(ana.name, ana.token)
    for line in ("export pets -o pets.csv", "add pets.csv --name mine"):
        CliRunner().invoke(main, ["deck", *line.split(), "--server", process.address])
    assert ana.call("deck", name="mine") == [card]
    typed("deck export pets -o pets.zip", process.data)
    assert "2 pictures and sounds" in typed("deck add pets.zip", "other")
