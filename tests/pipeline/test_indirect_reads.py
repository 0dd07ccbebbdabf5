"""Data that an experiment reaches by a link, a probe or another process is followed too."""

import shutil
import sqlite3
import uuid
from contextlib import closing
from functools import partial

import pytest

from neurolessons.publishing.browser import serving
from tests.pipeline.servers import page_reader, wait_for
from tests.pipeline.test_server import served
from tests.tiny_course import EXPERIMENT, PACKAGE, RU, UK

pytestmark = pytest.mark.slow
IMPORTS = "import ctypes, glob, multiprocessing, os, sqlite3\nfrom pathlib import Path"

COUNTED = """# {new}
import {module}
from neurolessons.cache.results import cached

@cached
def values():
    return {{"n": open("runs.txt", "a").write("+")}}
"""


def compute(course, code):
    module = f"# {uuid.uuid4()}\n{IMPORTS}\ndef values():\n    return {{'n': int({code})}}"
    course.write(f"{PACKAGE}/experiments/probe.py", module)


def show(course, code):
    compute(course, code)
    for page in (UK, RU):
        course.edit(page, "Σ:", "[{{ probe.n }}]:")


def link(course, path, target):
    (course.root / path).unlink(missing_ok=True)
    (course.root / path).symlink_to(target)


def move_link(course, number):
    course.write(f"data/{number}.txt", str(number))
    link(course, "data/latest", f"{number}.txt")


def move_folder_link(course, number):
    course.write(f"../{number}/a.txt", str(number))
    link(course, "../latest", str(number))


def edit_behind_link(course, number, name="a.txt"):
    course.write(f"../far/{name}", str(number))
    (course.root / "../far/inner").mkdir(exist_ok=True)
    if not (course.root / "lessons_src/near").is_symlink():
        link(course, "lessons_src/near", "../../far/inner")


def shadow_module(course, number):
    name = "shade/__init__.py" if number else "shade.py"
    course.write(f"lessons_src/{name}", f"N = {number}")


def add_file(course, number):
    course.write(f"data/{number}.new", "")


def edit_database(course, number):
    (course.root / "data").mkdir(exist_ok=True)
    with closing(sqlite3.connect(course.root / "data/a.db")) as database:
        database.execute(f"pragma user_version = {number}")


def edit_file(course, number, path="data/a.txt"):
    course.write(path, str(number))


def resize_file(course, number):
    course.write("data/a.txt", "x" * number)


def edit_after_the_job(course, number):
    if number:
        course.write("a.txt", str(number))


def replace_folder(course, number):
    shutil.rmtree(course.root / "../swapped", ignore_errors=True)
    course.write("../swapped/a.txt", str(number))


WAYS = {
    "Path('data/latest').resolve().read_text()": move_link,
    "__import__('shade').N": shadow_module,
    "len(glob.glob('data/1.new'))": add_file,
    "os.access('data/1.new', os.R_OK)": add_file,
    "next(sqlite3.connect('file:data/a.db?mode=ro', uri=True).execute('pragma user_version'))[0]": (
        edit_database
    ),
    "multiprocessing.Pool(1).apply(Path('data/a.txt').read_text)": edit_file,
    "(Path.cwd().parent / 'latest/a.txt').read_text()": move_folder_link,
    "open('lessons_src/near/../a.txt').read()": edit_behind_link,
    "sum(entry.stat().st_size for entry in os.scandir('data'))": resize_file,
    "os.read(os.open('a.txt', os.O_RDONLY, dir_fd=os.open('data', os.O_RDONLY)), 9)": edit_file,
    # Any compiled library leads to the C library's functions.
    "(c := ctypes.CDLL(__import__('numpy')._core._multiarray_umath.__file__))"
    ".lseek(c.open(b'data/a.txt', 0), 0, os.SEEK_END)": resize_file,
    # The job writes the file too.
    "p.read_text() if (p := Path('a.txt')).exists() else p.write_text('0') - 1": edit_after_the_job,
    "(p := Path('a.txt')).touch() or p.read_text() or 0": edit_after_the_job,
    "(n := open('data/a.txt').read(), Path('data/a.txt').write_text(n))[0]": edit_file,
}
# What the server would not hear of by watching the sources.
HIDDEN = "lessons_src/.a.txt"
UNWATCHED = {
    f"open('{HIDDEN}').read()": partial(edit_file, path=HIDDEN),
    "open('docs.txt').read()": partial(edit_file, path="docs.txt"),
    "open('lessons_src/near/b.txt').read()": partial(edit_behind_link, name="inner/b.txt"),
    "open('../latest/a.txt').read()": move_folder_link,
}


@pytest.mark.parametrize(("code", "change"), WAYS.items())
def test_the_change_reaches_the_page(live, code, change):
    show(live, code)
    for number in (0, 1):
        change(live, number)
        assert f"[{number}]" in live.page()


def test_the_server_hears_of_data_wherever_it_lies(tiny):
    show(tiny, "open('../later/a.txt').read()")
    with served(tiny, "neurolessons", "serve", "-p", "{}") as port:
        page = page_reader(port, "trial/")
        wait_for(page, "FileNotFoundError")
        tiny.write("../later/a.txt", "x")
        wait_for(page, "ValueError")
        tiny.write("../later/a.txt", "7")
        wait_for(page, "[7]")

        for first, (code, change) in zip(range(10, 99, 10), UNWATCHED.items(), strict=False):
            change(tiny, first)
            compute(tiny, code)
            wait_for(page, f"[{first}]")
            change(tiny, first + 1)
            wait_for(page, f"[{first + 1}]")

        compute(tiny, "open('../swapped/a.txt').read()")
        for number in (1, 3):
            replace_folder(tiny, number)
            wait_for(page, f"[{number}]")
            tiny.write("../swapped/a.txt", str(number + 1))
            wait_for(page, f"[{number + 1}]")


def test_a_published_file_that_a_job_writes_is_never_another_run_s(live):
    code = "Path('docs/a.txt').write_text('first')"
    show(live, code)
    assert "[5]" in live.page()
    live.edit(f"{PACKAGE}/experiments/probe.py", "first", "second")
    assert "[6]" in live.page()
    live.edit(f"{PACKAGE}/experiments/probe.py", "second", "first")
    assert "[5]" in live.page()
    assert live.read("docs/a.txt") == "first"
    (live.root / "docs/a.txt").unlink()
    live.page()
    assert live.read("docs/a.txt") == "first"


def test_what_a_library_fetches_is_fetched_again(live, tmp_path):
    with serving(tmp_path) as url:
        show(live, f"__import__('urllib3').request('GET', '{url}a.txt').data")
        for number in ("1", "2"):
            (tmp_path / "a.txt").write_text(number)
            assert f"[{number}]" in live.page()


@pytest.mark.parametrize(
    ("module", "is_kept"), [("rpds", False), ("contourpy", True), ("_lsprof", True)]
)
def test_nothing_is_kept_once_an_unknown_compiled_library_is_loaded(live, module, is_kept):
    show(live, 0)
    live.write(f"{PACKAGE}/experiments/probe.py", COUNTED.format(module=module, new=uuid.uuid4()))
    live.page()
    live.page()
    assert live.read("runs.txt") == ("+" if is_kept else "++")


def test_two_jobs_may_write_one_file(live):
    show(live, "Path('docs/a.txt').write_text('first') and len(open('docs/a.txt').read())")
    live.page()
    live.edit(EXPERIMENT, "    board =", "    open('docs/a.txt', 'w').close()\n    board =")
    assert "[5]" in live.page()


def test_a_job_may_keep_a_log(live):
    show(live, "open('log.txt', 'a').write('line')")
    assert "[4]" in live.page()
    live.write("log.txt", "")
    assert (live.refresh(), live.computed) == ("", [])


def test_a_job_s_own_output_is_not_taken_for_a_save(tiny):
    def after_writing(file, then):
        """The pause lets the server hear of the file while the job still runs."""
        runs = "open('runs.txt', 'a').write('+')"
        return f"[{runs}, Path('{file}').write_text('1'), __import__('time').sleep(0.2), {then}][3]"

    show(tiny, after_writing("docs/a.txt", "1 / 0"))
    with served(tiny, "neurolessons", "serve", "-p", "{}") as port:
        page = page_reader(port, "trial/")
        wait_for(page, "ZeroDivisionError")
        assert tiny.read("runs.txt") == "+"
        compute(tiny, after_writing("lessons_src/a.py", "os.popen('cat docs/a.txt').read()"))
        wait_for(page, "[1]")
        tiny.write("docs/a.txt", "2")  # which only another program reads
        wait_for(page, "[2]")


def test_the_server_follows_an_author_s_templates_and_hooks(tiny):
    with served(tiny, "neurolessons", "serve", "-p", "{}") as port:
        page = page_reader(port, "trial/")
        wait_for(page, "Σ:")
        tiny.write("overrides/partials/copyright.html", "first template")
        tiny.write("hook.py", "def on_page_markdown(text, **_): return text + 'first hook'")
        tiny.edit("mkdocs.yml", "theme:\n", "hooks: [hook.py]\ntheme:\n  custom_dir: overrides\n")
        for file, kind in [("overrides/partials/copyright.html", "template"), ("hook.py", "hook")]:
            wait_for(page, f"first {kind}")
            tiny.edit(file, "first", "second")
            wait_for(page, f"second {kind}")
        tiny.write("overrides/main.html", '{% extends "base.html" %}')
        wait_for(page, "overrides/main.html: would replace the course's frame")
