"""An Anki package with pictures and sounds."""

import json

from tests.support.deck_files import members_of, package, zipped
from tests.support.media import photo, tone


def animals():
    """The dog's back is only a picture, and the mouse has neither picture nor sound."""
    notes = [
        ["Hund [sound:dog.wav]", '<img src="dog.jpg">'],
        ["Katze", 'cat <img src="cat.jpg">'],
        ["Maus", "mouse"],
    ]
    files = {"dog.wav": tone(), "dog.jpg": photo("brown"), "cat.jpg": photo("orange")}
    numbered = {str(number): content for number, content in enumerate(files.values())}
    listing = {"media": json.dumps(dict(enumerate(files)))}
    return zipped(members_of(package(notes, "anki21")) | numbered | listing)
