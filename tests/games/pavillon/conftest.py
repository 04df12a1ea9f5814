import pytest
from support import Scene


@pytest.fixture
def scene():
    """Jack has one box each of Light to Critical, two of Coma and one Mortal.

    Nobody has a damage modifier, and the pools all differ, so that a wrong one shows.
    """
    return Scene(
        "game pavillon",
        "add Anne adresse=6 adaptabilite=7 melee=3 tir=2 esquive=1 acrobatie=4 discretion=1",
        "add Jack adresse=5 adaptabilite=4 melee=2 esquive=4 premiers-soins=3 natation=1",
        "add Doc adresse=6 erudition=7 premiers-soins=4 chirurgie=3 herboristerie=2",
    )


@pytest.fixture
def fight(scene):
    scene.do("fight")
    return scene
