# A thin front for CMake.
JOBS ?= $(shell nproc)
PREFIX ?= /usr/local
MAKEFLAGS += --no-print-directory

CODE = $(shell find $(wildcard src include tests bench examples) -name '*.[ch]' -o -name '*.cc' \
               | grep -v /gen/ | sort)
PYTHON = $(shell find $(wildcard tools tests bench) -name '*.py' | sort)

.PHONY: all library install package test e2e soak tsan differential fuzz compare-templates bench \
        performance-page lint format clean configure-test

all:
	@cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON \
	    --log-level=WARNING
	@cmake --build build -j $(JOBS) --target admit

library: all
	@cmake --build build -j $(JOBS)

install: library
	@cmake --install build --prefix $(PREFIX)

# build/admit_VERSION_ARCH.deb
package: library
	@cd build && cpack

# The tests run under AddressSanitizer and UndefinedBehaviorSanitizer.
configure-test:
	@cmake -S . -B build/test -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS='-O1 -g1' -DADMIT_TESTS=ON \
	    -DADMIT_SANITIZE=address,undefined --log-level=WARNING

test: configure-test
	@cmake --build build/test -j $(JOBS)
	@ctest --test-dir build/test -j $(JOBS) --output-on-failure

# On the optimised program: alone, then with real API servers, which the tests install and start.
e2e: all
	python3 -B -m unittest discover --start-directory tests/e2e --pattern 'release_*_test.py'
	python3 -B -m unittest discover --start-directory tests/e2e --pattern 'cluster_*_test.py'

# Each target under libFuzzer, which needs Debian's clang and libclang-rt-14-dev.
# A finding is left in build/fuzz/.
FUZZ_TARGETS ?= $(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c))
FUZZ_SECONDS ?= 300
fuzz:
	@CC=clang CXX=clang++ cmake -S . -B build/fuzz -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS='-O1 -g1' \
	    -DADMIT_TESTS=ON -DADMIT_SANITIZE=address,undefined,fuzzer-no-link --log-level=WARNING
	@cmake --build build/fuzz -j $(JOBS) --target $(FUZZ_TARGETS:%=fuzz_%)
	@for name in $(FUZZ_TARGETS); do \
	    mkdir -p build/fuzz/corpus/$$name && build/fuzz/tests/fuzz/fuzz_$$name -timeout=20 \
	        -max_total_time=$(FUZZ_SECONDS) -artifact_prefix=build/fuzz/$$name- \
	        build/fuzz/corpus/$$name tests/fuzz/inputs/$$name || exit; \
	done

# Generated requests, put to both admit and a real API server. $KUBE_VERSION picks the server.
SEED ?= 1
CASES ?= 2500
differential: all
	PYTHONPATH=tests/e2e python3 -B tests/differential/run.py build/admit --seed $(SEED) --cases $(CASES)

# Two million reviews, among reloads and bad clients.
soak: all
	python3 -B tests/e2e/soak.py

# The webhook's tests under ThreadSanitizer.
tsan:
	@cmake -S . -B build/tsan -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS='-O1 -g1' \
	    -DADMIT_SANITIZE=thread --log-level=WARNING
	@cmake --build build/tsan -j $(JOBS) --target admit
	cd tests/e2e && ADMIT=../../build/tsan/admit TSAN_OPTIONS=halt_on_error=1 \
	    python3 -B -m unittest test_serve cluster_serve_test

# Against Go's own text/template; needs `go`.
compare-templates: configure-test
	@cmake --build build/test -j $(JOBS) --target compare_templates
	go run tests/templates/generate.go | build/test/tests/compare_templates

# Exits with 1 if a goal is missed. BENCH='--only lint' picks workloads.
bench: all
	@cmake --build build -j $(JOBS) --target bench-library bench-windows
	python3 -B bench/run.py build $(BENCH)

# Refreshes every figure of docs/performance.md. Give it an idle machine.
performance-page:
	@$(MAKE) bench BENCH='--page docs/performance.md --peers ../shared'

# One file a run: given several, clang-tidy 14 loses track of va_start in all but the first.
lint: configure-test
	@clang-format --dry-run --Werror $(CODE)
	python3 tools/check_layers.py src
	flake8 $(PYTHON)
	mypy --strict $(filter-out tests/%,$(PYTHON))
	@printf '%s\n' $(filter-out %.h,$(CODE)) | xargs -P $(JOBS) -n 1 \
	    clang-tidy -p build/test --quiet --extra-arg=-fno-caret-diagnostics

format:
	@clang-format -i $(CODE)

clean:
	rm -rf build
