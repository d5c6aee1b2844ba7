"""Makes a small new file of a picture or a sound, with nothing of the old one but its content.

It is slow, and reads what strangers send, so a hall has it done in a worker.
"""

import io
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from gamenight.engine import Refusal
from gamenight.media.model import LONGEST_SECONDS, MOST_MB, MOST_MEGAPIXELS, MOST_MEGAPIXELS_OF_JPEG

if TYPE_CHECKING:
    from PIL.Image import Image

_LONGEST_SIDE, _QUALITY = 480, 80
_MEMORY_MB = 900
# Not `exif_transpose`, which also writes the EXIF again, and fails on some cameras' own.
_ORIENTATION = 0x0112
_TURNS = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}
_PICTURES = ["JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF"]
_SOUNDS = ("MP3", "WAV", "WAVEX", "OGG", "FLAC")
_RATES_OF_MP3 = (8000, 11025, 12000, 16000, 22050, 24000, 32000, 44100, 48000)
_HIGHEST_RATE, _MOST_CHANNELS = 192_000, 2


def encoded(content: bytes) -> tuple[bytes, str]:
    """The new file and its ending. The kind is told by the content, whatever the name was."""
    check_size(len(content))
    try:
        with _memory_cap():
            if (picture := _opened(content)) is not None:
                return _as_webp(picture), "webp"
        return _as_mp3(content), "mp3"
    except Refusal:
        raise
    except MemoryError:
        raise _too_many_pixels() from None
    except Exception:  # Each decoder has errors of its own for a damaged file.
        raise _unreadable() from None


def check_size(size: int) -> None:
    if size > MOST_MB << 20:
        message = f"That file is over {MOST_MB} MB."
        raise Refusal("limit", message, "media_too_large", most_mb=MOST_MB)


def _opened(content: bytes) -> "Image | None":
    """Only its header has been read."""
    from PIL import Image, UnidentifiedImageError

    kinds = list(_PICTURES)
    with suppress(ImportError):  # It has no build for Windows on Arm.
        import pi_heif

        pi_heif.register_heif_opener()
        kinds.append("HEIF")
    Image.MAX_IMAGE_PIXELS = None  # Ours is checked before anything is decoded.
    Image.init()
    try:
        with warnings.catch_warnings(action="ignore"):
            return Image.open(io.BytesIO(content), formats=[it for it in kinds if it in Image.OPEN])
    except UnidentifiedImageError:
        return None


def _as_webp(picture: "Image") -> bytes:
    from PIL import Image

    is_jpeg = picture.format in ("JPEG", "MPO")  # It can be decoded at an eighth of its size.
    most = MOST_MEGAPIXELS_OF_JPEG if is_jpeg else MOST_MEGAPIXELS
    if picture.width * picture.height > most * 10**6:
        raise _too_many_pixels()
    picture.draft(None, (_LONGEST_SIDE, _LONGEST_SIDE))
    picture.load()  # Some formats are turned as they are loaded, and then say so no longer.
    turn = None
    with (
        warnings.catch_warnings(action="ignore"),
        suppress(Exception),
    ):  # Damaged EXIF turns nothing.
        turn = Image.Transpose[_TURNS[picture.getexif()[_ORIENTATION]]]
    if picture.mode.startswith("I;16"):
        picture = picture.convert("I").point(lambda value: value / 257)
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    picture = picture if picture.mode == mode else picture.convert(mode)
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.LANCZOS)
    # From the pixels alone, so that no metadata can come along.
    bare = Image.frombytes(mode, picture.size, picture.tobytes())
    bare = bare if turn is None else bare.transpose(turn)
    bare.save(file := io.BytesIO(), "WEBP", quality=_QUALITY)
    return file.getvalue()


def _as_mp3(content: bytes) -> bytes:
    """Which every phone plays, as it does not Ogg."""
    import numpy
    import soundfile

    with soundfile.SoundFile(io.BytesIO(content)) as sound:
        rate = sound.samplerate
        if sound.format not in _SOUNDS or rate > _HIGHEST_RATE or sound.channels > _MOST_CHANNELS:
            raise _unreadable()
        samples = sound.read(rate * LONGEST_SECONDS + 1, "float32", always_2d=True).mean(axis=1)
    if len(samples) > rate * LONGEST_SECONDS:
        message = f"That sound is over {LONGEST_SECONDS} seconds long."
        raise Refusal("limit", message, "sound_too_long", seconds=LONGEST_SECONDS)
    if not len(samples):
        raise _unreadable()
    if (new_rate := min(_RATES_OF_MP3, key=lambda it: abs(it - rate))) != rate:
        times = numpy.arange(0, len(samples), rate / new_rate)
        samples = numpy.interp(times, numpy.arange(len(samples)), samples)
    samples = numpy.nan_to_num(samples).clip(-1, 1)  # The encoder aborts on anything else.
    soundfile.write(file := io.BytesIO(), samples, new_rate, format="MP3", compression_level=0.6)
    return file.getvalue()


@contextmanager
def _memory_cap() -> Iterator[None]:
    """Only Linux enforces one. Elsewhere the limit on pixels has to do."""
    if sys.platform != "linux":
        yield
        return
    import resource

    before = resource.getrlimit(resource.RLIMIT_DATA)
    used = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
    with suppress(ValueError):  # The system's own limit is lower.
        resource.setrlimit(resource.RLIMIT_DATA, (used + (_MEMORY_MB << 20), before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, before)


def _too_many_pixels() -> Refusal:
    message = f"That picture is too large. Save it with under {MOST_MEGAPIXELS} megapixels."
    return Refusal("limit", message, "too_many_pixels", megapixels=MOST_MEGAPIXELS)


def _unreadable() -> Refusal:
    message = (
        "That file is damaged, or is no picture or sound. "
        "Use JPEG, PNG, HEIC, WebP or GIF; or MP3, WAV, Ogg or FLAC."
    )
    return Refusal("invalid", message, "media_unreadable")
