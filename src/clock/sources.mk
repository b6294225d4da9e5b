CORE_SOURCES += \
    src/clock/c_library.cpp \
    src/clock/c_library.h \
    src/clock/clock.cpp \
    src/clock/clock.h \
    src/clock/frame_listener.h \
    src/clock/governor.cpp \
    src/clock/governor.h \
    src/clock/speed.cpp \
    src/clock/speed.h \
    src/clock/thread_states.cpp \
    src/clock/thread_states.h \
    src/clock/time_base.cpp \
    src/clock/time_base.h \
    src/clock/timers.cpp \
    src/clock/timers.h \
    src/clock/waits.cpp \
    src/clock/waits.h
