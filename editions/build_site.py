"""`make site`: the browser edition, in dist/site/. docs/building.md explains how it works."""

import gzip
import hashlib
import io
import json
import shutil
import tarfile
import zipfile
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from charpie.engine.text.catalog import LANGUAGES, catalog
from charpie.web import assets
from editions import licences
from editions._packages import BUILD, DIST, empty_folder, install, install_charpie, trim
from editions.npm import npm_package

PYODIDE = "314.0.8"
PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
PLATFORM, PYTHON = "pyemscripten_2026_0_wasm32", "3.14"
SOURCE = Path(__file__).parent / "site"
STATIC = Path(assets.__file__).parent / "static"

# Only questions need it, so it is downloaded after the home page.
LATER = "numpy.pack"
# What the page and the service worker share. Not every browser lets the latter use modules.
SHARED = ("download.js", "channel.js")
MESSAGES = (
    *("downloading", "starting", "first-start", "unsupported", "forbidden", "full", "failed"),
    *("new-version", "update", "later", "retry"),
    *("no-copy", "in-folder", "downloaded", "just-now", "changes", "download", "pick-folder"),
    *("folder", "allow-folder", "no-campaigns", "from-folder", "from-backups"),
)


def pyodide() -> dict[str, bytes]:
    """The interpreter's files, from its npm package."""
    archive = npm_package("pyodide", PYODIDE, PYODIDE_SHA256)
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
    with tarfile.open(archive) as package:
        files = {
            name: member.read()
            for name in (*names, "python_stdlib.zip")
            if (member := package.extractfile(f"package/{name}"))
        }
    return files | {"python_stdlib.zip": uncompressed(files["python_stdlib.zip"])}


def uncompressed(archive: bytes) -> bytes:
    """A zip is smaller when compressed as a whole than file by file."""
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(archive)) as old, zipfile.ZipFile(result, "w") as new:
        for member in old.infolist():
            new.writestr(member, old.read(member), zipfile.ZIP_STORED)
    return result.getvalue()


def packages() -> tuple[dict[str, bytes], list[licences.Part]]:
    folder = empty_folder(BUILD / "site-packages")
    install(folder, PLATFORM, PYTHON, "site.txt")
    install_charpie(folder)
    # MarkupSafe has no wheel for the browser, and works without its C part.
    markupsafe = find_spec("markupsafe")
    assert markupsafe and markupsafe.origin
    compiled = shutil.ignore_patterns("_speedups*", "__pycache__")
    shutil.copytree(Path(markupsafe.origin).parent, folder / "markupsafe", ignore=compiled)
    parts = [*licences.of_wheels(folder), *licences.of_wheel(distribution("markupsafe"))]
    trim(folder)
    files = read_tree(folder)
    later = {name: files.pop(name) for name in list(files) if name.startswith("numpy")}
    return {"packages.pack": pack(files), LATER: pack(later)}, parts


def read_tree(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def pack(files: dict[str, bytes]) -> bytes:
    """A line of JSON with each file's name and size, then the files end to end."""
    index = json.dumps([(name, len(content)) for name, content in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def messages() -> bytes:
    blanks = {name: f"{{{name}}}" for name in ("age", "count")}
    texts = {
        lang: {id: catalog(lang)(f"web-shell-{id}", **blanks) for id in MESSAGES}
        for lang in LANGUAGES
    }
    return f"export default {json.dumps(texts, ensure_ascii=False)};\n".encode()


def write_site(target: Path, plain: dict[str, bytes], heavy: dict[str, bytes]) -> None:
    """All but the entry points go in a folder named after their content, so versions never mix.

    Heavy files are compressed here, since a host may not do it.
    """
    plain = dict(plain)
    version = hashlib.sha256(pack(plain | heavy)).hexdigest()[:12]
    worker = plain.pop("service-worker.js")
    shared = b"\n".join(plain.pop(name) for name in SHARED)
    plain["index.html"] = plain["index.html"].replace(b"VERSION/", f"{version}/".encode())
    top = {name: plain.pop(name) for name in list(plain) if name.startswith(("manifest", "icon"))}
    packed = {name: gzip.compress(content, 6, mtime=0) for name, content in heavy.items()}
    build = {
        "version": version,
        "plain": [*plain, "shared.js"],
        "packed": {name: len(content) for name, content in packed.items()},
        "later": LATER,
        "top": list(top),
    }
    plain["shared.js"] = f"const BUILD = {json.dumps(build)};\n".encode() + shared
    files = top | {"index.html": plain["index.html"], "sw.js": plain["shared.js"] + worker}
    files |= {f"{version}/{name}": content for name, content in plain.items()}
    # Some hosts would unpack a file that ends in .gz.
    files |= {f"{version}/{name}.bin": content for name, content in packed.items()}
    empty_folder(target)
    for name, content in files.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(content)


def main() -> None:
    plain = read_tree(SOURCE) | {"messages.js": messages()}
    plain |= {f"app{assets.ADDRESS}/{name}": file for name, file in read_tree(STATIC).items()}
    plain |= {"icon.svg": (STATIC / "icon.svg").read_bytes()}
    packs, parts = packages()
    parts += [*licences.known("pyodide"), *licences.known("python")]
    notices = licences.notices(parts)
    write_site(DIST / "site", plain, pyodide() | packs)
    (DIST / "site" / "licences.txt").write_bytes(notices)


if __name__ == "__main__":
    main()
