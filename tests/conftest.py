from charpie.engine.catalog import Catalog
from charpie.table.service import Table

Catalog.strict = Table.strict = True
