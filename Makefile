# A short front to CMake, which holds the whole description of the build.
BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell nproc)
MAKEFLAGS += --no-print-directory

configure = cmake -S . -B $(BUILD) --log-level=WARNING $(1)
compile = cmake --build $(BUILD) --parallel $(JOBS)

.PHONY: all core games graphicals run web site install package test tests_run lint bench clean fclean re
.NOTPARALLEL:

all core games graphicals:
	@scripts/install-packages play
	@$(call configure,-DARCADE_TESTS=OFF)
	@$(compile) --target $@
	@cat $(BUILD)/skipped-modules.txt >&2

run: all
	./arcade

# With the toolchain installed, `all` also builds the browser runtime of `arcade export`.
web:
	@scripts/install-packages play web
	@$(MAKE) all

site: web
	@$(compile) --target site

install: all
	cmake --install $(BUILD) --prefix "$(PREFIX)"

package: all
	@scripts/install-packages package
	cd $(BUILD) && cpack

test tests_run:
	@scripts/install-packages play package test web browser
	@$(call configure,-DARCADE_TESTS=ON -DARCADE_BENCH=OFF $(CMAKE_FLAGS))
	@$(compile)
	ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure --no-tests=error $(CTEST_FLAGS)

lint:
	@scripts/install-packages play test lint web
	@$(call configure,-DARCADE_TESTS=ON -DARCADE_BENCH=ON)
	@scripts/lint $(BUILD)

bench:
	@scripts/install-packages play test bench
	@$(call configure,-DARCADE_TESTS=ON -DARCADE_BENCH=ON)
	@$(compile) --target arcade_bench
	$(BUILD)/bench/arcade_bench $(PARTS)

clean:
	rm -rf build build-sanitized

# Only our own modules: lib/ may hold games that were dropped in.
fclean: clean
	rm -f arcade lib/arcade_nibbler.toml lib/arcade-decoder lib/arcade-network lib/arcade-runner $(patsubst %,lib/arcade_%.so,$(notdir $(patsubst %/,%,$(wildcard games/*/ graphicals/*/))))
	rm -rf lib/arcade_caverns
	rm -f $(patsubst %,lib/arcade_%,$(notdir $(wildcard games/*/*.demo)))
	rm -rf lib/web

re: fclean all
