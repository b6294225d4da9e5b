# `make fuzzers` needs clang and the build that scripts/fuzz configures.
FUZZERS = test/fuzz/bmp test/fuzz/input_settings test/fuzz/preset test/fuzz/profile test/fuzz/script \
    test/fuzz/settings test/fuzz/shader test/fuzz/surface_calls test/fuzz/wav
EXTRA_PROGRAMS += $(FUZZERS)
CLEANFILES += $(FUZZERS)
EXTRA_DIST += test/fuzz/binary_seeds.py test/fuzz/seeds test/fuzz/untraced.txt
.PHONY: fuzzers
fuzzers: $(FUZZERS)

FUZZER_FLAGS = $(AM_LDFLAGS) -fsanitize=fuzzer

test_fuzz_bmp_SOURCES = test/fuzz/bmp.cpp
test_fuzz_bmp_LDADD = libSDL.la
test_fuzz_bmp_LDFLAGS = $(FUZZER_FLAGS)

test_fuzz_input_settings_SOURCES = test/fuzz/input_settings.cpp
test_fuzz_input_settings_LDADD = libcore.la
test_fuzz_input_settings_LDFLAGS = $(FUZZER_FLAGS)

test_fuzz_preset_SOURCES = test/fuzz/preset.cpp
test_fuzz_preset_LDADD = libcore.la
test_fuzz_preset_LDFLAGS = $(FUZZER_FLAGS)

test_fuzz_profile_SOURCES = test/fuzz/profile.cpp
test_fuzz_profile_LDADD = libcore.la
test_fuzz_profile_LDFLAGS = $(FUZZER_FLAGS)

test_fuzz_script_SOURCES = test/fuzz/script.cpp
test_fuzz_script_LDADD = libcore.la
test_fuzz_script_LDFLAGS = $(FUZZER_FLAGS)

test_fuzz_settings_SOURCES = test/fuzz/settings.cpp
test_fuzz_settings_LDADD = libcore.la
test_fuzz_settings_LDFLAGS = $(FUZZER_FLAGS)

test_fuzz_shader_SOURCES = test/fuzz/shader.cpp
test_fuzz_shader_LDADD = libcore.la
test_fuzz_shader_LDFLAGS = $(FUZZER_FLAGS)

test_fuzz_surface_calls_SOURCES = test/fuzz/surface_calls.cpp
test_fuzz_surface_calls_LDADD = libSDL.la
test_fuzz_surface_calls_LDFLAGS = $(FUZZER_FLAGS)

test_fuzz_wav_SOURCES = test/fuzz/wav.cpp
test_fuzz_wav_LDADD = libSDL.la
test_fuzz_wav_LDFLAGS = $(FUZZER_FLAGS)
