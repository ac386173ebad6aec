// Go's runtime takes its random bytes from this library, which every supported
// Windows has and Wine 8 lacks. It is for the checks only and is never shipped.
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
	return RtlGenRandom(data, size);
}
