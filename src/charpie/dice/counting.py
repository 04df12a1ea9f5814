"""Exact counts of the ways in which dice can fall. All are integers, so no tail is lost."""

from collections import Counter
from math import comb


def ways_of_sum(count: int, sides: int) -> list[int]:
    """The ways to make each total, from the lowest up.

    Differentiating ((1 - x^sides) / (1 - x))^count gives each coefficient from three earlier
    ones, where convolving would take a pass for every die.
    """
    span = count * (sides - 1)
    ways = [1] + [0] * span
    for k in range(1, span // 2 + 1):
        value = (count + k - 1) * ways[k - 1]
        if k >= sides:
            value += (k - sides - count * sides) * ways[k - sides]
        if k > sides:
            value += (span - k + sides + 1) * ways[k - sides - 1]
        ways[k] = value // k
    for k in range(span // 2 + 1, span + 1):
        ways[k] = ways[span - k]
    return ways


def ways_of_kept(count: int, sides: int, keep: int) -> dict[int, int]:
    """The ways to make each total of the `keep` highest dice."""
    totals: Counter[int] = Counter()
    partial = Counter({(0, 0): 1})
    for face in range(sides, 0, -1):
        following: Counter[tuple[int, int]] = Counter()
        for (placed, total), ways in partial.items():
            left = count - placed
            for showing in range(left + 1):
                chosen = ways * comb(left, showing)
                if placed + showing >= keep:
                    lower = (face - 1) ** (left - showing)
                    totals[total + (keep - placed) * face] += chosen * lower
                else:
                    following[placed + showing, total + showing * face] += chosen
        partial = following
    return {total: ways for total, ways in sorted(totals.items()) if ways}


def ways_of_pool(
    count: int, scores: tuple[int, ...], bad_faces: tuple[int, ...], bad_needed: int
) -> dict[tuple[int, bool], int]:
    """The ways to make each (successes, mishap). All bad faces must score alike."""
    ordinary = Counter(score for face, score in enumerate(scores, 1) if face not in bad_faces)
    bad_score = scores[bad_faces[0] - 1] if bad_faces else 0
    result: Counter[tuple[int, bool]] = Counter()
    others = {0: 1}
    for bad in range(count, -1, -1):
        arrangements = comb(count, bad) * len(bad_faces) ** bad
        if arrangements:
            mishap = bad > 0 and bad >= bad_needed
            for successes, ways in others.items():
                result[successes + bad * bad_score, mishap] += ways * arrangements
        one_more: Counter[int] = Counter()
        for successes, ways in others.items():
            for score, faces in ordinary.items():
                one_more[successes + score] += ways * faces
        others = one_more
    return dict(sorted(result.items()))
