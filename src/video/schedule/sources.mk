CORE_SOURCES += \
    src/video/schedule/presenter_thread.cpp \
    src/video/schedule/presenter_thread.h
