"""The words of figures, widgets and the interface, from `lessons_src/locales/<topic>.yml`."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from neurolessons.errors import CourseError
from neurolessons.paths import read_source
from neurolessons.yaml_source import parse_yaml

LANGUAGES = ("uk", "ru")
LOCALES_FOLDER = "lessons_src/locales"
# A space may part thousands, and a comma may stand for the point.
SPACE = r"[ \u00a0\u202f]"
NUMBER = re.compile(rf"[−+]?\d+(?:{SPACE}\d{{3}}(?!\d))*(?:[.,]\d+)?(?:e[-−+]?\d+|{SPACE}?%)?")


class Labels(dict[str, Any]):
    """One topic in one language. An unknown key is an error that names the file."""

    def __init__(self, path: str, words: dict[str, Any]) -> None:
        super().__init__(words)
        self.path = path

    def __missing__(self, key: str) -> Any:
        raise CourseError(self.path, f"no label {key!r}")


def labels(topic: str, language: str) -> Labels:
    """
    >>> labels("common", "uk")["bait"], labels("common", "ru")["honest"]
    ('приманка', 'честное')
    """
    path = f"{LOCALES_FOLDER}/{topic}.yml"
    entries = _entries(read_source(path), path)
    return Labels(path, {key: entry[language] for key, entry in entries.items()})


@lru_cache(256)
def _entries(text: str, path: str) -> dict[str, Any]:
    entries = parse_yaml(text, path)
    if not isinstance(entries, dict):
        raise CourseError(path, "expected lines such as `key: {uk: …, ru: …}`")
    for key, entry in entries.items():
        for wanted in LANGUAGES:
            if not isinstance(entry, dict) or not entry.get(wanted):
                raise CourseError(path, f"label {key!r} has no {wanted} text")
        if stray := entry.keys() - LANGUAGES:
            cause = f"label {key!r} has a stray key {min(stray)!r}; quote text that holds a comma"
            raise CourseError(path, cause)
        check_numbers(entry, f"{path}, label {key}")
    return entries


def numbers_in(text: str) -> list[str]:
    """
    >>> numbers_in("0,5 of 11 935 is −3%")
    ['0.5', '11935', '−3%']
    """
    return [re.sub(r"\s", "", number).replace(",", ".") for number in NUMBER.findall(text)]


def check_numbers(translations: Mapping[str, Any], origin: str) -> None:
    found = [set(numbers_in(str(text))) for text in translations.values()]
    if partial := set.union(*found) - set.intersection(*found):
        raise CourseError(origin, f"the number {min(partial)} is not in every language's text")
