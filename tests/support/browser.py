"""Real Chromium, at a name that is no secure context, as a LAN address is none."""

import os
import re
import shutil

from playwright.sync_api import expect

from gamenight.client import connect
from tests.support import pseudo_language
from tests.support.memory import ROOT

PHONE, DESKTOP = {"width": 360, "height": 640}, {"width": 1280, "height": 800}
NASTY = "<img src=x onerror=f()>"
AXE = ROOT / "node_modules/axe-core/axe.min.js"
_FLAGS = [
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
]

expect.set_options(timeout=20_000)


def start_chromium(playwright):
    # The whole browser spends over a second on its own window for each visitor. The shell has none.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    system = next(filter(None, map(shutil.which, names)), None)
    return playwright.chromium.launch(executable_path=system, args=_FLAGS)


class Visitor:
    """Someone with a browser. `me` is the same player through the library, for setting up."""

    def __init__(self, page, process):
        self.page, self._process, self.faults = page, process, []
        self.base = process.url.replace("127.0.0.1", "hall.test")
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", self._heard)

    def _heard(self, message):
        # A refusal, or a hall that is down, is the page's to handle.
        if message.type == "error" and not re.search(
            "/api/|/admin/|/sign-ins/", message.location["url"]
        ):
            self.faults.append(f"{message.text} at {message.location['url']}")

    def go(self, path):
        self.page.goto(self.base + path)

    def join(self, name):
        self.page.get_by_label("What is your name?").fill(name)
        self.tap("Play")
        expect(self.page.get_by_label("What is your name?")).to_be_hidden()
        stored = "Object.entries(localStorage).find(([key]) => key.startsWith('sign-ins'))[1]"
        self.me = connect(self._process.address).resume(
            self.page.evaluate(f"JSON.parse({stored})[0].token")
        )

    def tap(self, name):
        """A button, a link or a choice."""
        page, named = self.page, {"name": name, "exact": True}
        kinds = [page.get_by_role(role, **named) for role in ("button", "link", "radio")]
        kinds[0].or_(kinds[1]).or_(kinds[2]).last.click()

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def table_code(self):
        """Of the table that the page is at, or on its way to."""
        self.page.wait_for_url(re.compile("/t/"))
        return self.page.url.rpartition("/")[2]

    def check_words(self, name):
        """In a longer language, everything is translated and nothing is clipped."""
        with pseudo_language.spoken_by(self.page):
            if folder := os.environ.get("SCREENSHOTS"):
                self.page.screenshot(path=f"{folder}/{name}-pseudo.png")
            faults = pseudo_language.faults(self.page)
        assert faults == [], (name, faults)

    def check(self, name):
        """Nothing serious for axe, too wide or untranslated. SCREENSHOTS names a folder."""
        page = self.page
        if not page.evaluate("Boolean(window.axe)"):
            page.evaluate(AXE.read_text("utf-8") + ";0")
        found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")[
            "violations"
        ]
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=f"{folder}/{name}.png")
        serious = [one for one in found if one["impact"] in ("serious", "critical")]
        faults = [(one["id"], [n["html"] for n in one["nodes"][:3]]) for one in serious]
        assert faults == [], (name, faults)
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
        self.check_words(name)
