// Preload this to make the folder $FAKE_PADS stand in for /dev/input, so that
// GLFW's own evdev code runs with no hardware. Each FIFO "eventN" is a device,
// and reads the input_event structs written to it. Below event50 it is an Xbox
// 360 pad; from there on it has the same controls and an id that nobody knows.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define NEXT(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))
#define COUNT(array) (sizeof(array) / sizeof *(array))

enum { MOST_FDS = 1024, FIRST_UNKNOWN = 50 };

static struct device {
    int open, number;
    int axes[ABS_CNT]; // GLFW asks for these again at every poll
} devices[MOST_FDS];

static const int types[] = {EV_KEY, EV_ABS};
static const int buttons[] = {BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR};
static const int axes[] = {ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y};

static struct device *device_of(int fd) {
    return fd >= 0 && fd < MOST_FDS && devices[fd].open ? &devices[fd] : NULL;
}

static const char *redirect(const char *path, char moved[PATH_MAX]) {
    static const char real[] = "/dev/input";
    if (strncmp(path, real, strlen(real)) != 0) return path;
    snprintf(moved, PATH_MAX, "%s%s", getenv("FAKE_PADS"), path + strlen(real));
    return moved;
}

DIR *opendir(const char *path) {
    char moved[PATH_MAX];
    return NEXT(opendir)(redirect(path, moved));
}

int inotify_add_watch(int fd, const char *path, uint32_t mask) {
    char moved[PATH_MAX];
    return NEXT(inotify_add_watch)(fd, redirect(path, moved), mask);
}

int open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    int mode = va_arg(rest, int), number;
    va_end(rest);
    if (sscanf(path, "/dev/input/event%d", &number) != 1) return NEXT(open)(path, flags, mode);

    // Opened for writing too, or the FIFO would be at its end between writers.
    char moved[PATH_MAX];
    int fd = NEXT(open)(redirect(path, moved), O_RDWR | O_NONBLOCK);
    if (fd >= 0 && fd < MOST_FDS) devices[fd] = (struct device){.open = 1, .number = number};
    return fd;
}

int close(int fd) {
    if (device_of(fd)) devices[fd].open = 0;
    return NEXT(close)(fd);
}

ssize_t read(int fd, void *buffer, size_t size) {
    ssize_t got = NEXT(read)(fd, buffer, size);
    const struct input_event *event = buffer;
    if (device_of(fd) && got == sizeof *event && event->type == EV_ABS) devices[fd].axes[event->code] = event->value;
    return got;
}

static int report_bits(unsigned char *bits, size_t size, const int *codes, size_t count) {
    memset(bits, 0, size);
    for (size_t i = 0; i < count; i++) bits[codes[i] / 8] |= 1 << codes[i] % 8;
    return 0;
}

static struct input_absinfo describe_axis(const struct device *device, int axis) {
    int value = device->axes[axis];
    if (axis >= ABS_HAT0X) return (struct input_absinfo){.value = value, .minimum = -1, .maximum = 1};
    if (axis == ABS_Z || axis == ABS_RZ) return (struct input_absinfo){.value = value, .maximum = 255};
    return (struct input_absinfo){.value = value, .minimum = -32768, .maximum = 32767};
}

int ioctl(int fd, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *answer = va_arg(rest, void *);
    va_end(rest);
    const struct device *device = device_of(fd);
    if (!device) return NEXT(ioctl)(fd, request, answer);

    size_t size = _IOC_SIZE(request);
    int axis = (int)_IOC_NR(request) - (int)_IOC_NR(EVIOCGABS(0));
    if (request == EVIOCGBIT(0, size)) return report_bits(answer, size, types, COUNT(types));
    if (request == EVIOCGBIT(EV_KEY, size)) return report_bits(answer, size, buttons, COUNT(buttons));
    if (request == EVIOCGBIT(EV_ABS, size)) return report_bits(answer, size, axes, COUNT(axes));
    if (request == EVIOCGNAME(size)) return snprintf(answer, size, "Test pad %d", device->number);
    if (request == EVIOCGID) {
        struct input_id xbox = {BUS_USB, 0x045e, 0x028e, 0x0114}, unknown = {BUS_USB, 0xfeed, 0x0001, 0x0001};
        *(struct input_id *)answer = device->number < FIRST_UNKNOWN ? xbox : unknown;
        return 0;
    }
    if (axis >= 0 && axis < ABS_CNT) {
        *(struct input_absinfo *)answer = describe_axis(device, axis);
        return 0;
    }
    return -1;
}
