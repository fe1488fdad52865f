# The CMake toolchain for WebAssembly: Debian's clang 22, wasi-libc and libc++.
set(CMAKE_SYSTEM_NAME WASI)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_USER_MAKE_RULES_OVERRIDE "${CMAKE_CURRENT_LIST_DIR}/Rules.cmake")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# For header-only packages, and for an installed SDK.
list(APPEND CMAKE_SYSTEM_PREFIX_PATH /usr/local /usr)

set(CMAKE_C_COMPILER clang-22)
set(CMAKE_CXX_COMPILER clang++-22)

# Debian 12 has the libraries only under the target's deprecated name. WebAssembly does not trap on
# a null pointer, so -fsanitize=null adds the checks.
string(JOIN " " arcade_flags --target=wasm32-wasi -Wno-deprecated -fwasm-exceptions
       -fsanitize=null -fsanitize-trap=null -isystem "\"${CMAKE_CURRENT_LIST_DIR}/include\""
       -D_WASI_EMULATED_GETPID -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL)
# Cache entries, so that the native flags in CFLAGS, CXXFLAGS and LDFLAGS do not apply. The default
# standard and the acceptance of narrowing conversions are GCC 16's.
set(CMAKE_C_FLAGS "${arcade_flags}" CACHE STRING "")
set(CMAKE_CXX_FLAGS "${arcade_flags} -std=gnu++20 -Wno-c++11-narrowing" CACHE STRING "")
set(CMAKE_EXE_LINKER_FLAGS "" CACHE STRING "")
set(CMAKE_MODULE_LINKER_FLAGS "" CACHE STRING "")
set(CMAKE_BUILD_TYPE MinSizeRel CACHE STRING "")
