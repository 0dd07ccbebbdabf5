"""Computed values in prose: `{{ module.key }}` is `values()["key"]` of that experiment."""

import marshal
import re
import traceback
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from jinja2 import (
    Environment,
    StrictUndefined,
    Template,
    TemplateError,
    Undefined,
    UndefinedError,
    nodes,
    pass_context,
)
from jinja2.runtime import Context

from neurolessons import formatting
from neurolessons.cache import store
from neurolessons.cache.present import summary
from neurolessons.errors import CourseError
from neurolessons.paths import PACKAGE_FOLDER, files_in
from neurolessons.publishing.contents import Contents
from neurolessons.publishing.jobs import Job
from neurolessons.publishing.python_names import module_of
from neurolessons.publishing.source import FENCE, INLINE_CODE, pattern

FILTERS = ("num", "signed", "operand", "percent", "scientific", "plural", "form")
LARGEST_YEAR = 9999  # whole numbers up to here print with no space, as years and numbers do
# Code is found first, so that a tag inside it is left alone.
PARTS = pattern(FENCE, INLINE_CODE, r"(?P<tag>\{\{(?!\{).*?\}\}|\{%.*?%\})")
# After these TeX takes one digit alone, unless the value is in braces.
TEX_ARGUMENT = re.compile(
    r"(\^|[A-Za-z}]_|\\(sqrt|bar|overline|underline|boxed|text[a-z]*|math[a-z]+)"
    r"|\\([dt]?frac|binom)(\{([^{}]|\{[^{}]*\}|\{\{[^{}]*\}\})*\})?)\Z"
)
TAG_START = re.compile(r"\{[{%]")
TEX_GROUP = re.compile(r"\{\{[-+−*/.,\d\s]*\}\}")  # no name and no filter: the braces are TeX's
CLAIM = re.compile(r"\{\{\s*claim\((.*)\)\s*\}\}", re.DOTALL)


class TemplateFault(CourseError):
    def __init__(self, origin: str, cause: str, line: str) -> None:
        super().__init__(origin, cause)
        self.line = line


class FalseClaim(ValueError):
    pass


class Markdown(str):
    """Text that a template inserts as it is, and that is not itself a computed value."""


class _Templates(Environment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        # A key named `values` or `items` wins over the dict's method.
        is_key = isinstance(obj, dict) and attribute in obj
        return obj[attribute] if is_key else super().getattr(obj, attribute)


@pass_context
def _show(context: Context, value: Any) -> str:
    if isinstance(value, Markdown):
        return value
    if isinstance(value, str | Undefined):
        text = str(value)
    elif type(value) is int:
        text = str(value) if 0 <= value <= LARGEST_YEAR else formatting.num(value)
    else:
        raise TypeError(f"{value!r:.60} needs a filter to be shown, such as `| num(2)`")
    context["_record"](text)
    return text


_TEMPLATES = _Templates(
    undefined=StrictUndefined,
    finalize=_show,
    optimized=False,  # or a filter's result would be compiled in, and outlive an edit of the filter
    comment_start_string="{##",  # `{#` opens a heading's anchor
    comment_end_string="##}",
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.filters.update({name: getattr(formatting, name) for name in FILTERS})
# Jinja's own would find a mistyped name to be `not none`. Comparing it raises the error.
_TEMPLATES.tests["none"] = lambda value: value == None  # noqa: E711


def _claim(condition: Any, *, written: str = "") -> Markdown:
    if not condition:
        raise FalseClaim(f"`{written}` does not hold")
    if isinstance(condition, Iterable) or callable(condition):  # true whatever it holds
        raise TypeError(f"a claim must be true or false, not {condition!r:.60}")
    return Markdown()


def _lesson(name: str) -> int:
    if (number := Contents.read().number(name)) is None:
        raise ValueError(f"nav has no lesson {name!r}")
    return number


_TEMPLATES.globals.update(zip=zip, claim=_claim, lesson=_lesson)


def value_jobs(text: str, origin: str) -> list[Job]:
    return list(experiments(text, origin).values())


def render(
    text: str, origin: str, names: dict[str, Any], record: Callable[[str], None] = lambda _: None
) -> str:
    """Put in values from `names`, and tell `record` of each."""
    if not TAG_START.search(text):
        return text
    with _located(text, origin):
        return _read(text)[0].render({**names, "_record": record})


def experiments(text: str, origin: str, known: Container[str] = ()) -> dict[str, Job]:
    """A job for each name of the text that is an experiment's, and not `known`."""
    if not TAG_START.search(text):
        return {}
    with _located(text, origin):
        names = [name for name in _read(text)[1] if name not in known]
    task = "neurolessons.publishing.tasks.plain:values"
    # Values start first: any training runs inside them, and figures then find it cached.
    return {
        name: Job(task, {"module": module}, origin, slow=True)
        for name in names
        if (module := experiment_module(name, origin))
    }


def experiment_module(name: str, origin: str) -> str | None:
    """The module or package of that name, in any folder of `experiments/`."""
    endings = f"/{name}.py", f"/{name}/__init__.py"
    files = [file for file in _experiment_files() if file.endswith(endings)]
    if len(files) > 1:
        raise CourseError(origin, f"{name!r} is both {files[0]} and {files[1]}; rename one")
    return module_of(files[0]) if files else None


@summary
def _experiment_files() -> list[str]:
    return list(files_in(f"{PACKAGE_FOLDER}/experiments"))


@lru_cache(4096)
def _read(text: str) -> tuple[Template, list[str]]:
    """With the names that it wants. Reading takes longer than filling, so it outlasts the build."""
    template = PARTS.sub(_prepared, text)

    def compiled() -> bytes:
        tree = _TEMPLATES.parse(template)
        names = list(tree.find_all(nodes.Name))
        assigned = {node.name for node in names if node.ctx != "load"}
        used = {node.name for node in names if node.name[0] != "_"}
        wanted = sorted(used - assigned - _TEMPLATES.globals.keys())
        return marshal.dumps((_TEMPLATES.compile(tree), wanted))

    description = f"{store.code_key('publishing/compiler')} {template}"
    code, wanted = marshal.loads(store.kept(description, compiled))
    return Template.from_code(_TEMPLATES, code, _TEMPLATES.globals), wanted


def _prepared(part: re.Match[str]) -> str:
    if not part["tag"] or TEX_GROUP.fullmatch(part["tag"]):
        # `{%+ +%}` keeps the white space around a fence, which trim_blocks would eat.
        return f"{{%+ raw %}}{part[0]}{{% endraw +%}}" if "{" in part[0] else part[0]
    if claim := CLAIM.fullmatch(part["tag"]):
        written = " ".join(claim[1].split())
        return f"{{{{ claim({claim[1]}, written={written!r}) }}}}"
    before = part.string[max(part.start() - 200, 0) : part.start()]
    if TEX_ARGUMENT.search(before) and re.match(r"\{\{\s*[^'_\s]", part["tag"]):
        return f"{{ {part['tag']} }}"
    return f" {part[0]}" if before.endswith("{") else part[0]


@contextmanager
def _located(text: str, origin: str) -> Iterator[None]:
    try:
        yield
    except (TemplateError, TypeError, ValueError, ArithmeticError, LookupError) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == "<template>"]
        number = getattr(error, "lineno", None) or (lines[-1] if lines else None) or 1
        place = f"{origin}:{number}" if origin.endswith(".md") else origin
        kinds = {UndefinedError: "unknown value", FalseClaim: "false claim"}
        line = text.split("\n")[number - 1].strip()
        cause = f"{kinds.get(type(error), 'bad value')}: {error}, in: {line:.200}"
        if re.search(r"[_^}a-z]\{\{\S", line):
            cause += "\nIf the braces are TeX's own, put a space between them: { {"
        raise TemplateFault(place, cause, line) from None
