package surface

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
static void keep_freed(int bytes) { mallopt(M_TRIM_THRESHOLD, bytes), mallopt(M_MMAP_THRESHOLD, bytes / 4); }
#else
static void keep_freed(int bytes) {}
#endif
*/
import "C"

// keepFreedMemory is for Mesa's software driver, which frees a megabyte or two after every frame.
// glibc would give that back to the system, and fault each page of it in again for the next frame.
func keepFreedMemory() { C.keep_freed(4 << 20) }
