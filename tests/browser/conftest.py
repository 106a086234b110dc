import pytest
from harness.browser import chromium, chromium_path, server


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One worker takes them all, so that one browser and one server are started."""
    for item in items:
        if "browser" in item.fixturenames or "address" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("browser"))


@pytest.fixture(scope="session")
def browser():
    if not chromium_path():
        pytest.skip("chromium is not installed")
    with chromium() as started:
        yield started


@pytest.fixture(scope="session")
def address():
    with server() as started:
        yield started


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1200, "height": 900}, has_touch=True) as context:
        opened, errors = context.new_page(), []
        opened.on("console", lambda message: errors.extend([message.text] * (message.type == "error")))
        opened.on("pageerror", lambda error: errors.append(str(error)))
        yield opened
    assert not errors
