"""The whole conformance suite, on the tests' files."""

from pathlib import Path

from charpie.testing import Conformance

FILES = Path(__file__).with_name("files")


class TestCairn(Conformance):
    game = str(FILES / "cairn.toml")
    openings = ("add Ana,Bob,Doc hp=50 str=60\narm all Axe die=6\ndamage Ana,Bob 51 dice=20,20",)


class TestSavageWorlds(Conformance):
    game = str(FILES / "savage.toml")
    openings = ("add Ana,Bob,Doc\narm Doc Axe combat=6 dégâts=4\ndamage Ana,Bob 9",)


class TestBrawl(Conformance):
    game = str(FILES / "brawl.toml")
