"""Photos and sounds as phones make them, and ways of giving them to a hall."""

import io
import math
import wave
from array import array
from base64 import b64encode

from PIL import Image

COLOURS = ["red", "green", "blue", "yellow", "purple", "orange", "cyan", "brown"]


def photo(colour="red", size=(64, 48), kind="JPEG", mode="RGB", **how):
    Image.new(mode, size, colour).save(file := io.BytesIO(), kind, **how)
    return file.getvalue()


def tone(pitch=440, seconds=0.2, rate=22050):
    samples = (
        int(9000 * math.sin(math.tau * pitch * n / rate)) for n in range(int(seconds * rate))
    )
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, rate, 0, "NONE", ""))
        sound.writeframes(array("h", samples).tobytes())
    return file.getvalue()


async def sent(hall, token, content):
    """To a `LocalHall`. It gives the path."""
    return await hall.send_media(token, b64encode(content).decode(), len(content))


async def own_set(hall, token, name="family", colours=COLOURS[:3], **more):
    """In a `LocalHall`. It gives the paths."""
    paths = [await sent(hall, token, photo(colour)) for colour in colours]
    pictures = [{"picture": path, "face": it} for path, it in zip(paths, colours, strict=True)]
    await hall.save_pictures(token, name, pictures, **more)
    return paths


def picture_deck(me, name="colours", count=4, **more):
    """At a real hall: each front is a word with its sound, and each back only a picture."""
    cards = [
        {"front": colour, "back": "", "front_sound": me.send_media(tone(300 + 60 * number))}
        | {"back_picture": me.send_media(photo(colour))}
        for number, colour in enumerate(COLOURS[:count])
    ]
    me.upload_deck(name, cards, **more)
    return me.call("deck", name=name)
