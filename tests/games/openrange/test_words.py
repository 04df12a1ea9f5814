import pytest


@pytest.mark.parametrize(
    ("french", "english"),
    [
        ("chute Ana 3m se recevoir dés=2,8", "fall Ana 3m catch dice=2,8"),
        ("choc Ana événement dramatique dés=4", "shock Ana drama dice=4"),
        ("brûler Ana feu de cheminée dés=5", "burn Ana torch dice=5"),
        ("soigner Ana par=Doc matériel sommaire dés=3", "treat Ana by=Doc basic dice=3"),
        ("soigner Ana par=Doc sans trousse dés=8", "treat Ana by=Doc improvised dice=8"),
        ("stocker Ana remède de soins", "stock Ana healing"),
    ],
)
def test_the_terms_of_the_rule_text_are_understood(scene, french, english):
    scene.do("damage Ana 3")
    said = scene.do(french)
    scene.do("undo")
    assert said == scene.do(english)
