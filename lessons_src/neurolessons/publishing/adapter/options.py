"""Options of mkdocs.yml that MkDocs accepts, and that would spoil the course's pages."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from neurolessons.errors import CourseError
from neurolessons.paths import name_of
from neurolessons.publishing.contents import CONFIG

EXTENSIONS = {"attr_list", "pymdownx.arithmatex", "pymdownx.superfences"}


def check_options(config: MkDocsConfig) -> None:
    if missing := EXTENSIONS - set(config.markdown_extensions):
        raise CourseError(CONFIG, f"`markdown_extensions` must list {min(missing)}")
    if not config.mdx_configs.get("pymdownx.arithmatex", {}).get("generic"):
        raise CourseError(CONFIG, "pymdownx.arithmatex needs `generic: true`")
    if config.theme.name != "material":
        raise CourseError(CONFIG, "the theme must be material")
    if {"search", "material/search"} & config.plugins.keys():
        raise CourseError(CONFIG, "take search out of `plugins`: the course has its own")
    if (custom := config.theme.custom_dir) and (main := Path(custom, "main.html")).exists():
        cause = "would replace the course's frame; edit publishing/theme/main.html instead"
        raise CourseError(name_of(main), cause)
