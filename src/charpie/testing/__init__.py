"""The conformance suite, which every game's tests inherit."""

from charpie.testing.conformance import Conformance

__all__ = ["Conformance"]
