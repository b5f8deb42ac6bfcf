/* Debian 12's Wine lacks bcryptprimitives.dll, which every Windows 10 has and Rust's standard
   library asks for randomness. This stands in for it in the test, and is never shipped. */

#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T length) {
  return RtlGenRandom(bytes, (ULONG)length);
}
