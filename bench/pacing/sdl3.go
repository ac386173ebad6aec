//go:build linux

package main

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>

static void call64(void *f, uint64_t n) { ((void (*)(uint64_t))f)(n); }
static void call32(void *f, uint32_t n) { ((void (*)(uint32_t))f)(n); }
*/
import "C"

import (
	"errors"
	"time"
	"unsafe"
)

// sdl3 holds two of SDL3's waits. The library is loaded at run time, so nothing
// in the module depends on it.
type sdl3 struct{ precise, coarse unsafe.Pointer }

func loadSDL3(path string) (sdl3, error) {
	library := withC(path, func(name *C.char) unsafe.Pointer { return C.dlopen(name, C.RTLD_NOW) })
	if library == nil {
		return sdl3{}, errors.New("cannot load SDL3 from " + path)
	}
	find := func(name *C.char) unsafe.Pointer { return C.dlsym(library, name) }
	s := sdl3{withC("SDL_DelayPrecise", find), withC("SDL_Delay", find)}
	if s.precise == nil || s.coarse == nil {
		return s, errors.New(path + " is not SDL3")
	}
	return s, nil
}

func withC(text string, use func(*C.char) unsafe.Pointer) unsafe.Pointer {
	c := C.CString(text)
	defer C.free(unsafe.Pointer(c))
	return use(c)
}

func (s sdl3) delayPrecise(d time.Duration) { C.call64(s.precise, C.uint64_t(d)) }

func (s sdl3) delay(d time.Duration) {
	C.call32(s.coarse, C.uint32_t(d.Round(time.Millisecond).Milliseconds()))
}
