"""The page in Chromium: its weight, and the time from a tap on one phone to the card on another."""

from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from bench.harness import percentile, scratch_folder
from tests.support.browser import PHONE, Visitor, start_chromium
from tests.support.processes import Launcher

MOVES = 60
# Both pages read this machine's clock. The second frame begins once the first has been painted.
_TIME_THEM = """() => {
    const now = () => performance.timeOrigin + performance.now();
    window.expectPaint = () => void (window.painted = new Promise((to) => (window.onPaint = to)));
    expectPaint();
    addEventListener("click", (event) => (tapped = performance.timeOrigin + event.timeStamp), true);
    const frame = requestAnimationFrame.bind(window);
    new MutationObserver(() => frame(() => frame(() => onPaint(now())))).observe(
        document.querySelector(".memory"), { subtree: true, attributeFilter: ["aria-label"] });
}"""
# Until the last cards have turned, and have turned back if they were a miss.
_AT_REST = """async (shown) => {
    const busy = () => document.querySelectorAll(".card.shown").length !== shown
        || document.getAnimations().some((one) => one.playState === "running");
    do await new Promise(requestAnimationFrame); while (busy());
}"""
_WEIGHT = "performance.getEntries().reduce((sum, one) => sum + (one.transferSize ?? 0), 0)"


def _latencies(players: list[Visitor]) -> list[float]:
    first, latencies = players[0].me, []
    code = first.create_table("pairs", {"pairs": 32, "reveal_ms": 0}, min_seats=2).id
    for player in players:
        player.go(f"/t/{code}")
        player.tap("I am ready")
    for player in players:
        player.page.wait_for_selector(".memory")
        player.page.evaluate(_TIME_THEM)
    for number in range(MOVES):
        update = first.poll(code)
        mover, other = (
            players[seat].page for seat in (update.view["turn"], 1 - update.view["turn"])
        )
        down = [at for at, card in enumerate(update.view["cards"]) if card["state"] == "down"]
        for page in (mover, other):
            page.evaluate(_AT_REST, len(update.view["cards"]) - len(down))
        other.evaluate("expectPaint()")
        mover.locator(".card").nth(down[number % len(down)]).tap()
        latencies.append(other.evaluate("painted") - mover.evaluate("tapped"))
    return latencies


def measure() -> dict[str, float]:
    with (
        scratch_folder() as folder,
        closing(Launcher(Path(folder))) as launcher,
        sync_playwright() as playwright,
    ):
        process, browser, players = launcher.hall(http=True), start_chromium(playwright), []
        for name in ("ana", "ben"):
            context = browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True)
            players.append(player := Visitor(context.new_page(), process))
            player.go("/")
            player.join(name)
            player.sees("No tables yet")
        weight, latencies = players[0].page.evaluate(_WEIGHT), _latencies(players)
        reader = Visitor(browser.new_page(locale="ru"), process)  # Its catalogue is the largest.
        reader.go("/")
        reader.page.locator("form button").click()
        reader.page.wait_for_selector(".shelf")
        in_russian = reader.page.evaluate(_WEIGHT)
        browser.close()
    return {
        "sent up to the lobby, KB": weight / 1000,
        "the same in Russian, KB": in_russian / 1000,
        "a tap to the other phone, p50 ms": percentile(latencies, 0.5),
        "a tap to the other phone, p95 ms": percentile(latencies, 0.95),
    }
