PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo run test replies lint schemas pin

demo: .venv/installed
	@$(BIN)/python -m examples.demo

run: .venv/installed
	$(BIN)/issuebot serve

# Many tests wait on a server, so four workers pay even on two cores.
test: .venv/installed-dev
	$(BIN)/pytest --numprocesses=4 --dist=worksteal

# Rewrites the labels and replies in tests/replies/ to what the bot says now.
replies: .venv/installed-dev
	REWRITE_REPLIES=1 $(BIN)/pytest --quiet tests/test_replies.py

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Rewrites schemas/*.json from the models in bot/settings/.
schemas: .venv/installed
	$(BIN)/python -m schemas.generate

# Rewrites the pinned requirements from pyproject.toml. Needs uv.
PIN := uv pip compile --quiet pyproject.toml --universal --python-version 3.11 --no-header --no-annotate
pin:
	$(PIN) -o requirements.txt
	$(PIN) --extra dev -c requirements.txt -o requirements-dev.txt

.venv/installed: pyproject.toml requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Python 3.11 or later is needed: make PYTHON=python3.12 ...")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.txt -e .
	$(BIN)/python -m compileall -q bot examples
	@touch $@

.venv/installed-dev: .venv/installed requirements-dev.txt
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	@touch $@
