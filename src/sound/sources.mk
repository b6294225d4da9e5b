CORE_SOURCES += \
    src/sound/callback_lock.cpp \
    src/sound/callback_lock.h \
    src/sound/output.cpp \
    src/sound/output.h \
    src/sound/pacer.cpp \
    src/sound/pacer.h \
    src/sound/soundtrack.cpp \
    src/sound/soundtrack.h \
    src/sound/wav.cpp \
    src/sound/wav.h
