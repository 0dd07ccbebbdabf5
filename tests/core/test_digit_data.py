"""The embedded sample, the setting, and full MNIST from a folder or from a server on loopback."""

import gzip
import hashlib
import struct
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import numpy as np
import pooch
import pytest

from neurolessons.cache.facts import UNSEEN
from neurolessons.cache.recording import recording
from neurolessons.data.digits import full, load_digits, load_sample
from neurolessons.data.digits.full import MnistError

VICTIM = "t10k-images-idx3-ubyte.gz"
IMAGES = np.random.default_rng(0).integers(256, size=(11, 28, 28), dtype=np.uint8)
LABELS = np.arange(11, dtype=np.uint8) % 10
DAMAGE = {
    "truncated": lambda content: content[: len(content) // 2],
    "corrupt": lambda content: content[:99] + bytes([content[99] ^ 1]) + content[100:],
    "empty": lambda _: b"",
}


def idx(array):
    header = struct.pack(f">{array.ndim + 1}I", 0x800 + array.ndim, *array.shape)
    return gzip.compress(header + array.tobytes())


@pytest.fixture
def files(monkeypatch):
    """A tiny synthetic data set in MNIST's format, whose checksums stand for the official ones."""
    contents = {
        "train-images-idx3-ubyte.gz": idx(IMAGES[:8]),
        "train-labels-idx1-ubyte.gz": idx(LABELS[:8]),
        "t10k-images-idx3-ubyte.gz": idx(IMAGES[8:]),
        "t10k-labels-idx1-ubyte.gz": idx(LABELS[8:]),
    }
    assert contents.keys() == full.SHA256.keys()
    sums = {name: hashlib.sha256(content).hexdigest() for name, content in contents.items()}
    monkeypatch.setattr(full, "SHA256", sums)
    unpacked = {n[:-3]: hashlib.sha256(gzip.decompress(c)).hexdigest() for n, c in contents.items()}
    monkeypatch.setattr(full, "CONTENT_SHA256", unpacked)
    monkeypatch.setattr(full, "VALIDATION_SIZE", 2)
    return contents


@pytest.fixture
def folder(files, tmp_path, monkeypatch):
    place = tmp_path / "мої цифри"
    place.mkdir()
    for name, content in files.items():
        (place / name).write_bytes(content)
    monkeypatch.setenv("NEUROLESSONS_MNIST", str(place))
    return place


@pytest.fixture
def mirror(files, tmp_path, monkeypatch):
    """Serves `files`. It notes each request, and hangs up halfway through those in `cut`."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            name = self.path.lstrip("/")
            server.requests.append(name)
            if name not in files or server.requests.count(name) <= server.failures:
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Length", str(len(files[name])))
            self.end_headers()
            self.wfile.write(
                DAMAGE["truncated"](files[name]) if name in server.cut else files[name]
            )

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.cut, server.saved = [], set(), tmp_path / "mnist"
        server.failures = 0  # of each file's first requests
        monkeypatch.setattr("pooch.core.time", SimpleNamespace(sleep=lambda _: None))
        monkeypatch.setattr(full, "MIRROR", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setattr(pooch, "os_cache", lambda _: tmp_path)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("NEUROLESSONS_MNIST", "download")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def assert_is_the_tiny_set(digits):
    assert digits.name == "full"
    assert digits.train.labels.tolist() == [0, 1, 2, 3, 4, 5]
    assert digits.validation.labels.tolist() == [6, 7]
    assert digits.test.labels.tolist() == [8, 9, 0]
    assert (digits.test.images == IMAGES[8:]).all()


def test_the_samples_three_sets_are_disjoint_and_even():
    digits = load_sample()
    sets = digits.train, digits.validation, digits.test
    assert len({image.tobytes() for each in sets for image in each.images}) == 5000
    assert [np.bincount(each.labels).tolist() for each in sets] == [
        [350] * 10,
        [50] * 10,
        [100] * 10,
    ]
    assert (digits.train.x.min(), digits.train.x.max()) == (0, 1)
    assert (digits.test.y.argmax(axis=1) == digits.test.labels).all()


@pytest.mark.parametrize("value", ["", "sample"])
def test_the_sample_is_the_default(monkeypatch, value):
    monkeypatch.setenv("NEUROLESSONS_MNIST", value)
    assert load_digits().name == "sample"


def test_a_folder_is_read_and_split(folder):
    assert_is_the_tiny_set(load_digits())
    assert load_sample().name == "sample"


@pytest.mark.parametrize("mark", ["-idx", ".idx"])
def test_unpacked_files_are_read_too(folder, files, mark):
    for name, content in files.items():
        (folder / name).unlink()
        (folder / name[:-3].replace("-idx", mark)).write_bytes(gzip.decompress(content))
    assert_is_the_tiny_set(load_digits())


def test_a_failed_download_is_tried_again(mirror, files):
    mirror.failures = 2
    assert_is_the_tiny_set(load_digits())
    assert sorted(mirror.requests) == sorted([*files] * 3)


def test_a_mistyped_setting_is_explained(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NEUROLESSONS_MNIST", "full")
    with pytest.raises(MnistError, match="NEUROLESSONS_MNIST=full: no such folder; use 'sample'"):
        load_digits()


def test_a_missing_file_is_named(folder):
    (folder / VICTIM).unlink()
    with pytest.raises(MnistError, match=f"{VICTIM}: cannot read"):
        load_digits()


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_named(folder, files, damage):
    (folder / VICTIM).write_bytes(DAMAGE[damage](files[VICTIM]))
    with pytest.raises(MnistError, match=f"{VICTIM}: wrong checksum"):
        load_digits()


def test_a_download_happens_once_and_does_not_keep_a_result_out_of_the_cache(mirror, files):
    with recording({}) as facts:
        assert_is_the_tiny_set(load_digits())
    assert UNSEEN not in facts
    assert_is_the_tiny_set(load_digits())
    assert sorted(mirror.requests) == sorted(files)


@pytest.mark.parametrize("fault", [*DAMAGE, "missing", "hung up"])
def test_a_bad_download_is_refused_and_not_kept(mirror, files, fault):
    good = files.pop(VICTIM)
    if fault == "hung up":
        files[VICTIM], mirror.cut = good, {VICTIM}
    elif fault in DAMAGE:
        files[VICTIM] = DAMAGE[fault](good)
    with pytest.raises(MnistError, match=f"{VICTIM}: the download failed"):
        load_digits()
    assert all(file.name.startswith("train-") for file in mirror.saved.iterdir())

    files[VICTIM], mirror.cut = good, set()
    assert_is_the_tiny_set(load_digits())


def test_a_damaged_saved_file_is_fetched_again(mirror):
    load_digits()
    (mirror.saved / VICTIM).write_bytes(b"rot")
    mirror.requests.clear()
    assert_is_the_tiny_set(load_digits())
    assert mirror.requests == [VICTIM]
