CORE_SOURCES += \
    src/video/present/banded_picture.cpp \
    src/video/present/banded_picture.h \
    src/video/present/copied_picture.cpp \
    src/video/present/copied_picture.h \
    src/video/present/cpu_presenter.cpp \
    src/video/present/cpu_presenter.h \
    src/video/present/decal.h \
    src/video/present/filter_runner.cpp \
    src/video/present/filter_runner.h \
    src/video/present/gl_picture.h \
    src/video/present/gl_presenter.cpp \
    src/video/present/gl_presenter.h \
    src/video/present/painter.cpp \
    src/video/present/painter.h \
    src/video/present/palette_pass.cpp \
    src/video/present/palette_pass.h \
    src/video/present/picture_texture.cpp \
    src/video/present/picture_texture.h \
    src/video/present/prescale.cpp \
    src/video/present/prescale.h \
    src/video/present/presenter.h \
    src/video/present/read_frame.cpp \
    src/video/present/read_frame.h \
    src/video/present/route.cpp \
    src/video/present/route.h \
    src/video/present/textured_picture.cpp \
    src/video/present/textured_picture.h
