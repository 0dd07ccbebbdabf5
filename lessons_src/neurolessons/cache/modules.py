"""Import the course's code anew, so that a computation reads all that it depends on."""

import importlib
import marshal
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import SourceFileLoader
from types import CodeType, ModuleType

from neurolessons.cache import store
from neurolessons.cache.callers import is_library
from neurolessons.cache.recording import unrecorded

_from_bytecode = SourceFileLoader.get_code

Modules = dict[str, ModuleType]


def course_modules() -> Modules:
    """The imported modules that are not of an installed library."""
    modules = ((name, each) for name, each in sys.modules.items() if type(each) is ModuleType)
    return {
        name: module
        for name, module in modules
        if str(file := vars(module).get("__file__")).endswith(".py") and not is_library(str(file))
    }


@contextmanager
def fresh_modules() -> Iterator[None]:
    """Put the course's modules aside, with all that they remember, and bring them back after."""
    aside, loader = _forget(), SourceFileLoader.get_code
    importlib.invalidate_caches()
    SourceFileLoader.get_code = _from_source  # type: ignore[method-assign,assignment]
    try:
        yield
    finally:
        SourceFileLoader.get_code = loader  # type: ignore[method-assign]
        _forget()
        bring_back(aside)


def bring_back(modules: Modules) -> None:
    sys.modules.update(modules)
    for name, module in modules.items():
        package, _, leaf = name.rpartition(".")
        if package in sys.modules and package not in modules:
            setattr(sys.modules[package], leaf, module)


def _forget() -> Modules:
    names = [name for name in course_modules() if not _stays(name)]
    forgotten = {name: sys.modules.pop(name) for name in names}
    for name in names:
        # `from package import module` would find the old one on its package.
        package, _, leaf = name.rpartition(".")
        if package in sys.modules:
            vars(sys.modules[package]).pop(leaf, None)
    return forgotten


def _stays(name: str) -> bool:
    parts = name.split(".")
    is_ours = parts[0] == "neurolessons" and parts[1:2] in ([], ["cache"], ["errors"], ["paths"])
    return is_ours or name in ("__main__", "__mp_main__")


def _from_source(loader: SourceFileLoader, name: str) -> CodeType | None:
    """Python trusts its bytecode if a save's size and second agree. This goes by content."""
    if is_library(loader.path):
        with unrecorded():
            return _from_bytecode(loader, name)
    source = loader.get_data(loader.path)
    if not loader.path.endswith("__init__.py"):
        # Asked only to be recorded: a new package of this name would win over the module.
        os.path.exists(f"{loader.path.removesuffix('.py')}/__init__.py")  # noqa: PTH110

    def compiled() -> bytes:
        return marshal.dumps(loader.source_to_code(source, loader.path))

    return marshal.loads(store.kept(f"{loader.path} {source!r}", compiled))
