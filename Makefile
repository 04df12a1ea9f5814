PYTHON ?= python3
WINE ?= wine
BIN := .venv/bin
PIP := $(BIN)/python -m pip install -q --disable-pip-version-check

# $(call need,COMMAND,WHAT TO DO) stops with a sentence where a tool is missing.
need = @command -v $(1) >/dev/null || { echo "$(1) is missing. $(2)" >&2; exit 1; }
CHROMIUM := $(firstword $(foreach each,chromium chromium-browser google-chrome,$(shell command -v $(each))) chromium)
FIREFOX := $(firstword $(shell command -v firefox-esr) firefox)
RECENT := import sys; sys.exit(sys.version_info < (3, 11))

.PHONY: serve play test bench fuzz kills docs site windows
.PHONY: check-answers check-bounds check-pages check-browsers check-phones check-windows

serve: .venv/run.stamp
	$(BIN)/charpie serve

play: .venv/run.stamp
	$(BIN)/charpie play --example openrange

test: .venv/test.stamp site
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -rs -n auto

bench: .venv/test.stamp site
	$(if $(filter browser,$(or $(ONLY),browser)),$(call need,$(CHROMIUM),Install Chromium; or choose other benchmarks with ONLY=.))
	$(BIN)/python -m compileall -q src
	$(BIN)/python -m benchmarks $(ONLY)

fuzz: .venv/test.stamp
	$(BIN)/pytest -q tests/games/described/check_conformance.py
	$(BIN)/python tests/games/described/fuzzing.py $(or $(SECONDS),300) $(SEED)

kills: .venv/run.stamp
	$(BIN)/python tests/journal/two_writers.py 2000

docs: .venv/run.stamp
	$(BIN)/python -m tools.game_pages

site: .venv/run.stamp
	$(BIN)/python -m editions.build_site

windows: .venv/run.stamp
	$(call need,micromamba,Install it: it fetches the Python for Windows.)
	$(BIN)/python -m editions.build_windows

# The checks below are not part of CI. docs/building.md says what the last three need.

check-bounds: .venv/run.stamp
	$(BIN)/python -m tools.bounds $(ONLY)

check-answers: .venv/test.stamp
	CHARPIE_EVERY_ANSWER=1 $(BIN)/pytest -q tests/web/test_maker.py

check-pages: .venv/test.stamp
	$(call need,$(CHROMIUM),Install Chromium: the pages are checked in it.)
	$(BIN)/python -m editions.npm install --silent --prefix build/axe axe-core@4.14.1
	$(BIN)/pytest -q tests/web/browser/check_*.py

check-browsers: .venv/test.stamp site
	$(call need,$(CHROMIUM),Install Chromium: the browser edition is played in it.)
	$(call need,$(FIREFOX),Install Firefox: the browser edition is played in it.)
	$(call need,geckodriver,Install it: it drives Firefox.)
	$(call need,WebKitWebDriver,Install the package webkit2gtk-driver.)
	$(call need,xvfb-run,Install the package xvfb: WebKit needs a screen.)
	$(PIP) -r requirements/browsers.txt
	$(BIN)/pytest -q tests/browser_edition/check_*.py
	CHARPIE_PLAY_IN="firefox:site firefox:served webkit:site webkit:served" \
		xvfb-run -a $(BIN)/pytest -q tests/browser_edition/test_evening.py

check-phones: .venv/test.stamp
	$(call need,ip,Install the package iproute2: it gives the phone a network of its own.)
	@[ "$$(id -u)" = 0 ] || { echo "Only root can make the phone's network: use sudo." >&2; exit 1; }
	$(BIN)/pytest -q tests/web/check_phones.py

check-windows:
	$(call need,$(firstword $(WINE)),Install Wine 10 or later; or name yours with WINE=.)
	$(MAKE) --no-print-directory windows
	WINE="$(WINE)" $(BIN)/python -m editions.check_windows $(ONLY)

# If it is gone, as after an upgrade of Python, the stamps are out of date.
$(BIN)/python:

# A venv that an earlier failure left without pip, or with too old a Python, is made again.
.venv/run.stamp: $(addprefix requirements/,run.txt server.txt pages.txt) pyproject.toml $(BIN)/python
	$(call need,$(PYTHON),Install Python 3.11 or later; or name yours with PYTHON=.)
	@$(BIN)/python -c 'import pip; $(RECENT)' 2>/dev/null || { \
	  $(PYTHON) -c '$(RECENT)' || \
	    { echo "Charpie needs Python 3.11 or later. Name one with PYTHON=." >&2; exit 1; }; \
	  $(PYTHON) -c 'import ensurepip, venv' 2>/dev/null || \
	    { echo "This Python cannot make a venv. On Debian or Ubuntu, install python3-venv." >&2; exit 1; }; \
	  $(PYTHON) -m venv --clear .venv; }
	$(PIP) -r requirements/run.txt
	$(PIP) --no-deps --no-build-isolation -e .
	$(BIN)/python -m compileall -q src
	touch $@

.venv/test.stamp: requirements/test.txt .venv/run.stamp
	$(PIP) -r requirements/test.txt
	touch $@
