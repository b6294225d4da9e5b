CORE_SOURCES += \
    src/host/app_preview.cpp \
    src/host/app_preview.h \
    src/host/backend.cpp \
    src/host/backend.h \
    src/host/characters.cpp \
    src/host/characters.h \
    src/host/event_queue.cpp \
    src/host/event_queue.h \
    src/host/frame_callback.cpp \
    src/host/frame_callback.h \
    src/host/hidden_window.cpp \
    src/host/hidden_window.h \
    src/host/imports.cpp \
    src/host/imports.h \
    src/host/native_window.h \
    src/host/sdl2.cpp \
    src/host/sdl2.h \
    src/host/sdl2_functions.h \
    src/host/video_mutex.cpp \
    src/host/video_mutex.h \
    src/host/virtual_terminal.cpp \
    src/host/virtual_terminal.h \
    src/host/x_server.cpp \
    src/host/x_server.h
