from pathlib import Path

import pytest
from file_support import imported
from support import Scene

from charpie.table.files import File


@pytest.fixture
def described():
    """`described(text, *lines)` is a scene in the game of a description, or of one of `files/`."""

    def scene_in(text, *lines, **options):
        if "\n" not in text:
            text = (Path(__file__).with_name("files") / f"{text}.toml").read_text("utf-8")
        scene = Scene(**options)
        imported(scene, File("game.toml", text.encode()))
        scene.do(*lines)
        return scene

    return scene_in
