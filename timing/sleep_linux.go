package timing

import (
	"runtime"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	// Go's timers wake up to a millisecond late, and a little more.
	timerGrid = 1200 * time.Microsecond

	// A sleep longer than this is worth lending the processor to other
	// goroutines for, which costs two switches of thread.
	worthLending = 8 * time.Millisecond
)

// systemSleep sleeps for up to d; the caller sleeps again if that was short.
//
// The precise part is a raw system call, which the scheduler takes for a busy
// goroutine. An ordinary call would wake the runtime's monitor thread to poll
// every 20 µs, at several times the cost of all the rest.
func systemSleep(d time.Duration) {
	if d > worthLending || d > timerGrid && runtime.GOMAXPROCS(0) == 1 {
		time.Sleep(d - timerGrid)
		return
	}
	// The kernel may add a thread's timer slack, usually 50 µs, to any sleep.
	// Errors are harmless here: the sleep is only shorter or less precise.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	slack, _, _ := unix.RawSyscall(unix.SYS_PRCTL, unix.PR_GET_TIMERSLACK, 0, 0)
	_, _, _ = unix.RawSyscall(unix.SYS_PRCTL, unix.PR_SET_TIMERSLACK, 1, 0)
	span := unix.NsecToTimespec(int64(d))
	_, _, _ = unix.RawSyscall(unix.SYS_NANOSLEEP, uintptr(unsafe.Pointer(&span)), 0, 0)
	_, _, _ = unix.RawSyscall(unix.SYS_PRCTL, unix.PR_SET_TIMERSLACK, slack, 0)
}
