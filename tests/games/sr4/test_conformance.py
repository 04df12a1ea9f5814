from charpie.testing import Conformance


class TestShadowrun(Conformance):
    game = "sr4"
    openings = (
        "add Ana body=5 magic=6\nadd Doc logic=4 firstaid=3 medicine=2\ndamage Ana 11 physical",
    )
