"""Phones' photos and sounds, made small and bare."""

import io
import struct
import sys
import zlib
from pathlib import Path

import pytest
import soundfile
from PIL import Image, ImageOps, PngImagePlugin

from gamenight.media import encoding
from gamenight.media.encoding import encoded
from gamenight.media.files import MediaFiles
from tests.support.local_hall import refused
from tests.support.media import photo, tone


def opened(content):
    small, ending = encoded(content)
    assert ending == "webp"
    return Image.open(io.BytesIO(small))


def is_near(pixel, wanted):
    return all(abs(one - other) < 25 for one, other in zip(pixel, wanted, strict=False))


def png_that_claims(width, height):
    content = bytearray(photo(kind="PNG"))
    content[16:24] = struct.pack(">II", width, height)
    content[29:33] = struct.pack(">I", zlib.crc32(content[12:29]))
    return bytes(content)


def test_a_phones_photo_is_turned_upright_made_small_and_loses_where_it_was_taken():
    picture, exif = Image.new("RGB", (4000, 3000), "red"), Image.Exif()
    picture.paste("blue", (2000, 0, 4000, 3000))
    exif[0x0112], exif[0x010F] = 6, "Secret Phone"
    exif.get_ifd(0x8825).update({1: "N", 2: (52.0, 31.0, 12.0)})
    extras = {"comment": "Secret street", "xmp": b"<x>Secret</x>", "icc_profile": b"Secret" * 40}
    picture.save(file := io.BytesIO(), "JPEG", exif=exif, **extras)
    content = file.getvalue() + b"<script>Secret</script>"
    small = opened(content)
    assert small.size == (360, 480) and not small.getexif()
    assert not small.info.keys() & {"exif", "xmp", "icc_profile"}
    assert is_near(small.getpixel((180, 50)), (255, 0, 0))
    assert is_near(small.getpixel((180, 430)), (0, 0, 255))
    assert b"Secret" in content and b"Secret" not in encoded(content)[0]


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        *[("JPEG", "CMYK"), ("PNG", "P"), ("GIF", "P"), ("WEBP", "RGB"), ("BMP", "RGB")],
        *[("TIFF", "RGB"), ("AVIF", "RGB")],
    ],
)
def test_every_usual_kind_keeps_its_colour(kind, mode):
    Image.new("RGB", (50, 40), "red").convert(mode).save(file := io.BytesIO(), kind)
    small = opened(file.getvalue())
    assert small.size == (50, 40) and is_near(small.convert("RGB").getpixel((9, 9)), (255, 0, 0))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_each_way_of_holding_a_camera_comes_out_upright(kind, orientation):
    picture, exif = Image.new("RGB", (64, 32), "blue"), Image.Exif()
    picture.paste("red", (0, 0, 32, 16))
    exif[0x0112] = orientation
    picture.save(file := io.BytesIO(), kind, exif=exif)
    small, wanted = opened(file.getvalue()), ImageOps.exif_transpose(Image.open(file))
    corners = [(x, y) for x in (3, wanted.width - 4) for y in (3, wanted.height - 4)]
    assert small.size == wanted.size
    assert all(is_near(small.getpixel(it), wanted.getpixel(it)) for it in corners)


def test_an_iphones_kind_of_file_is_turned_once():
    """Pillow can't write one. It is 64 by 32, red on the left, and held as for a portrait."""
    small = opened(Path(__file__).with_name("turned.heic").read_bytes())
    assert small.size == (32, 64) and is_near(small.getpixel((9, 9)), (255, 0, 0))


def test_transparency_and_deep_greys_are_kept():
    picture, note = Image.new("RGBA", (900, 900)), PngImagePlugin.PngInfo()
    picture.paste("green", (450, 0, 900, 900))
    note.add_text("Author", "Secret")
    picture.save(file := io.BytesIO(), "PNG", pnginfo=note)
    small = opened(file.getvalue())
    assert [small.getpixel((x, 9))[3] for x in (9, 470)] == [0, 255]
    assert is_near(opened(photo(32768, kind="PNG", mode="I;16")).getpixel((9, 9)), (128,) * 3)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b'<svg xmlns="http://www.w3.org/2000/svg"><script>f()</script></svg>', "media_unreadable"),
        (b"<!doctype html><script>f()</script>", "media_unreadable"),
        (b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n", "media_unreadable"),
        (b"ID3\4\0\0\0\0\0\0<html>", "media_unreadable"),
        (b"", "media_unreadable"),
        (photo(size=(900, 900))[:700], "media_unreadable"),
        (tone(seconds=0), "media_unreadable"),
        (png_that_claims(7100, 7100), "too_many_pixels"),
        (png_that_claims(10**6, 10**6), "too_many_pixels"),
        (bytes((30 << 20) + 1), "media_too_large"),
        (tone(seconds=30.1, rate=8000), "sound_too_long"),
    ],
    ids=lambda it: it if isinstance(it, str) else repr(it[:12]),
)
def test_what_is_no_picture_or_sound_or_past_a_limit_is_refused(content, reason):
    with pytest.raises(ValueError) as caught:
        encoded(content)
    assert caught.value.reason == reason


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap.")
def test_decoding_is_under_a_cap_on_memory_which_is_then_lifted(monkeypatch):
    large = photo(1, (7000, 7000), "PNG", "1")
    monkeypatch.setattr(encoding, "_MEMORY_MB", 100)
    with refused("limit", reason="too_many_pixels", megapixels=50):
        encoded(large)
    assert len(bytes(300 << 20)) and opened(photo()).size == (64, 48)


@pytest.mark.parametrize(
    ("kind", "rate"), [("WAV", 96000), ("OGG", 44100), ("FLAC", 22050), ("MP3", 48000)]
)
def test_a_sound_becomes_an_mp3_of_the_same_pitch_with_no_tags(kind, rate):
    samples, _ = soundfile.read(io.BytesIO(tone(500, 1, rate)))
    with soundfile.SoundFile(file := io.BytesIO(), "w", rate, 1, format=kind) as sound:
        sound.artist = "Secret"
        sound.write(samples)
    small, ending = encoded(file.getvalue())
    heard, new_rate = soundfile.read(io.BytesIO(small))
    assert ending == "mp3" and b"Secret" in file.getvalue() and b"Secret" not in small
    rises = ((heard[:-1] < 0) & (heard[1:] >= 0))[new_rate // 4 : 3 * new_rate // 4].sum()
    assert abs(2 * rises - 500) < 6


def test_a_file_is_stored_once_under_a_name_that_only_its_hall_can_work_out(tmp_path):
    one, other = (MediaFiles(tmp_path / name) for name in ("one", "other"))
    paths = [one.add(photo(**how)) for how in ({}, {"comment": "again"}, {"colour": "blue"})]
    assert paths[0] == paths[1] != paths[2] and len(one.sizes_and_times()) == 2
    assert other.add(photo()) != paths[0]
    assert not any(map(one.has, ["/media/key", "/media/../media/key", paths[0] + "\n"]))
