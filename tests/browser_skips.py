"""A browser test that cannot run is a failure in CI, and elsewhere the run's last word."""

import os

import pytest

_MARK = "no browser test: "


def cannot_browse(cause):
    if os.environ.get("CI"):
        pytest.fail(f"CI must run the browser tests, but {cause}.", pytrace=False)
    pytest.skip(_MARK + cause)


def pytest_unconfigure(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    reasons = [each.longrepr[2] for each in reporter.stats.get("skipped", ())] if reporter else []
    if causes := [reason.partition(_MARK)[2] for reason in reasons if _MARK in reason]:
        why = " and ".join(sorted(set(causes)))
        reporter.write_line(f"{len(causes)} browser tests were SKIPPED, as {why}.", yellow=True)
