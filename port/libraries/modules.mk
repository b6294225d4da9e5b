# Builds ndk-build modules with any compiler, so that one description of each library serves every target.
# The caller sets CC, CXX, AR, the usual flags, and OLD_C to those that make a compiler take old C. Everything is made
# under the working directory, and the libraries go to lib/. A library that no module describes is the system's.
MAKEFLAGS += --no-builtin-rules
.DELETE_ON_ERROR:

my-dir = $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
import-module = $(eval include $(NDK_ROOT)/sources/$(strip $1)/Android.mk)

# ndk-build's commands are files to include.
CLEAR_VARS := clear.mk
BUILD_STATIC_LIBRARY := static.mk
BUILD_SHARED_LIBRARY := shared.mk
$(file >$(CLEAR_VARS),$$(foreach name,$$(filter-out LOCAL_PATH,$$(filter LOCAL_%,$$(.VARIABLES))),$$(eval $$(name) :=)))
$(file >$(BUILD_STATIC_LIBRARY),$$(eval $$(call describe,a)))
$(file >$(BUILD_SHARED_LIBRARY),$$(eval $$(call describe,so)))

define describe
MODULES += $(LOCAL_MODULE)
$(LOCAL_MODULE).file := lib/lib$(LOCAL_MODULE).$1
$(LOCAL_MODULE).sources := $(foreach file,$(LOCAL_SRC_FILES:.arm=),$(if $(filter /%,$(file)),,$(LOCAL_PATH)/)$(file))
$(LOCAL_MODULE).flags := $(LOCAL_CFLAGS) $(addprefix -I,$(LOCAL_C_INCLUDES) $(LOCAL_PATH))
$(LOCAL_MODULE).c++flags := $(LOCAL_CPPFLAGS)
$(LOCAL_MODULE).exports := $(LOCAL_EXPORT_CFLAGS) $(addprefix -I,$(LOCAL_EXPORT_C_INCLUDES))
$(LOCAL_MODULE).needs := $(LOCAL_STATIC_LIBRARIES) $(LOCAL_SHARED_LIBRARIES)
$(LOCAL_MODULE).link := $(LOCAL_LDFLAGS) $(filter-out $(ABSENT_LIBRARIES),$(LOCAL_LDLIBS))
endef

objects-of = $(patsubst %,objects/$1%.o,$(abspath $($1.sources)))
files-of = $(foreach need,$($1.needs),$($(need).file))
link-of = $(foreach need,$($1.needs),$(or $($(need).file),-l$(need))) $($1.link)
flags-of = -fPIC $($1.flags) $(foreach need,$($1.needs),$($(need).exports))
c++-of = $$(CXX) $(call flags-of,$1) $($1.c++flags) $$(CXXFLAGS)
linker-of = $(if $(filter %.cpp,$($1.sources)),$$(CXX),$$(CC))

# MODULE.header, if it is set, names a header to precompile for the module's C++ files.
define rules
objects/$1/%.c.o: /%.c
	@mkdir -p $$(@D)
	$$(CC) -O2 $$(OLD_C) $(call flags-of,$1) $$(CFLAGS) -MMD -MP -c $$< -o $$@
objects/$1/%.cc.o: /%.cc
	@mkdir -p $$(@D)
	$(call c++-of,$1) -MMD -MP -c $$< -o $$@
objects/$1/%.cpp.o: /%.cpp | $(addsuffix .gch,$($1.header))
	@mkdir -p $$(@D)
	$(call c++-of,$1) $(addprefix -include ,$($1.header)) -MMD -MP -c $$< -o $$@
$(addsuffix .gch,$($1.header)): $($1.header)
	$(call c++-of,$1) -xc++-header $$< -o $$@
lib/lib$1.a: $(call objects-of,$1)
	@mkdir -p lib && rm -f $$@
	$$(AR) rcs $$@ $$^
lib/lib$1.so: $(call objects-of,$1) $(call files-of,$1)
	@mkdir -p lib
	$(call linker-of,$1) -shared -o $$@ -Wl,-soname,$$(@F) -Wl,--no-undefined,--exclude-libs,ALL,-Bsymbolic \
	    $$(filter %.o,$$^) $(call link-of,$1) -lm $$(LDFLAGS)
-include $(patsubst %.o,%.d,$(call objects-of,$1))
endef

# To be called once all modules are described.
make-rules = $(foreach module,$(MODULES),$(eval $(call rules,$(module))))
