find_package(PNG REQUIRED)
pkg_check_modules(SECCOMP REQUIRED IMPORTED_TARGET libseccomp)
pkg_check_modules(SNDFILE REQUIRED IMPORTED_TARGET sndfile)

arcade_library(core_decoders NoteSynthesizer.cpp PngDecoder.cpp SoundDecoder.cpp)
target_link_libraries(core_decoders PUBLIC core_base PRIVATE PNG::PNG PkgConfig::SNDFILE)

add_executable(arcade_decoder Main.cpp)
set_target_properties(arcade_decoder PROPERTIES
  OUTPUT_NAME arcade-decoder RUNTIME_OUTPUT_DIRECTORY ${ARCADE_OUTPUT_DIR}/lib)
target_link_libraries(arcade_decoder PRIVATE core_decoders core_os PkgConfig::SECCOMP)
target_link_options(arcade_decoder PRIVATE LINKER:--as-needed,--gc-sections)

# The check of a dynamic type opens a pipe, which the decoder's sandbox refuses.
foreach(target arcade_decoder core_decoders)
  target_compile_options(${target} PRIVATE $<$<BOOL:${ARCADE_SANITIZE}>:-fno-sanitize=vptr>)
endforeach()
