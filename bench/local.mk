EXTRA_PROGRAMS += bench/calls bench/flicker bench/offscreen bench/sdl12-frames bench/sdl2-frames
EXTRA_LTLIBRARIES = bench/fullscreen.la bench/swap-counter.la
BENCH_BINARIES = bench/calls bench/flicker bench/offscreen bench/sdl12-frames bench/sdl2-frames $(EXTRA_LTLIBRARIES)
CLEANFILES += $(BENCH_BINARIES)
EXTRA_DIST += bench/bench.py bench/call_sections.py bench/chart.py bench/comparison.py bench/install-packages \
    bench/frame_sections.py bench/machine.py bench/real_games.py bench/sections.py bench/x_server.py
EXTRA_DIST += bench/arm.py bench/build-arm bench/instruction_clock.cpp

BENCH_COMMON = bench/checked.h bench/measure.h
BENCH_SCENE = $(BENCH_COMMON) bench/scene.h bench/scene.cpp
BENCH_DISPLAY = bench/x_framebuffer.h bench/x_framebuffer.cpp
BENCH_METER = $(BENCH_DISPLAY) bench/frame_meter.h bench/frame_meter.cpp bench/gl_drawing.h bench/witness.h \
    bench/witness.cpp
BENCH_TEXTURE = bench/streaming_texture.h bench/streaming_texture.cpp

bench_calls_SOURCES = bench/calls.cpp $(BENCH_COMMON)
bench_calls_LDADD = libSDL.la

bench_flicker_SOURCES = bench/flicker.cpp $(BENCH_COMMON) $(BENCH_DISPLAY)
bench_flicker_LDADD = libSDL.la

bench_sdl12_frames_SOURCES = bench/sdl12_frames.cpp $(BENCH_SCENE) $(BENCH_METER)
bench_sdl12_frames_LDADD = libSDL.la

bench_sdl2_frames_SOURCES = bench/sdl2_frames.cpp $(BENCH_SCENE) $(BENCH_METER) $(BENCH_TEXTURE)
bench_sdl2_frames_LDADD = $(SDL2_LIBS)

bench_offscreen_SOURCES = bench/offscreen.cpp $(BENCH_SCENE) $(BENCH_TEXTURE)
bench_offscreen_LDADD = libcore.la $(SDL2_LIBS)

# Without -rpath, libtool would make an archive.
bench_fullscreen_la_SOURCES = bench/fullscreen.cpp
bench_fullscreen_la_LDFLAGS = -module -avoid-version -rpath $(libdir)

bench_swap_counter_la_SOURCES = bench/swap_counter.cpp
bench_swap_counter_la_LDFLAGS = -module -avoid-version -rpath $(libdir) -Wl,--no-as-needed,-l:libGL.so.1

.PHONY: bench bench-programs
bench-programs: $(BENCH_BINARIES)

# For example: make bench BENCH='frames sdl2 --cases scroll'
BENCH_DRIVER = env PYTHONPATH='$(abs_srcdir)/test/games' '$(abs_srcdir)/bench/bench.py'
bench: $(lib_LTLIBRARIES) bench-programs
	@$(srcdir)/bench/install-packages $(BENCH_DRIVER) $(BENCH)
	@$(BENCH_DRIVER) --system-libraries='$(SYSTEM_LIBDIR)' $(BENCH)
