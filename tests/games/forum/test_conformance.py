from charpie.testing import Conformance

_WORKSHOP = """
add Ana pv=30 robots
add Bob pv=40 automaton
add Doc pv=20 robots
damage Bob 25
damage Ana 30
inflict Doc hatred
inflict Ana,Bob,Doc wet
sustain Doc Shield
"""
_PLAGUE = """
add Ana,Bob,Doc pv=25
inflict all poisoned damage=1d2 no-save
inflict Ana blind no-save
inflict Ana deep-wound
inflict Bob deaf turns=3 no-save
inflict Bob burning
inflict Doc fear dice=100,4
"""


class TestForum(Conformance):
    game = "forum"
    openings = (_WORKSHOP, _PLAGUE)
