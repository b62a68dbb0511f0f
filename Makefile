VERSION = 2.0.0
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
BUILD ?= build
CFLAGS ?= -O2
PKG_CONFIG ?= pkg-config

WARNINGS = -Wall -Wextra -Wpedantic
STRICT = -Werror -Wconversion -Wsign-conversion -Wshadow -Wstrict-prototypes -Wold-style-definition \
         -Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wvla -Wundef -Wswitch
SANITIZE = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

# Expanded late, so that `make deps run` sees what deps has just installed.
library = $(shell $(PKG_CONFIG) $1 2>/dev/null)
has_vterm = $(if $(call library,--modversion vterm),1,0)
# Not _XOPEN_SOURCE, which hides SIGWINCH on the BSDs.
LANGUAGE = -std=c11 -D_GNU_SOURCE -D_DARWIN_C_SOURCE -Iinclude -DVERSION='"$(VERSION)"'
CURSES_FLAGS = -DNCURSES_WIDECHAR=1 $(filter-out -D_XOPEN_SOURCE=%,$(call library,--cflags ncursesw))
TEST_FLAGS = -Itests -Isrc -DHAVE_VTERM=$(has_vterm) $(call library,--cflags vterm)
TEST_LIBRARIES = $(call library,--libs vterm) $(call library,--libs ncursesw) $(LDLIBS)
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS)

# A short line for each file that is made. V=1 shows the commands, and -s nothing.
silent = $(findstring s,$(firstword -$(MAKEFLAGS)))
step = $(if $(filter 1,$(V))$(silent),,@printf '  %-3s %s\n' $1 '$2';)

find = $(sort $(shell find $1 -name '$2'))
objects = $(patsubst %.c,$(BUILD)/%.o,$1)
SOURCES := $(call find,src,*.c)
LEVELS := $(call find,levels,*.txt)
ALL_C := $(call find,src include tests,*.[ch])
ARCADE := $(call objects,$(filter-out src/main.c,$(SOURCES))) $(BUILD)/builtin.o
SUPPORT := $(call objects,$(filter-out %/runner.c,$(wildcard tests/support/*.c tests/players/*.c)))
TESTS := $(call objects,tests/support/runner.c $(call find,tests/unit tests/replays tests/tty,*.c))

.PHONY: all run deps check bench soak fuzz replays lint strict portable sanitize format \
        install uninstall dist deb pictures clean FORCE
.DELETE_ON_ERROR:

all: $(BUILD)/tty-arcade

run: all
	$(BUILD)/tty-arcade

$(BUILD)/tty-arcade: $(BUILD)/src/main.o $(ARCADE)
	$(call step,LD,$@) $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(call library,--libs ncursesw) $(LDLIBS)

$(BUILD)/run-tests: $(TESTS)
$(BUILD)/bench: $(call objects,$(wildcard tests/bench/*.c))
$(BUILD)/soak: $(call objects,$(wildcard tests/soak/*.c))
$(BUILD)/run-tests $(BUILD)/bench $(BUILD)/soak: $(ARCADE) $(SUPPORT)
	$(call step,LD,$@) $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(TEST_LIBRARIES)

FUZZERS = files play keys wire
$(FUZZERS:%=$(BUILD)/fuzz-%): $(BUILD)/fuzz-%: $(BUILD)/tests/fuzz/%.o $(ARCADE) $(SUPPORT)
	$(call step,LD,$@) $(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ $(TEST_LIBRARIES)

$(BUILD)/src/term/display.o: EXTRA_FLAGS = $(CURSES_FLAGS)
$(BUILD)/tests/%.o: EXTRA_FLAGS = $(TEST_FLAGS)
$(BUILD)/%.o: %.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(call step,CC,$<) $(COMPILE) $(EXTRA_FLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/builtin.c: src/scripts/embed.sh $(LEVELS) $(BUILD)/level-list
	$(call step,GEN,$@) sh src/scripts/embed.sh $(LEVELS) >$@

$(BUILD)/builtin.o: $(BUILD)/builtin.c $(BUILD)/settings
	$(call step,CC,$<) $(COMPILE) -c -o $@ $<

# These two files change only when their text does, and what depends on them is then made again.
remember = mkdir -p $(@D); printf '%s\n' '$(subst ','\'',$1)' >$@.new; \
           if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi
$(BUILD)/level-list: FORCE
	@$(call remember,$(LEVELS))
$(BUILD)/settings: FORCE | $(filter deps,$(MAKECMDGOALS))
	@$(PKG_CONFIG) --exists ncursesw || { echo "ncursesw or pkg-config is missing: run 'make deps'," \
	    "or install libncurses-dev and pkg-config" >&2; exit 1; }
	@$(call remember,$(COMPILE) $(LDFLAGS) $(has_vterm))

deps:
	@sh src/scripts/deps.sh build-essential pkg-config libncurses-dev \
	    $(if $(filter check bench,$(MAKECMDGOALS)),libvterm-dev tmux ncurses-term libfaketime)

# ONLY=word runs the tests whose names or files contain the word.
check: all $(BUILD)/run-tests
	@$(BUILD)/run-tests $(BUILD)/tty-arcade $(ONLY)

# ONLY=part runs one part, and GAME=name measures one program.
bench: all $(BUILD)/bench
	@GAME=$(GAME) $(BUILD)/bench $(BUILD)/tty-arcade $(ONLY)

SETS = $(wildcard /usr/share/games/lbreakout*/levels/*)
soak: $(BUILD)/soak
	@$(BUILD)/soak $(SETS)

# Finds are left in $(BUILD)/fuzz. Each one that is fixed becomes a small test.
FUZZ_LIMIT = -max_total_time=60
fuzz:
	$(MAKE) $(FUZZERS:%=$(BUILD)/fuzz/fuzz-%) BUILD=$(BUILD)/fuzz CC=clang \
	    CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp'
	cat $(call find,levels tests/fixtures,*.*) | sed -n 's/^\([a-z-]*:\).*/"\1 "/p' | sort -u >$(BUILD)/fuzz/words
	for target in $(FUZZERS); do mkdir -p $(BUILD)/fuzz/corpus-$$target && \
	    $(BUILD)/fuzz/fuzz-$$target $(FUZZ_LIMIT) -max_len=3000 -timeout=20 \
	        -dict=$(BUILD)/fuzz/words -entropic_scale_per_exec_time=1 \
	        -verbosity=0 -print_funcs=0 -print_final_stats=1 -artifact_prefix=$(BUILD)/fuzz/ \
	        $(BUILD)/fuzz/corpus-$$target levels tests/fixtures || exit; done

replays:
	REWRITE_REPLAYS=1 $(MAKE) check ONLY=replay_test

sanitize:
	$(MAKE) check BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZE)'

strict:
	$(MAKE) all BUILD=$(BUILD)/strict-$(notdir $(CC)) CFLAGS='-O2 $(STRICT)'

# The branches for systems other than Linux, with libbsd's headers standing in for theirs.
portable:
	$(MAKE) all BUILD=$(BUILD)/portable CFLAGS='-O2 -Werror -U__linux__ $(call library,--cflags libbsd-overlay)' \
	    LDLIBS='$(call library,--libs libbsd-overlay)'

# FILES=... narrows these two.
FILES = $(ALL_C)
format:
	@clang-format -i $(FILES)

lint:
	sh src/scripts/layers.sh
	clang-format --dry-run --Werror $(FILES)
	printf '%s\n' $(filter %.c,$(FILES)) | xargs -P 2 -I {} \
	    clang-tidy --quiet {} -- $(LANGUAGE) -fno-caret-diagnostics $(CURSES_FLAGS) $(TEST_FLAGS)

ZSH_COMPLETIONS = $(DATADIR)/zsh/site-functions
# Each is a file of ours, a colon, and its place.
DOCUMENTS = man/tty-arcade.6:$(MANDIR)/man6/tty-arcade.6 \
            man/tty-arcade-levels.5:$(MANDIR)/man5/tty-arcade-levels.5 \
            man/completions/tty-arcade.bash:$(DATADIR)/bash-completion/completions/tty-arcade \
            man/completions/_tty-arcade:$(ZSH_COMPLETIONS)/_tty-arcade \
            $(foreach file,$(LEVELS),$(file):$(file:levels/%=$(DATADIR)/doc/tty-arcade/examples/%))

install: all
	umask 022 && mkdir -p "$(DESTDIR)$(BINDIR)"
	install -m 755 $(BUILD)/tty-arcade "$(DESTDIR)$(BINDIR)/tty-arcade"
	@umask 022; for pair in $(DOCUMENTS); do place="$(DESTDIR)$${pair#*:}"; \
	    mkdir -p "$${place%/*}" && install -m 644 "$${pair%%:*}" "$$place" || exit; done

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/tty-arcade"
	@for pair in $(DOCUMENTS); do rm -f "$(DESTDIR)$${pair#*:}"; done
	rm -rf "$(DESTDIR)$(DATADIR)/doc/tty-arcade"

# The same sources give the same bytes, whoever packs them and when. It needs GNU tar.
SOURCE_DATE_EPOCH ?= $(shell date -u -d "$$(sed -n 's/^.Dd //p' man/tty-arcade.6)" +%s)
dist:
	mkdir -p $(BUILD)
	tar --sort=name --format=ustar --owner=0 --group=0 --numeric-owner --mode=u=rwX,go=rX,a-s \
	    --mtime=@$(SOURCE_DATE_EPOCH) --transform='s|^|tty-arcade-$(VERSION)/|' -I 'gzip -9n' \
	    -cf $(BUILD)/tty-arcade-$(VERSION).tar.gz \
	    Makefile README.md CHANGELOG.md .clang-format .clang-tidy include levels man src tests

hardened = $(shell DEB_BUILD_MAINT_OPTIONS=hardening=+all dpkg-buildflags --get $1)
deb:
	rm -rf $(BUILD)/deb/root
	$(MAKE) install BUILD=$(BUILD)/deb/objects DESTDIR=$(BUILD)/deb/root PREFIX=/usr BINDIR=/usr/games \
	    ZSH_COMPLETIONS=/usr/share/zsh/vendor-completions \
	    $(foreach flags,CFLAGS CPPFLAGS LDFLAGS,$(flags)='$(call hardened,$(flags))')
	SOURCE_DATE_EPOCH=$(SOURCE_DATE_EPOCH) sh src/scripts/deb.sh $(BUILD)/deb $(VERSION)

pictures: all
	sh man/pictures/capture.sh $(BUILD)/tty-arcade

clean:
	rm -rf $(BUILD)

-include $(patsubst %.c,$(BUILD)/%.d,$(filter %.c,$(ALL_C)))
