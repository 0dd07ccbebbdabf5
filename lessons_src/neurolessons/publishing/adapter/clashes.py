"""An author's file at an address where the build puts one of its own would be lost."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from neurolessons.cache.recording import unrecorded
from neurolessons.errors import CourseError


@contextmanager
def refusing_clashes(files: Files, config: MkDocsConfig) -> Iterator[None]:
    """Around the writing of the build's files, after MkDocs has copied the author's."""
    rendered = {*config.theme.static_templates, *(f.dest_uri for f in files.documentation_pages())}
    copies = {file: _stamp(file) for file in files if file.src_dir == config.docs_dir}
    yield
    for file, stamp in copies.items():
        if file.dest_uri in rendered or _stamp(file) != stamp:
            cause = f"the build makes its own {file.dest_uri}; rename this file"
            raise CourseError(f"docs/{file.src_uri}", cause)


@unrecorded()
def _stamp(file: File) -> tuple[int, int] | None:
    with suppress(FileNotFoundError):  # another plugin may have moved it
        status = Path(file.abs_dest_path).stat()
        return status.st_size, status.st_mtime_ns
    return None
