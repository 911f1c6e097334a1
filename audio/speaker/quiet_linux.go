package speaker

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>

typedef void (*alsa_handler)(const char *, int, const char *, int, const char *, ...);

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}

// The library is left open, so that the handler outlives each context.
static void quieten_alsa(void) {
	void *alsa = dlopen("libasound.so.2", RTLD_NOW);
	int (*set_handler)(alsa_handler) = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : 0;
	if (set_handler) set_handler(ignore);
}
*/
import "C"

// quietenLibraries stops ALSA from printing 35 lines each time it finds no device.
func quietenLibraries() { C.quieten_alsa() }
