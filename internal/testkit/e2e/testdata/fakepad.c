// Preload this to make the folder $FAKE_PADS stand in for /dev/input, so that
// GLFW's own evdev code runs with no hardware. Each FIFO "eventN" is a device,
// and reads the input_event structs written to it. The file "identityN" says what
// it is, on four lines: its bus, vendor, product and version; its name; its key
// codes; and its axes, each as code:minimum:maximum:rest. Ids and codes are in hex.
// A fifth line is its serial number.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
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

enum { MOST_FDS = 1024 };

static struct device {
    int open;
    struct input_id id;
    char name[128], serial[128];
    int polling, unread; // the bytes that were waiting when this poll began
    unsigned char keys[KEY_CNT / 8], has_axis[ABS_CNT / 8];
    struct input_absinfo axes[ABS_CNT]; // GLFW asks for these again at every report
} devices[MOST_FDS];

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

static void set_bit(unsigned char *bits, unsigned code) { bits[code / 8] |= 1 << code % 8; }

static struct device read_identity(int number) {
    char path[PATH_MAX], keys[1024], axes[1024];
    snprintf(path, sizeof path, "%s/identity%d", getenv("FAKE_PADS"), number);
    struct device device = {.open = 1};
    struct input_id *id = &device.id;
    FILE *file = fopen(path, "r");
    if (!file || fscanf(file, "%hx %hx %hx %hx %127[^\n]%*c", &id->bustype, &id->vendor, &id->product, &id->version, device.name) != 5 ||
        !fgets(keys, sizeof keys, file) || !fgets(axes, sizeof axes, file))
        abort();
    if (fscanf(file, "%127s", device.serial) != 1) device.serial[0] = 0;
    fclose(file);

    unsigned code;
    int length;
    struct input_absinfo axis = {0};
    for (char *next = keys; sscanf(next, "%x%n", &code, &length) == 1; next += length) set_bit(device.keys, code);
    for (char *next = axes; sscanf(next, "%x:%d:%d:%d%n", &code, &axis.minimum, &axis.maximum, &axis.value, &length) == 4; next += length) {
        set_bit(device.has_axis, code);
        device.axes[code] = axis;
    }
    return device;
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
    if (fd >= 0 && fd < MOST_FDS) devices[fd] = read_identity(number);
    return fd;
}

int close(int fd) {
    if (device_of(fd)) devices[fd].open = 0;
    return NEXT(close)(fd);
}

// GLFW reads until nothing is left, and keeps only the last state. A test lets go of a button the
// moment that its press is read, so what is written in mid-poll must wait for the next one.
static int poll_is_over(int fd, struct device *device, size_t size) {
    if (!device->polling) NEXT(ioctl)(fd, FIONREAD, &device->unread);
    device->polling = device->unread > 0;
    device->unread -= size;
    return !device->polling;
}

ssize_t read(int fd, void *buffer, size_t size) {
    if (device_of(fd) && poll_is_over(fd, device_of(fd), size)) {
        errno = EAGAIN;
        return -1;
    }
    ssize_t got = NEXT(read)(fd, buffer, size);
    const struct input_event *event = buffer;
    if (device_of(fd) && got == sizeof *event && event->type == EV_ABS) devices[fd].axes[event->code].value = event->value;
    return got;
}

static int report(void *answer, size_t room, const void *fact, size_t size) {
    memset(answer, 0, room);
    memcpy(answer, fact, size < room ? size : room);
    return 0;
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
    const unsigned char types = 1 << EV_KEY | 1 << EV_ABS;
    if (request == EVIOCGBIT(0, size)) return report(answer, size, &types, sizeof types);
    if (request == EVIOCGBIT(EV_KEY, size)) return report(answer, size, device->keys, sizeof device->keys);
    if (request == EVIOCGBIT(EV_ABS, size)) return report(answer, size, device->has_axis, sizeof device->has_axis);
    if (request == EVIOCGNAME(size)) return report(answer, size, device->name, sizeof device->name);
    if (request == EVIOCGUNIQ(size)) return report(answer, size, device->serial, sizeof device->serial);
    if (request == EVIOCGID) return report(answer, size, &device->id, sizeof device->id);
    if (axis >= 0 && axis < ABS_CNT) return report(answer, size, &device->axes[axis], sizeof device->axes[axis]);
    return -1;
}
