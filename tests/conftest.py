import gc
import os

from charpie.engine.text.catalog import Catalog
from charpie.table.service import Table

pytest_plugins = ["browser_skips"]

Catalog.strict = Table.strict = True
# The suite keeps many objects alive, and looking for cycles among them slows every test.
gc.set_threshold(50_000, 20, 100)


def pytest_xdist_auto_num_workers():
    """One more than there are cores: the tests of browsers and of the bot often wait."""
    return (os.cpu_count() or 1) + 1
