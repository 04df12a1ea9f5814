"""Files in and out of a campaign, as bytes. No line of the command language leads here."""

from charpie.engine.described import Described
from charpie.exchange.limits import CAMPAIGN as LARGEST_FILE
from charpie.exchange.text import ENCODINGS
from charpie.table.files.campaigns import copy_of, restore
from charpie.table.files.comparing import compare_rules
from charpie.table.files.descriptions import described_in, read_description
from charpie.table.files.exporting import EXPORTS, export
from charpie.table.files.file import File, read_path
from charpie.table.files.importing import endings, import_files, only_looking
from charpie.table.files.salvaging import salvage

__all__ = [
    "ENCODINGS",
    "EXPORTS",
    "LARGEST_FILE",
    "Described",
    "File",
    "compare_rules",
    "copy_of",
    "described_in",
    "endings",
    "export",
    "import_files",
    "only_looking",
    "read_description",
    "read_path",
    "restore",
    "salvage",
]
