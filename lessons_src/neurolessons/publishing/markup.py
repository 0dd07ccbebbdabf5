"""What the writers and the readers of the site's HTML and JSON share."""

import json
import re

VOID_TAGS = {"area", "br", "col", "embed", "hr", "img", "input", "link", "source", "track", "wbr"}
NUMBERED_FIGURE = re.compile(r"(scheme|interactive)-(\d+)")  # by its anchor
PROMPT = re.compile(r"(?m)^\s*>>>")  # of an example, in a listing's code


def element_content(html: str, name: str, start: int) -> tuple[str, int]:
    """What the element whose opening tag ends at `start` holds, and where the element ends.

    >>> element_content("<i>a<i>b</i></i>c", "i", 3)
    ('a<i>b</i>', 16)
    """
    depth = 1
    for tag in re.compile(rf"<(/?){name}\b[^>]*>").finditer(html, start):
        depth += -1 if tag[1] else 1
        if depth == 0:
            return html[start : tag.start()], tag.end()
    return html[start:], len(html)


def compact_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def json_script(data: object, anchor: str) -> str:
    r"""Data for a page's scripts. No text in it can close the element.

    >>> print(json_script(["</script>"], "data"))
    <script type="application/json" id="data">["\u003c/script>"]</script>
    """
    content = compact_json(data).replace("<", "\\u003c")
    return f'<script type="application/json" id="{anchor}">{content}</script>'
