// Name this in LD_AUDIT to make glXSwapBuffers block, as a driver's can. A swap
// that finds the file $STUCK_SWAP renames it to $STUCK_SWAP.held, and waits until
// that is removed. Preloading would not do, as GLFW finds the function with dlsym.
#define _GNU_SOURCE
#include <limits.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void (*real_swap)(void *display, unsigned long window);
static char asked[PATH_MAX], held[PATH_MAX];

static void swap(void *display, unsigned long window) {
    if (rename(asked, held) == 0)
        while (access(held, F_OK) == 0) usleep(2000);
    real_swap(display, window);
}

unsigned la_version(unsigned version) {
    snprintf(asked, sizeof asked, "%s", getenv("STUCK_SWAP"));
    snprintf(held, sizeof held, "%s.held", getenv("STUCK_SWAP"));
    return version;
}

unsigned la_objopen(struct link_map *object, Lmid_t space, uintptr_t *cookie) {
    if (object->l_name[0] == 0) return LA_FLG_BINDFROM; // the game
    return strstr(object->l_name, "/libGL") ? LA_FLG_BINDTO : 0;
}

uintptr_t la_symbind64(Elf64_Sym *symbol, unsigned index, uintptr_t *from, uintptr_t *to, unsigned *flags, const char *name) {
    if (strcmp(name, "glXSwapBuffers") != 0) return symbol->st_value;
    real_swap = (__typeof__(real_swap))symbol->st_value;
    return (uintptr_t)swap;
}
