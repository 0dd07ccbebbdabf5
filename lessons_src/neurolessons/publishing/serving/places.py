"""What a server must watch besides the sources' folders, to hear of all that a build read."""

import os
from collections.abc import Iterable
from functools import cache

from neurolessons.paths import is_dropping, locate

SOURCES = ("docs", "lessons_src")


def beyond_sources(facts: Iterable[str]) -> set[str]:
    """Files that lie elsewhere, are hidden or are reached by a link, and those links."""

    @cache
    def links_to(path: str) -> list[str]:
        parent, name = os.path.split(path)
        if parent == path:
            return []
        is_link = os.path.islink(path)  # noqa: PTH114
        return links_to(parent) + ([f"{os.path.realpath(parent)}/{name}"] if is_link else [])

    places: set[str] = set()
    for kind, _, name in (fact.partition(":") for fact in facts):
        if kind in ("file", "listing"):
            parts, links = name.split("/"), links_to(path := str(locate(name)))
            if links or parts[0] not in SOURCES or any(map(is_dropping, parts)):
                places.update(links, [os.path.realpath(path)])
    return places
