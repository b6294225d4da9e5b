# For scripts/check-hosts, which builds them with `make host-programs`.
HOST_BINARIES = test/hosts/card-sdl12 test/hosts/card-x11 test/hosts/card-sdl2 test/hosts/devices \
    test/hosts/card-renderer test/hosts/card-gl
EXTRA_PROGRAMS += test/hosts/card-sdl12 test/hosts/card-x11 test/hosts/card-sdl2 test/hosts/devices \
    test/hosts/card-renderer test/hosts/card-gl
CLEANFILES += $(HOST_BINARIES)
EXTRA_DIST += test/hosts/card.py test/hosts/guest-init test/hosts/in-root test/hosts/kms.py test/hosts/menu.py \
    test/hosts/openbox/rc.xml test/hosts/real_games.py test/hosts/rig.py test/hosts/run.py test/hosts/x11.py

test_hosts_card_sdl12_SOURCES = test/hosts/card.h test/hosts/card_sdl12.c
test_hosts_card_sdl12_LDADD = libSDL.la -lGL

test_hosts_card_x11_SOURCES = $(test_hosts_card_sdl12_SOURCES)
test_hosts_card_x11_CPPFLAGS = $(AM_CPPFLAGS) -DNEEDS_X11
test_hosts_card_x11_LDADD = $(test_hosts_card_sdl12_LDADD)

test_hosts_card_sdl2_SOURCES = test/hosts/card.h test/hosts/card_sdl2.c
test_hosts_card_sdl2_LDADD = $(SDL2_LIBS)

test_hosts_card_renderer_SOURCES = $(test_hosts_card_sdl2_SOURCES)
test_hosts_card_renderer_CPPFLAGS = $(AM_CPPFLAGS) -DWITH_RENDERER
test_hosts_card_renderer_LDADD = $(SDL2_LIBS)

test_hosts_card_gl_SOURCES = $(test_hosts_card_sdl2_SOURCES)
test_hosts_card_gl_CPPFLAGS = $(AM_CPPFLAGS) -DWITH_GL
test_hosts_card_gl_LDADD = $(SDL2_LIBS) -lGL

test_hosts_devices_SOURCES = test/hosts/devices.c

.PHONY: host-programs
host-programs: $(HOST_BINARIES)
