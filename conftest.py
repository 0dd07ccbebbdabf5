import gc
import os

import pytest

# Before NumPy is imported: the tests' processes fill the cores already.
for library in ("OMP", "OPENBLAS", "MKL"):
    os.environ.setdefault(f"{library}_NUM_THREADS", "1")

# Importing a notebook would run it, and write its data into the checkout.
collect_ignore = ["lessons_src/notebooks"]


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since a test often waits for a frame or a process."""
    return (yield) + 1


def pytest_collection():
    """Nearly all that is imported lives to the end, so the collector need not walk it."""
    gc.disable()


def pytest_collection_finish():
    gc.freeze()
    gc.enable()
