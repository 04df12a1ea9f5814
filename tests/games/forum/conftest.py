import pytest
from support import Scene


@pytest.fixture
def scene():
    """Lia and Bob, whose scores all differ, so that a roll on the wrong one shows."""
    return Scene(
        "game forum",
        "add Lia pv=100 constitution=50 intelligence=40 force=41 dexterite=35 magie=30 creation=60",
        "add Bob pv=100 constitution=70 intelligence=20 force=45 dexterite=25 magie=10 creation=15",
    )
