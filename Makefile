PYTHON ?= python3
BIN := .venv/bin
# Many tests wait for another process, so even two cores are best used by four. They take a file at a time, in order, so
# the long games in tests/browser and tests/e2e start early.
WORKERS ?= 4

.PHONY: run test check-script bench

run: .venv/installed
	@$(BIN)/acreage start

test: .venv/installed-dev check-script
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n $(WORKERS) --dist loadfile --no-loadscope-reorder
	@command -v chromium-headless-shell >/dev/null || command -v chromium >/dev/null || \
	  echo "Skipped tests/browser, the map page's tests: there is no chromium on PATH."
	@command -v npm >/dev/null || echo "Skipped the lint and type check of the map page's script: there is no npm on PATH."

check-script:
	@if command -v npm >/dev/null; then $(MAKE) --no-print-directory node_modules/installed && npm run --silent check; fi

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile -e ".[dev]"
	@touch $@ .venv/installed

node_modules/installed: package.json
	npm install --no-audit --no-fund --loglevel=error
	@touch $@
