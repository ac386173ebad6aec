package timing

import (
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	kernel32       = windows.NewLazySystemDLL("kernel32.dll")
	queryCounter   = kernel32.NewProc("QueryPerformanceCounter")
	queryFrequency = kernel32.NewProc("QueryPerformanceFrequency")
)

// systemCounter is the performance counter. Go's own clock moves only on timer
// interrupts here, half a millisecond or more apart.
func systemCounter() (counter func() uint64, frequency uint64) {
	return func() uint64 { return query(queryCounter) }, query(queryFrequency)
}

func query(proc *windows.LazyProc) (value uint64) {
	// Neither call can fail. SyscallN, unlike Call, leaves value on the stack.
	_, _, _ = syscall.SyscallN(proc.Addr(), uintptr(unsafe.Pointer(&value)))
	return value
}
