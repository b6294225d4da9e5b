CORE_SOURCES += \
    src/settings/choices.cpp \
    src/settings/choices.h \
    src/settings/known_games.cpp \
    src/settings/known_games.h \
    src/settings/profile.cpp \
    src/settings/profile.h \
    src/settings/profile_writer.cpp \
    src/settings/profile_writer.h \
    src/settings/settings.cpp \
    src/settings/settings.h \
    src/settings/table.cpp \
    src/settings/table.h
