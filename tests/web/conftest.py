"""A real hall, and browsers that visit it."""

import pytest
from playwright.sync_api import sync_playwright

from gamenight.client import connect
from tests.support.browser import PHONE, Visitor, start_chromium
from tests.support.processes import free_port


@pytest.fixture(scope="module")
def browser():
    # For a module only: while it is open, it holds the thread's event loop.
    with sync_playwright() as playwright:
        yield (opened := start_chromium(playwright))
        opened.close()


@pytest.fixture
def process(launch):
    return launch.hall("--http-port", free_port(), port=free_port(), http=True)


@pytest.fixture
def hall(process):
    with connect(process.address) as client:
        yield client


@pytest.fixture
def visit(browser, process):
    visitors = []

    def open_page(name=None, path="/", size=PHONE, scheme="dark", motion="reduce", locale="en-US"):
        phone = size["width"] < 700
        context = browser.new_context(
            viewport=size,
            has_touch=phone,
            is_mobile=phone,
            color_scheme=scheme,
            reduced_motion=motion,
            locale=locale,
        )
        context.set_default_timeout(20_000)
        visitors.append(visitor := Visitor(context.new_page(), process))
        visitor.go(path)
        if name:
            visitor.join(name)
        return visitor

    yield open_page
    for visitor in visitors:
        visitor.page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
