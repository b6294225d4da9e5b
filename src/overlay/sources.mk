CORE_SOURCES += \
    src/overlay/canvas.cpp \
    src/overlay/canvas.h \
    src/overlay/font.cpp \
    src/overlay/font.h \
    src/overlay/statistics_overlay.cpp \
    src/overlay/statistics_overlay.h \
    src/overlay/touch_art.cpp \
    src/overlay/touch_art.h
