# All that a ported game may link. SOURCES holds Debian's source packages, each unpacked under its name.
HERE := $(abspath $(dir $(lastword $(MAKEFILE_LIST))))
HYBRID := $(abspath $(HERE)/../..)
RUNTIME := $(HYBRID)/port/runtime
include $(HERE)/modules.mk

SDL2_GFX_DIR := $(SOURCES)/libsdl2-gfx
HIGHWAY_DIR := $(SOURCES)/highway
LIBPNG_DIR := $(SOURCES)/libpng1.6
include $(HYBRID)/android/Android.mk
include $(HERE)/codecs.mk
include $(HERE)/companions.mk
include $(HERE)/opengl.mk
include $(RUNTIME)/runtime.mk

# Reading the standard headers is up to half of our library's build.
SDL-1.2.header := standard.h
standard.h:
	grep -rhE '^#include <[a-z_]+>$$' $(HYBRID)/src | sort -u >$@

# For the sake of our own headers, each folder is one file.
OURS := $(SDL-1.2.sources:$(HYBRID)/%=%)
UNITED := $(filter-out $(COMPILED_APART),$(OURS))
UNITS := $(patsubst %/,$(CURDIR)/%.cpp,$(sort $(dir $(UNITED))))
SDL-1.2.sources := $(UNITS) $(addprefix $(HYBRID)/,$(filter $(COMPILED_APART),$(OURS)))
$(UNITS): $(CURDIR)/%.cpp: $(HYBRID)/%/sources.mk
	@mkdir -p $(@D)
	printf '#include "$(HYBRID)/%s"\n' $(foreach file,$(UNITED),$(if $(filter $*/,$(dir $(file))),$(file))) >$@

$(make-rules)
