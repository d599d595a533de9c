"""`make test` runs only the site's tests that are marked quick, and `make test-web` runs them all."""

import os
import shutil
from pathlib import Path

import pytest

from project import BUILD
from web.browser import Tab, serving, start_browser


def pytest_collection_modifyitems(items):
    if not os.environ.get("PHOSPHOR_WEB"):
        items[:] = [item for item in items if Path(__file__).parent != item.path.parent or "quick" in item.keywords]


@pytest.fixture
def downloads(tmp_path):
    return tmp_path / "downloads"


@pytest.fixture
def site(tmp_path):
    return shutil.copytree(BUILD / "web", tmp_path / "phosphor")


@pytest.fixture
def server(site):
    with serving(site) as running:
        yield running


@pytest.fixture
def new_tab(server, downloads):
    with start_browser(downloads) as browser:
        yield lambda: Tab(browser, server.address)


@pytest.fixture
def tab(new_tab):
    """On the plain display, whose colours are exact."""
    loaded = new_tab().load()
    loaded.run("display plain")
    return loaded
