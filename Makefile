PYTHON ?= python3
BIN := .venv/bin
BENCH := PYTHONPATH=tests $(BIN)/python benchmarks

.PHONY: bench test-steady bridges-matrix demo docs example-baselines recordings test test-examples test-manual test-published test-real lint

demo: .venv/installed
	$(BIN)/bridge-conformance run reference -k 'exit-0-no-review or unpinned-model-400 or http-502-retries'

docs: .venv/installed
	$(BIN)/python docs/generate.py

test: .venv/installed
	$(BIN)/pytest -n 2

# The newest release of each CLI; RELEASES=all takes every shipped one.
test-real: .venv/installed
	$(BIN)/python tests/released_clis.py
	$(BIN)/pytest -m real

test-manual: .venv/installed
	$(BIN)/python tests/released_clis.py
	$(BIN)/pytest -n 2 -m manual

test-published: .venv/installed
	$(BIN)/pytest -m published

# BRIDGES='NAME...' runs only those again, and keeps the others' last results.
bridges-matrix: .venv/installed
	cd tests && ../$(BIN)/python -m published.matrix $(BRIDGES)

recordings: .venv/installed
	$(BIN)/python tests/make_recordings.py

test-examples: .venv/installed
	$(BIN)/pytest -m examples

example-baselines: .venv/installed
	$(BIN)/bridge-conformance run --update-baseline examples/python examples/node

test-steady: .venv/installed
	$(BENCH)/steadiness.py reference 30
	$(BENCH)/steadiness.py codex-mcp-server 10

bench: .venv/installed
	$(BIN)/pip install --quiet cmd-mox==0.2.0
	$(BIN)/python tests/released_clis.py
	$(BENCH)/fake_call.py
	$(BENCH)/start_up.py
	$(BENCH)/whole_run.py reference codex-mcp-server agent-dispatcher-mcp
	$(BENCH)/scale.py
	$(BENCH)/recording.py

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
