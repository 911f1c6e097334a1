package speaker

/*
#include <stdlib.h>

void *ma_context_get_log(void *context);
int ma_log_init(const void *allocator, void *log);
void ma_log_uninit(void *log);
*/
import "C"

import (
	"unsafe"

	"github.com/gen2brain/malgo"
)

// openContext returns a context that logs nothing once it is open. malgo holds a lock while it lists
// devices, and its log callback takes the same lock, so an error logged meanwhile, as WASAPI
// does when a device goes, would hang the sound for good.
func openContext(id malgo.Backend, logWhileOpening malgo.LogProc) (*malgo.AllocatedContext, error) {
	context, err := malgo.InitContext([]malgo.Backend{id}, malgo.ContextConfig{}, logWhileOpening)
	if err != nil {
		return nil, err
	}
	log := logOf(context)
	C.ma_log_uninit(log)
	C.ma_log_init(nil, log) // with no callbacks
	return context, nil
}

func closeContext(context *malgo.AllocatedContext) {
	log := logOf(context)
	_ = context.Uninit() // nothing is left to do about a failure
	context.Free()
	C.ma_log_uninit(log)
	C.free(log) // malgo allocates it, and never frees it
}

// logOf goes around malgo, which keeps the context's address in its only field, and private.
func logOf(context *malgo.AllocatedContext) unsafe.Pointer {
	return C.ma_context_get_log(**(**unsafe.Pointer)(unsafe.Pointer(&context.Context)))
}
