# A thin front for CMake.
JOBS ?= $(shell nproc)
MAKEFLAGS += --no-print-directory

.PHONY: all test clean

all:
	@cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON \
	    --log-level=WARNING
	@cmake --build build -j $(JOBS)

test:
	@cmake -S . -B build/test -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS='-O1 -g1' -DADMIT_TESTS=ON \
	    -DADMIT_SANITIZE=address,undefined --log-level=WARNING
	@cmake --build build/test -j $(JOBS)
	@ctest --test-dir build/test -j $(JOBS) --output-on-failure

clean:
	rm -rf build
