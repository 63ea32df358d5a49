# `make help` lists the tasks. Each one installs what it needs into .venv, .cache and web/node_modules.
# A distribution's Python is built with optimisations, which pyenv's is not.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3.1[1-9]) python3)
BIN    := .venv/bin
UV     := .cache/uv/bin/uv
CLIENT := services/gateway/peleja/gateway/client/index.html
WEB    := $(shell find web -type f -not -path 'web/node_modules/*')
# The tests start a hundred processes, each of which would compile the project again.
unexport PYTHONDONTWRITEBYTECODE
LOADS  := bench-hold bench-growth bench-lateness bench-stampede bench-stall bench-soak bench-release
LOADS  += bench-fairness bench-length
STRESS := $(addprefix tests/,simulation cantoria chaos peers limits security load scaling desafio/test_days.py) \
          $(addprefix tests/integration/test_,outages.py restarts.py lost_messages.py replicas.py leftovers.py) \
          $(addprefix tests/cli/test_,doctor.py self_care.py) \
          $(addprefix tests/browser/test_,cantoria.py coming_and_going.py cordel.py desafio.py festival.py road.py tv.py) \
          $(addprefix tests/browser/test_,cut_off.py drain.py drops.py legibility.py odd_browsers.py) \
          $(addprefix tests/browser/test_,reconnecting.py releases.py stalled.py)

.PHONY: help run test lint format generate test-python test-stress test-sharded test-web test-cluster test-image
.PHONY: test-engines test-node test-upgrade test-server image simulate chaos monitor screenshots bench $(LOADS) bench-page bench-peers bench-bots bench-road tune-bots clean

help: ## List the tasks
	@awk -F':.*## ' '/^[a-z-]+:.*## /{printf "  %-14s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

run: .venv/.synced $(CLIENT) ## Play on this machine; ARGS="--host 0.0.0.0" lets phones in
	$(BIN)/peleja serve $(ARGS)

test: test-web test-python ## The client's, the services' and the browser tests

lint: .venv/.synced web/node_modules/.installed ## Linters, type checkers, import layers, stale generated code
	$(BIN)/ruff check .
	$(BIN)/ruff check --preview --select PLC2701 .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/deptry src services
	$(BIN)/buf lint proto
	$(BIN)/python scripts/generate.py --check
	$(BIN)/python -m deploy.dashboards --check
	$(BIN)/python -m deploy.operator_rules --check
	cd web && npm run lint
	cd bench/peers && ../../web/node_modules/.bin/biome check --error-on-warnings

format: .venv/.synced web/node_modules/.installed ## Format all code
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	cd web && npm run format
	cd bench/peers && ../../web/node_modules/.bin/biome check --write

generate: .venv/.synced ## Write the gRPC stubs, the TypeScript types, the dashboards, the rules and the transcripts
	$(BIN)/python scripts/generate.py
	$(BIN)/python -m deploy.dashboards
	$(BIN)/python -m deploy.operator_rules
	$(BIN)/python -m tests.transcripts

test-python: .venv/.synced $(CLIENT) ## Rules, services and browser tests; ARGS go to pytest
	scripts/need-chromium.sh
	$(BIN)/pytest -n 2 --dist worksteal $(addprefix --ignore=,$(STRESS)) $(ARGS)

test-stress: .venv/.synced $(CLIENT) ## Outages, overload and hostile input
	scripts/need-chromium.sh
	$(BIN)/pytest -n 2 --dist worksteal $(STRESS) $(ARGS)

test-sharded: .venv/.synced $(CLIENT) ## The integration tests again, on Redis Cluster and three NATS nodes
	$(BIN)/pytest -n 2 --dist worksteal --clustered tests/integration $(ARGS)

test-upgrade: .venv/.synced $(CLIENT) ## The first release's programs, page and data, against today's code
	scripts/need-chromium.sh
	scripts/need-release.sh
	$(BIN)/pytest -n 2 --dist loadfile tests/release $(ARGS)

simulate: .venv/.synced ## Seeded matches under faults, on a fake clock: MATCHES=100000, ARGS="--seed 7 --trace"
	$(BIN)/python -m tests.simulation --matches $(or $(MATCHES),1000) $(ARGS)

chaos: .venv/.synced ## 200 tables on real processes, through 100 faults
	scripts/need-nats.sh
	PATH="$(CURDIR)/.cache/nats/usr/sbin:$$PATH" $(BIN)/python -m tests.chaos $(ARGS)

test-web: web/node_modules/.installed ## The client's unit tests
	cd web && npm test

screenshots: .venv/.synced $(CLIENT) ## Every screen on phone and desktop, into .cache/screenshots
	scripts/need-chromium.sh
	$(BIN)/python -m scripts.screenshots $(ARGS)

bench: .venv/.synced $(CLIENT) ## One person and three bots, beside the first release
	$(BIN)/python -m bench.bot_tables $(ARGS)

bench-peers: .venv/.synced $(CLIENT) bench/peers/node_modules/.installed ## CPU and bytes a move, beside boardgame.io and Colyseus
	$(BIN)/python -m bench.compare $(ARGS)

$(LOADS): bench-%: .venv/.synced $(CLIENT)
	$(BIN)/python -m bench.$* $(ARGS)
bench-hold: ## 10,000 players for 5 minutes
bench-growth: ## The cost of a move and of a table, from 250 to 2,500 tables
bench-lateness: ## How late timers are, with 1,000 tables of bots
bench-stampede: ## 5,000 sockets cut at once
bench-stall: ## Redis frozen for 12 s under 10,000 players
bench-soak: ## 20 minutes of churn, and what is left after it
bench-fairness: ## Other people's moves and reviews while one address spends all that it may
bench-length: ## A move, a return and a review in a match ten times the usual length
bench-release: ## CPU a move and memory a socket, beside the first release

bench-page: .venv/.synced $(CLIENT) ## The first load's size, and its time on a throttled phone
	scripts/need-chromium.sh
	$(BIN)/python -m bench.first_load $(ARGS)

bench-bots: .venv/.synced ## The bots' strength, pace and cost, and the chart in docs/bots.md
	$(BIN)/python -m bench.bots $(ARGS)

bench-road: .venv/.synced ## How often médio wins at each stop of the road
	$(BIN)/python -m bench.road $(ARGS)

tune-bots: .venv/.synced ## Fit forte's weights again, from nothing
	$(BIN)/python -m bench.bots_tune $(ARGS)

test-cluster: .venv/.synced $(CLIENT) ## The manifests, on a real control plane with Prometheus; needs micromamba
	scripts/need-cluster-tools.sh
	scripts/need-schemas.sh
	$(BIN)/pytest -n 2 --dist loadfile tests/cluster $(ARGS)

test-server: .venv/.synced $(CLIENT) ## The compose file and the unit, and a match through Caddy and nginx
	scripts/need-server-tools.sh
	$(BIN)/pytest -n 2 --dist loadfile tests/server $(ARGS)

image: ## Build the image with its labels: IMAGE=registry.example.com/peleja:v1
	docker build $$(scripts/image-arguments.sh) -t $(or $(IMAGE),peleja:local) .

test-engines: .venv/.synced $(CLIENT) ## A match and its replay in WebKit, Firefox and Chromium; needs micromamba
	scripts/need-engines.sh
	$(BIN)/pytest -n 2 tests/engines $(ARGS)

test-image: .venv/.synced ## Build the Dockerfile with buildah, and play a match in it; needs root
	tests/image/build.sh
	$(BIN)/pytest tests/image

test-node: .venv/.synced ## docs/operations.md's commands, on an emulated Kubernetes node; slow, and needs root
	scripts/need-node.sh
	tests/image/build.sh
	$(BIN)/pytest -x -v --durations=0 tests/node $(ARGS)

monitor: .venv/.synced ## Prometheus at http://127.0.0.1:9090, watching a `make run`
	$(BIN)/python scripts/monitor.py $(ARGS)

clean: ## Remove everything that was built or installed
	rm -rf .venv .cache web/node_modules bench/peers/node_modules $(dir $(CLIENT))

$(UV):
	python3 -m venv .cache/uv
	.cache/uv/bin/pip install --quiet 'uv>=0.13,<0.14'

.venv/.synced: pyproject.toml uv.lock | $(UV)
	$(UV) sync --locked --compile-bytecode --python $(PYTHON)
	touch $@

%/node_modules/.installed: %/package-lock.json
	cd $* && npm ci
	touch $@

$(CLIENT): web/node_modules/.installed $(WEB)
	cd web && npm run build
