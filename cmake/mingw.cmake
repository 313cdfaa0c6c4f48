# Cross-compiles for 64-bit Windows on Debian. There is no Qt for it, so use it with GRIDFIRE_CORES_ONLY.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
