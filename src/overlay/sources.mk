CORE_SOURCES += \
    src/overlay/canvas.cpp \
    src/overlay/canvas.h \
    src/overlay/font.cpp \
    src/overlay/font.h \
    src/overlay/message_overlay.cpp \
    src/overlay/message_overlay.h \
    src/overlay/panel.cpp \
    src/overlay/panel.h \
    src/overlay/statistics_overlay.cpp \
    src/overlay/statistics_overlay.h \
    src/overlay/theme.h \
    src/overlay/touch_art.cpp \
    src/overlay/touch_art.h \
    src/overlay/typeface.cpp \
    src/overlay/typeface.h
