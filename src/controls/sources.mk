CORE_SOURCES += \
    src/controls/mapping.cpp \
    src/controls/mapping.h \
    src/controls/safe_area.cpp \
    src/controls/safe_area.h \
    src/controls/touch_layout.cpp \
    src/controls/touch_layout.h
