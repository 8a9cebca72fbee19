import gc

import pytest

from generated.web import Tab


@pytest.fixture(scope="module")
def tab(browser):
    opened = Tab(browser)
    yield opened
    opened.page.context.close()


@pytest.fixture(scope="module", autouse=True)
def fewer_collections():
    """As the command does, since laying out pages makes a great many objects."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000, 20, 20)
    yield
    gc.set_threshold(*usual)
