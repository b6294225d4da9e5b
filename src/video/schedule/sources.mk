CORE_SOURCES += \
    src/video/schedule/frame_schedule.cpp \
    src/video/schedule/frame_schedule.h \
    src/video/schedule/presenter_thread.cpp \
    src/video/schedule/presenter_thread.h \
    src/video/schedule/rhythm.cpp \
    src/video/schedule/rhythm.h
