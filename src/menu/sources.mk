CORE_SOURCES += \
    src/menu/gamepad_page.cpp \
    src/menu/keyboard_pages.cpp \
    src/menu/main_page.cpp \
    src/menu/menu.cpp \
    src/menu/menu.h \
    src/menu/page.h \
    src/menu/pages.h \
    src/menu/picture_page.cpp \
    src/menu/save_page.cpp \
    src/menu/setting_rows.cpp \
    src/menu/setting_rows.h \
    src/menu/touch_page.cpp
