"""How soon a line past a limit is refused."""

from benchmarks._measure import report, seconds
from charpie import Campaign
from tests.past_limits import LINES, OPENING


def main() -> None:
    campaign = Campaign()
    for line in OPENING:
        campaign.send(line)
    slowest = max(seconds(lambda line=line: campaign.send(line).text) for line in LINES)
    report("the slowest refusal past a limit", f"{slowest * 1_000:.0f} ms", "1 s", slowest < 1)
