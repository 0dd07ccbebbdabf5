"""What the scripts of cells, exercises and the course map need to know, once a page."""

from neurolessons.cache.present import summary
from neurolessons.locales import LANGUAGES, labels
from neurolessons.publishing.exercises import workbench
from neurolessons.publishing.exercises.definitions import pages_with_exercises, read_definitions
from neurolessons.publishing.markup import PROMPT, compact_json, json_script
from neurolessons.publishing.page import Page
from neurolessons.publishing.workshops.source import pages_with_workshops, read_workshop

LABELS_SCRIPT = 'import {{ pageData }} from "./page.js";\nObject.assign(pageData.labels, {});\n'


def assets() -> dict[str, bytes]:
    """Labels are the same on every page. Those of slips are fetched only when code is run."""
    files = {}
    for language in LANGUAGES:
        slips = labels("site/slips", language) | labels("site/refusals", language)
        files[f"workbench/slips.{language}.json"] = compact_json(slips).encode()
        words = compact_json(labels("site/workbench", language))
        files[f"workbench/labels.{language}.js"] = LABELS_SCRIPT.format(words).encode()
    return files


def decorate(markdown: str, page: Page) -> str:
    if PROMPT.search(markdown) or " data-opening=" in page.restore(markdown):
        markdown += f"\n\n{page.raw(workbench.example_template(page))}"
    words = labels("site/workbench", page.language)
    data: dict[str, object]
    if workbench.LESSON_SCRIPT in page.scripts:
        page.scripts.insert(0, f"{workbench.ASSETS}/labels.{page.language}.js")
        data = {"labels": {}}
    elif page.name == "index":
        page.script(f"{workbench.ASSETS}/map.js")
        page.stylesheet(workbench.STYLESHEET)
        lessons = {name: _exercises(name) for name in pages_with_exercises()}
        workshops = {name: _steps(name) for name in pages_with_workshops()}
        spoken = {
            "exercises": words["map_progress"],
            "workshop": labels("site/workshop", page.language)["map_progress"],
        }
        data = {"labels": spoken, "work": {"workshop": workshops, "exercises": lessons}}
    else:
        return markdown
    return f"{markdown}\n\n{page.raw(json_script(data, 'nl-workbench'))}\n"


@summary
def _exercises(name: str) -> list[str]:
    return [f"{name}/{definition['id']}" for definition in read_definitions(name)]


@summary
def _steps(name: str) -> list[str]:
    workshop = read_workshop(name)
    return list(map(workshop.stored_name, workshop.checked))
