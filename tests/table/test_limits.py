import os

import pytest
from past_limits import LINES, OPENING
from support import Scene
from terminal import charpie

from charpie.engine import limits
from charpie.engine.registry import all_games
from charpie.table.folder import play_example


@pytest.mark.skipif(os.name != "posix", reason="needs resource limits")
def test_past_a_limit_comes_a_refusal_under_a_cap_of_2_gib():
    import resource

    run = charpie(
        *("run", "-", "--json", "--keep-going"),
        stdin="\n".join([*OPENING, *LINES]),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31)),
    )
    codes = [reply.get("error", {}).get("code") for reply in run.replies[len(OPENING) :]]
    assert codes == list(LINES.values())


def test_a_script_past_its_size_is_refused(tmp_path):
    script = tmp_path / "huge.txt"
    with script.open("wb") as file:
        file.truncate(limits.SCRIPT_SIZE + 1)
    assert "50 MB at most" in charpie("run", script).err


@pytest.mark.parametrize("game", all_games())
def test_a_hundred_years_go_by_after_the_example_evening(game):
    scene = Scene()
    play_example(scene.table, all_games()[game])
    before = scene.clock
    scene.do("wait 100y anyway")
    assert scene.clock == before + 100 * 365 * 86_400
