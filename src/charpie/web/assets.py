"""Scripts and styles. Their address changes with their content, so a phone fetches them once."""

from pathlib import Path
from typing import Any
from zlib import crc32

from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from charpie.web.urls import url

_FOLDER = Path(__file__).parent / "static"
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

_FILES = sorted(path for path in _FOLDER.iterdir() if path.suffix in _MEDIA_TYPES)
ADDRESS = f"/static/{crc32(b''.join(map(Path.read_bytes, _FILES))):08x}"


def asset(name: str) -> str:
    return url(f"{ADDRESS}/{name}")


class Assets(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=_FOLDER)

    def file_response(self, full_path: Any, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(full_path, *args, **kwargs)
        # Windows takes these from its registry, where other programs leave wrong ones.
        if media_type := _MEDIA_TYPES.get(Path(full_path).suffix):
            response.headers["Content-Type"] = f"{media_type}; charset=utf-8"
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
        return response
