from charpie.testing import Conformance


class TestBrawl(Conformance):
    game = "brawl"
    evenings = 4  # enough for two actions
