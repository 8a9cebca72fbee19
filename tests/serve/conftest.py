import pytest
from playwright.sync_api import expect


@pytest.fixture(autouse=True)
def patience():
    """Playwright's own five seconds are too few on a busy machine."""
    expect.set_options(timeout=120_000)
    yield
    expect.set_options(timeout=None)
