"""Simple drawings, as a set for Pairs and as a deck, at a real hall."""

import io

from PIL import Image, ImageDraw

from tests.support.media import tone

# Each is a background, and shapes on a sheet of 100 by 100.
DRAWINGS = {
    "sun": (
        "skyblue",
        [("ellipse", (12, 12, 88, 88), "orange"), ("ellipse", (24, 24, 76, 76), "gold")],
    ),
    "tree": (
        "ivory",
        [("rectangle", (42, 55, 58, 95), "sienna"), ("ellipse", (18, 5, 82, 66), "green")],
    ),
    "house": (
        "lightgreen",
        [("rectangle", (22, 45, 78, 92), "white"), ("polygon", (8, 46, 50, 8, 92, 46), "red")],
    ),
    "fish": (
        "navy",
        [("polygon", (60, 50, 95, 25, 95, 75), "tomato"), ("ellipse", (6, 28, 72, 72), "orange")],
    ),
    "moon": (
        "black",
        [("ellipse", (15, 12, 88, 88), "yellow"), ("ellipse", (38, 5, 100, 72), "black")],
    ),
    "boat": (
        "lightblue",
        [
            ("polygon", (8, 68, 92, 68, 75, 90, 25, 90), "brown"),
            ("polygon", (45, 6, 45, 64, 85, 64), "white"),
        ],
    ),
    "back": ("purple", [("polygon", (50, 10, 90, 50, 50, 90, 10, 50), "violet")]),
}
THINGS = list(DRAWINGS)[:-1]


def drawing(name):
    background, shapes = DRAWINGS[name]
    pen = ImageDraw.Draw(image := Image.new("RGB", (400, 400), background))
    for shape, points, colour in shapes:
        getattr(pen, shape)([4 * it for it in points], fill=colour)
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def add_drawings(me):
    """The set and the deck "things". Each card is a word with its sound, and a picture alone."""
    paths = {name: me.send_media(drawing(name)) for name in DRAWINGS}
    pictures = [{"picture": paths[name], "face": name} for name in THINGS]
    me.call("save_pictures", name="things", pictures=pictures, back_picture=paths["back"])
    sounds = [me.send_media(tone(300 + 50 * n, 0.2 + n / 10)) for n in range(len(THINGS))]
    cards = [
        {"front": name, "back": "", "front_sound": sound, "back_picture": paths[name]}
        for name, sound in zip(THINGS, sounds, strict=True)
    ]
    me.upload_deck("things", cards)
    return paths
