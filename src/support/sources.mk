CORE_SOURCES += \
    src/support/error.h \
    src/support/file.cpp \
    src/support/file.h \
    src/support/geometry.h \
    src/support/lasting.h \
    src/support/least_compiler.cpp \
    src/support/log.cpp \
    src/support/log.h \
    src/support/notice.cpp \
    src/support/notice.h \
    src/support/privilege.cpp \
    src/support/privilege.h \
    src/support/programs.cpp \
    src/support/programs.h \
    src/support/scratch_folder.h \
    src/support/shared_library.cpp \
    src/support/shared_library.h \
    src/support/signals.h \
    src/support/text.cpp \
    src/support/text.h \
    src/support/words.cpp \
    src/support/words.h
