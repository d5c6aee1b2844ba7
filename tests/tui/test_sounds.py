import io
import struct
import wave
from itertools import pairwise

import pytest

from gamenight.games.pairs.screen import TUNES
from gamenight.tui.sounds import Speaker, wav_of


def test_a_note_has_its_pitch_and_length():
    with wave.open(io.BytesIO(wav_of([(69, 1.0)]))) as sound:
        assert sound.getnframes() == sound.getframerate()
        samples = struct.unpack(f"={sound.getnframes()}h", sound.readframes(sound.getnframes()))
    assert sum(a < 0 <= b for a, b in pairwise(samples)) == pytest.approx(440, abs=2)


@pytest.fixture
def programs(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)

    return install


def rings_the_bell():
    rung = []
    Speaker(lambda: rung.append(True)).play("match", TUNES["match"]).join()
    return bool(rung)


def test_the_first_player_that_works_gets_the_file(programs, tmp_path):
    programs("paplay", "exit 1")
    programs("aplay", f'/bin/cp "$2" {tmp_path}/played')
    assert not rings_the_bell()
    assert (tmp_path / "played").read_bytes() == wav_of(TUNES["match"])


def test_with_no_player_that_works_the_bell_rings(programs):
    assert rings_the_bell()
    programs("aplay", "exit 1")
    assert rings_the_bell()


def test_muted_nothing_sounds():
    speaker = Speaker(bell=pytest.fail)
    speaker.toggle()
    assert speaker.play("match", TUNES["match"]) is None
