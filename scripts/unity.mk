# Compiles each folder of the libraries as one file, since reading headers is most of a file's build.
# Name it in MAKEFILES, so that make reads it before automake's Makefile.

united = $(filter $(COMPILED_APART),$1) $(addsuffix unity.lo,$(sort $(dir $(filter-out $(COMPILED_APART),$1))))
UNITED_LIBRARIES = libcore libSDL libSDL2_hybrid
$(foreach library,$(UNITED_LIBRARIES),$(eval override $(library)_la_OBJECTS = $$(call united,$$(am_$(library)_la_OBJECTS))))

UNITED_FILES = $(patsubst %.lo,%.cpp,$(filter-out $(COMPILED_APART),$(foreach library,$(UNITED_LIBRARIES),$(am_$(library)_la_OBJECTS))))
files-in = $(foreach file,$(UNITED_FILES),$(if $(filter $1/,$(dir $(file))),$(file)))

.PRECIOUS: %/unity.cpp
%/unity.cpp: Makefile
	@printf '#include "%s"\n' $(patsubst src/%,%,$(call files-in,$*)) >$@

-include $(wildcard src/*/.deps/unity.Plo src/*/*/.deps/unity.Plo)
