"""`@cached`: run a slow experiment once for all pages, languages and processes."""

import pickle
import pkgutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from contextvars import ContextVar
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

from filelock import FileLock, Timeout
from threadpoolctl import threadpool_limits

from neurolessons.cache import store
from neurolessons.cache.facts import Facts
from neurolessons.cache.modules import fresh_modules
from neurolessons.cache.present import Present
from neurolessons.cache.recording import LOADED, depend_on, recording, unrecorded
from neurolessons.paths import cache_dir

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")

# Called before waiting for a result that another process is computing.
BEFORE_WAITING: ContextVar[Callable[[], None]] = ContextVar("before_waiting", default=lambda: None)


def cached(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    """Keep results by the arguments, and by all code and data that the call reads."""

    @wraps(function)
    def cached_function(*arguments: Parameters.args, **options: Parameters.kwargs) -> Result:
        try:
            content = _content(function, arguments, options, patience=0)
        except Timeout:
            BEFORE_WAITING.get()()
            content = _content(function, arguments, options)
        return cast(Result, pickle.loads(content))

    return cached_function


def each(function: Callable[..., Result], calls: Iterable[tuple[Any, ...]]) -> list[Result]:
    """A cached function's result for each tuple of arguments.

    Workers that ask for the same calls share them out, where a loop would wait for each in turn.
    """
    calls = list(calls)
    for arguments in calls:
        with suppress(Timeout):
            _content(function, arguments, {}, patience=0)
    return [function(*arguments) for arguments in calls]


def _content(
    function: Callable[..., Any],
    arguments: tuple[Any, ...],
    options: dict[str, Any],
    patience: float = -1,
) -> bytes:
    name = f"{function.__module__}:{function.__qualname__}"
    call = f"{name}{arguments}{sorted(options.items())}"
    if "..." in call or " at 0x" in call:
        raise TypeError(f"the arguments of a cached function must print in full: {call}")
    with unrecorded():
        if not (found := store.recall(call, Present())):
            cache_dir().mkdir(parents=True, exist_ok=True)
            with FileLock(cache_dir() / f"{store.key_of(call)}.lock", timeout=patience):
                if not (found := store.recall(call, Present())):
                    found = _compute(name, pickle.dumps((arguments, options)))
                    store.remember(call, *found)
    depend_on(found[1])
    return found[0]


def _compute(name: str, packed: bytes) -> tuple[bytes, Facts]:
    """With fresh modules, the result depends on none that only its caller had imported."""
    # One thread, as in the build's workers: more would round the sums differently.
    with threadpool_limits(1), fresh_modules(), recording({**LOADED}) as facts:
        arguments, options = pickle.loads(packed)
        result = pkgutil.resolve_name(name).__wrapped__(*arguments, **options)
        return pickle.dumps(result), facts
