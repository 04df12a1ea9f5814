from charpie.testing import Conformance


class TestBrawl(Conformance):
    game = "brawl"
