# Makes a MODULE library, such as that of arcade_add_game(), a complete WebAssembly module. It is
# linked with the archive in ARCADE_WEB_RUNNER, if that variable is set.
set_property(GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS TRUE)

# The stack has its native size. It comes first in memory, so that an overflow traps.
string(JOIN " " arcade_link_flags -nostartfiles -fuse-ld=lld -lwasi-emulated-signal
       -Wl,--no-entry,--strip-all,--compress-relocations
       -Wl,--stack-first,-z,stack-size=8388608,--max-memory=536870912)
if(ARCADE_WEB_RUNNER)
  string(APPEND arcade_link_flags
         " -Wl,--whole-archive \"${ARCADE_WEB_RUNNER}\" -Wl,--no-whole-archive")
endif()

foreach(language C CXX)
  set(CMAKE_${language}_COMPILE_OPTIONS_PIC "")
  set(CMAKE_${language}_CREATE_SHARED_MODULE
      "<CMAKE_CXX_COMPILER> --target=wasm32-wasi -Wno-deprecated <OBJECTS> <LINK_LIBRARIES> ${arcade_link_flags} -o <TARGET>")
endforeach()
