"""The page asks for patches, and what it makes of them is what the hall has."""

import json

from playwright.sync_api import expect

from tests.support.memory import flip
from tests.support.memory_page import card
from tests.support.patch_vectors import VECTORS
from tests.support.patches import is_whole

_APPLY = """async (vectors) => {
  const { patched } = await import("/static/patches.js");
  return JSON.parse(vectors).map(([old, patch]) => JSON.stringify(patched(JSON.parse(old), patch)));
}"""
_ONCE = """async ([method, named]) => {
  const reply = await (await import("/static/hall.js")).once(method, named);
  const text = JSON.stringify(reply);
  for (const part of Object.values(reply)) if (part instanceof Object) part[0] = "scribbled";
  return text;
}"""


def test_the_page_applies_patches_as_python_does_and_stays_right_across_a_restart(visit, process):
    ana = visit("ana")
    page, me = ana.page, ana.me
    # As text, since Playwright would not pass a key called `__proto__`.
    assert page.evaluate(_APPLY, json.dumps(VECTORS)) == [new for _, _, new in VECTORS]

    def shows_a_patch_of(position):
        """The card is turned elsewhere, and the page hears of it by its poll."""

        def has_it(response):
            is_poll = response.url.endswith("/api/poll") and response.ok
            return is_poll and response.request.post_data_json["since"] == seq

        seq = me.poll(code).seq
        with page.expect_response(has_it) as answer:
            face = me.move(code, flip(position)).view["cards"][position]["face"]
        expect(card(ana, position)).to_contain_text(face)
        assert answer.value.request.post_data_json["patch_from"] > 0
        assert answer.value.json()["patch"] and not is_whole(answer.value.json())

    def agrees_with_the_hall():
        for method, named in [("poll", {"table": code}), ("lobby", {"mine": True})] * 2:
            assert json.loads(page.evaluate(_ONCE, [method, named])) == me.call(method, **named)

    me.ready(code := me.create_table("wordmatch", {"reveal_ms": 0}).id)
    ana.go(f"/t/{code}")
    expect(card(ana, 0)).to_be_visible()
    shows_a_patch_of(0)
    agrees_with_the_hall()
    process.kill()
    ana.sees("Reconnecting")
    process.start()
    me.move(code, flip(1))
    expect(page.get_by_text("Reconnecting")).to_be_hidden()
    agrees_with_the_hall()
    with page.expect_response("**/api/move") as answer:
        card(ana, 2).tap()
    assert not is_whole(answer.value.json())
    expect(card(ana, 2)).to_contain_text(me.poll(code).view["cards"][2]["face"])
    agrees_with_the_hall()
