import gc

from charpie.engine.text.catalog import Catalog
from charpie.table.service import Table

pytest_plugins = ["browser_skips"]

Catalog.strict = Table.strict = True
# The suite keeps many objects alive, and looking for cycles among them slows every test.
gc.set_threshold(50_000, 20, 100)
