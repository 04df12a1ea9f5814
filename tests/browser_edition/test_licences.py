"""The site's licences, against what the built site holds. `make check-windows` checks the zip's."""

import gzip
import json
import re

import pytest
from browser_skips import cannot_browse
from static_host import SITE

from editions import licences

# A function that each library gives to Pyodide's interpreter.
LINKED = {
    b"PyInit__pyodide_core": "Pyodide",
    b"Py_GetCopyright": "CPython",
    b"hiwire_new": "hiwire",
    b"BZ2_bzCompress": "bzip2",
    b"PyInit_pyexpat": "Expat",
    b"ffi_call": "libffi",
    b"lzma_code": "liblzma",
    b"PyInit__decimal": "libmpdec",
    b"PyInit__sqlite3": "SQLite",
    b"deflate_copyright": "zlib",
    b"ZSTD_compress": "Zstandard",
    b"PyInit__hashlib": "OpenSSL",
}


@pytest.fixture(scope="module")
def text():
    if not SITE.is_dir():
        cannot_browse("`make site` has not been run")
    return (SITE / "licences.txt").read_text("utf-8-sig")


def unpacked(name):
    return gzip.decompress(next(SITE.glob(f"*/{name}.bin")).read_bytes())


def test_every_package_of_the_site_is_listed(text):
    indexes = [unpacked(f"{name}.pack").partition(b"\n")[0] for name in ("packages", "numpy")]
    folders = {name.split("/")[0] for index in indexes for name, _ in json.loads(index)}
    wheels = [each.removesuffix(".dist-info") for each in folders if each.endswith(".dist-info")]
    listed = re.sub(r"[-_ ]", "-", text.lower())
    assert len(wheels) > 10
    for wheel in (*wheels, "markupsafe"):
        assert "\n" + wheel.lower().replace("_", "-") in listed


def test_every_library_inside_pyodide_is_listed(text):
    interpreter = unpacked("pyodide.asm.wasm")
    for symbol, name in LINKED.items():
        assert (f"\n{name}: " in text) == (symbol in interpreter), name


def test_each_licence_that_is_named_is_given_in_full(text):
    assert re.search(r"^fluent.runtime \S+: Apache-2.0. Copyright 2016 Mozilla", text, re.M)
    for id in set(re.findall(r"^.+: ([\w.-]+)\. Copyright ", text.partition("====")[0], re.M)):
        assert f"=\n{id}\n=" in text
    assert "Mozilla Public License Version 2.0" in text
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in text


def test_what_has_no_licence_stops_the_build(tmp_path):
    (about := tmp_path / "bare-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: bare\nVersion: 1\n")
    with pytest.raises(SystemExit, match="bare comes with no licence"):
        licences.of_wheels(tmp_path)
