HOOKS_FILES = \
    src/launcher/hooks/callers.c \
    src/launcher/hooks/chance.c \
    src/launcher/hooks/files.c \
    src/launcher/hooks/glew.c \
    src/launcher/hooks/hooks.h \
    src/launcher/hooks/loader.c \
    src/launcher/hooks/time.c \
    src/launcher/hooks/variables.h
EXTRA_DIST += $(HOOKS_FILES) src/launcher/sdl-hybrid.1.in src/launcher/sdl-hybrid.bash

if LAUNCHER
bin_PROGRAMS += sdl-hybrid
sdl_hybrid_SOURCES = \
    src/launcher/builds.cpp \
    src/launcher/builds.h \
    src/launcher/environment.cpp \
    src/launcher/environment.h \
    src/launcher/html_report.cpp \
    src/launcher/info.cpp \
    src/launcher/info.h \
    src/launcher/isolation.cpp \
    src/launcher/isolation.h \
    src/launcher/main.cpp \
    src/launcher/markup.cpp \
    src/launcher/markup.h \
    src/launcher/monkey.cpp \
    src/launcher/monkey.h \
    src/launcher/options.cpp \
    src/launcher/options.h \
    src/launcher/program.cpp \
    src/launcher/program.h \
    src/launcher/report.cpp \
    src/launcher/report.h \
    src/launcher/run.cpp \
    src/launcher/run.h \
    src/launcher/suite.cpp \
    src/launcher/suite.h \
    src/launcher/trial.cpp \
    src/launcher/trial.h
sdl_hybrid_CPPFLAGS = $(AM_CPPFLAGS) $(CLI11_CFLAGS) -DBINDIR='"$(bindir)"' -DLIBDIR='"$(libdir)"'
sdl_hybrid_LDFLAGS =
sdl_hybrid_LDADD = libcore.la

# These are loaded into shells and other programs, so they never have a sanitizer, whatever CFLAGS says.
LINK_PLAIN_LIBRARY = $(CC) $(AM_CFLAGS) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -fno-sanitize=all -shared -fPIC
hooksdir = $(libdir)
hooks_DATA = .libs/libsdl-hybrid-hooks.so .libs/libSDL-1.1.so.0
.libs/libsdl-hybrid-hooks.so: $(HOOKS_FILES) src/clock/c_library.h
	$(AM_V_CCLD)$(MKDIR_P) .libs && $(LINK_PLAIN_LIBRARY) -I$(srcdir)/src -fvisibility=hidden -pthread -o $@ \
	    $(srcdir)/src/launcher/hooks/*.c -ldl $(LIBS)

# Loki's ports link this name, and expect Xlib to come with it. It is empty, and only needs those libraries.
# It is linked against empty ones of the same names, so that the build needs no X11.
SDL11_NEEDS = libSDL-1.2.so.0 libX11.so.6 libXext.so.6
.libs/libSDL-1.1.so.0:
	$(AM_V_CCLD)$(MKDIR_P) .libs/empty && for name in $(SDL11_NEEDS); do \
	    $(LINK_PLAIN_LIBRARY) -Wno-pedantic -Wl,-soname,$$name -o .libs/empty/$$name -x c /dev/null || exit; done && \
	$(LINK_PLAIN_LIBRARY) -Wl,-soname,libSDL-1.1.so.0,--no-as-needed -o $@ -x c /dev/null -x none .libs/empty/* && rm -r .libs/empty

completiondir = $(datadir)/bash-completion/completions
completion_DATA = src/launcher/sdl-hybrid
src/launcher/sdl-hybrid: src/launcher/sdl-hybrid.bash
	$(AM_V_GEN)$(MKDIR_P) src/launcher && cp $(srcdir)/src/launcher/sdl-hybrid.bash $@

if NATIVE
man1_MANS = sdl-hybrid.1
sdl-hybrid.1: src/launcher/sdl-hybrid.1.in sdl-hybrid$(EXEEXT)
	$(AM_V_GEN)./sdl-hybrid --roff >$@.options && \
	    sed -e '/@OPTIONS@/{r $@.options' -e 'd}' $(srcdir)/src/launcher/sdl-hybrid.1.in >$@ && rm $@.options
endif

CLEANFILES += $(hooks_DATA) $(completion_DATA) sdl-hybrid.1
endif
