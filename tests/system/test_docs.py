"""The manual's links lead somewhere, as the code moves under them."""

import re

import pytest

from project import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_and_paths_exist(page):
    prose = re.sub(r"(?s)```.*?```", "", page.read_text())
    links = [link for link in re.findall(r"\]\(([^) ]+)\)", prose) if "://" not in link]
    paths = re.findall(r"`((?:boot|cabinet|drivers|games|kernel|mk|shell|tests|tools)/[a-z0-9_/.]*)`", prose)
    assert [link for link in links if not leads_somewhere(page, link)] == []
    assert [path for path in paths if not (ROOT / path).exists()] == []
