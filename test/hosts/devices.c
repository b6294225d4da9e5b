// Makes a keyboard, a mouse, a touch screen and a gamepad with uinput, numbered from 0 in that order. Then
// each line of its input is an event: the numbers of the device, the type, the code and the value.
#include <err.h>
#include <fcntl.h>
#include <linux/uinput.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { KEYBOARD, MOUSE, TOUCH_SCREEN, GAMEPAD, DEVICES };

static int devices[DEVICES];

static void checked(int result) {
    if (result < 0) err(1, "uinput");
}

static void add_keys(int device, int first, int last) {
    checked(ioctl(devices[device], UI_SET_EVBIT, EV_KEY));
    for (int code = first; code <= last; ++code) checked(ioctl(devices[device], UI_SET_KEYBIT, code));
}

static void add_axes(int device, int first, int last, int least, int most) {
    checked(ioctl(devices[device], UI_SET_EVBIT, EV_ABS));
    for (int code = first; code <= last; ++code) {
        const struct uinput_abs_setup axis = {code, {.minimum = least, .maximum = most}};
        checked(ioctl(devices[device], UI_ABS_SETUP, &axis));
    }
}

static void create(int device, struct uinput_setup identity) {
    checked(ioctl(devices[device], UI_DEV_SETUP, &identity));
    checked(ioctl(devices[device], UI_DEV_CREATE));
}

int main(void) {
    for (int device = 0; device < DEVICES; ++device) checked(devices[device] = open("/dev/uinput", O_WRONLY));

    add_keys(KEYBOARD, KEY_ESC, KEY_DELETE);
    create(KEYBOARD, (struct uinput_setup){{.bustype = BUS_USB}, "Keyboard", 0});

    add_keys(MOUSE, BTN_LEFT, BTN_MIDDLE);
    checked(ioctl(devices[MOUSE], UI_SET_EVBIT, EV_REL));
    for (int code = REL_X; code <= REL_Y; ++code) checked(ioctl(devices[MOUSE], UI_SET_RELBIT, code));
    create(MOUSE, (struct uinput_setup){{.bustype = BUS_USB}, "Mouse", 0});

    add_keys(TOUCH_SCREEN, BTN_TOUCH, BTN_TOUCH);
    add_axes(TOUCH_SCREEN, ABS_X, ABS_Y, 0, 10000);
    add_axes(TOUCH_SCREEN, ABS_MT_SLOT, ABS_MT_SLOT, 0, 4);
    add_axes(TOUCH_SCREEN, ABS_MT_POSITION_X, ABS_MT_POSITION_Y, 0, 10000);
    add_axes(TOUCH_SCREEN, ABS_MT_TRACKING_ID, ABS_MT_TRACKING_ID, 0, 65535);
    checked(ioctl(devices[TOUCH_SCREEN], UI_SET_PROPBIT, INPUT_PROP_DIRECT));
    create(TOUCH_SCREEN, (struct uinput_setup){{.bustype = BUS_USB}, "Touch screen", 0});

    // With the identity, buttons and axes of an Xbox 360 pad, which SDL2 has a mapping for.
    add_keys(GAMEPAD, BTN_A, BTN_B);
    add_keys(GAMEPAD, BTN_X, BTN_Y);
    add_keys(GAMEPAD, BTN_TL, BTN_TR);
    add_keys(GAMEPAD, BTN_SELECT, BTN_THUMBR);
    add_axes(GAMEPAD, ABS_X, ABS_Y, -32768, 32767);
    add_axes(GAMEPAD, ABS_RX, ABS_RY, -32768, 32767);
    add_axes(GAMEPAD, ABS_Z, ABS_Z, 0, 255);
    add_axes(GAMEPAD, ABS_RZ, ABS_RZ, 0, 255);
    add_axes(GAMEPAD, ABS_HAT0X, ABS_HAT0Y, -1, 1);
    create(GAMEPAD, (struct uinput_setup){{BUS_USB, 0x045e, 0x028e, 0x0114}, "Microsoft X-Box 360 pad", 0});

    for (char line[64]; fgets(line, sizeof line, stdin);) {
        char* rest = line;
        const long device = strtol(rest, &rest, 10);
        struct input_event event = {0};
        event.type = strtol(rest, &rest, 10);
        event.code = strtol(rest, &rest, 10);
        event.value = (int)strtol(rest, &rest, 10);
        if (device < 0 || device >= DEVICES) errx(1, "there is no device %ld", device);
        checked((int)write(devices[device], &event, sizeof event));
    }
    return 0;
}
