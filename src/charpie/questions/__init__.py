"""Questions about what would happen: reading one, asking the odds, and wording the answer.

Front ends enter by the names below. All of it is private.
"""

from charpie.questions.healers import best_healer
from charpie.questions.options import DOCUMENT, EFFORT, REPEAT, THEN, UNTIL
from charpie.questions.question import Progress
from charpie.questions.report import Report
from charpie.questions.wording import Writer

__all__ = [
    "DOCUMENT",
    "EFFORT",
    "REPEAT",
    "THEN",
    "UNTIL",
    "Progress",
    "Report",
    "Writer",
    "best_healer",
]
