// Name this in LD_AUDIT to give a GLX program under Xvfb a screen with vsync, which queues frames as Mesa does:
// a swap is shown at the first refresh that no earlier one has taken, and blocks only until the one before it is shown.
//
// $MODEL_HERTZ is the screen's rate. Each swap adds a line to the file $MODEL_FRAMES: when it is shown, in
// microseconds of CLOCK_MONOTONIC, and the red, green and blue of one pixel. The file $MODEL_PIXEL says which,
// as "x y" from the bottom left.
#define _GNU_SOURCE
#include <fcntl.h>
#include <link.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

typedef void *(*lookup)(const char *name);

static lookup real_lookup;
static void (*real_swap)(void *display, unsigned long window);
static const char *(*real_extensions)(void *display, int screen);

static int frames_file, pixel_file, interval = 1;
static int64_t period, last_shown, swaps;

static int64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000 + time.tv_nsec / 1000;
}

static void sleep_until(int64_t microseconds) {
    struct timespec time = {microseconds / 1000000, microseconds % 1000000 * 1000};
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, NULL) != 0) continue;
}

// Reading the pixel also waits for the drawing to end.
static void read_pixel(unsigned char color[4]) {
    enum { RGBA = 0x1908, UNSIGNED_BYTE = 0x1401 };
    char text[32] = "", *rest;
    if (pread(pixel_file, text, sizeof text - 1, 0) < 0) abort();
    int x = strtol(text, &rest, 10), y = strtol(rest, NULL, 10);
    void (*read_pixels)(int, int, int, int, unsigned, unsigned, void *) = real_lookup("glReadPixels");
    read_pixels(x, y, 1, 1, RGBA, UNSIGNED_BYTE, color);
}

static void swap(void *display, unsigned long window) {
    unsigned char color[4];
    read_pixel(color);
    int64_t earlier = last_shown, ready = now();
    last_shown = interval ? ((ready > earlier ? ready : earlier) / period + 1) * period : ready;
    swaps++;
    char line[64];
    if (write(frames_file, line, snprintf(line, sizeof line, "%ld %d %d %d\n", last_shown, color[0], color[1], color[2])) < 0) abort();
    real_swap(display, window);
    if (interval) sleep_until(earlier);
}

// Only the wait for the latest swap is modelled.
static int wait_for_swap(void *display, unsigned long window, int64_t which, int64_t *shown, int64_t *refreshes, int64_t *count) {
    sleep_until(last_shown);
    *shown = last_shown, *refreshes = last_shown / period, *count = swaps;
    return which == 0;
}

static int set_interval(unsigned wanted) { return interval = wanted, 0; }
static int get_interval(void) { return interval; }

static const char *extensions(void *display, int screen) {
    static char list[8192];
    snprintf(list, sizeof list, "%s GLX_MESA_swap_control GLX_OML_sync_control", real_extensions(display, screen));
    return list;
}

static void *look_up(const char *name);

static void *stand_in(const char *name, void *real) {
    if (!strcmp(name, "glXSwapBuffers")) return real_swap = real, swap;
    if (!strcmp(name, "glXQueryExtensionsString")) return real_extensions = real, extensions;
    if (!strcmp(name, "glXGetProcAddress") || !strcmp(name, "glXGetProcAddressARB")) return real_lookup = real, look_up;
    if (!strcmp(name, "glXWaitForSbcOML")) return wait_for_swap;
    if (!strcmp(name, "glXSwapIntervalMESA")) return set_interval;
    if (!strcmp(name, "glXGetSwapIntervalMESA")) return get_interval;
    return real;
}

static void *look_up(const char *name) { return stand_in(name, real_lookup(name)); }

unsigned la_version(unsigned version) {
    period = 1000000 / atoi(getenv("MODEL_HERTZ"));
    frames_file = open(getenv("MODEL_FRAMES"), O_WRONLY | O_APPEND | O_CLOEXEC);
    pixel_file = open(getenv("MODEL_PIXEL"), O_RDONLY | O_CLOEXEC);
    return version;
}

// The game and LÖVE's SDL get the stand-ins. The driver's own parts must still find each other.
unsigned la_objopen(struct link_map *object, Lmid_t space, uintptr_t *cookie) {
    if (object->l_name[0] == 0 || strstr(object->l_name, "/libSDL")) return LA_FLG_BINDFROM;
    return strstr(object->l_name, "/libGL") ? LA_FLG_BINDTO : 0;
}

uintptr_t la_symbind64(Elf64_Sym *symbol, unsigned index, uintptr_t *from, uintptr_t *to, unsigned *flags, const char *name) {
    return (uintptr_t)stand_in(name, (void *)symbol->st_value);
}
