pkg_check_modules(SECCOMP REQUIRED IMPORTED_TARGET libseccomp)

arcade_library(core_simulation FileBroker.cpp GameFault.cpp PreviewCache.cpp Simulation.cpp
               SubprocessTransport.cpp)
target_link_libraries(core_simulation PUBLIC core_media core_model core_modules PRIVATE PkgConfig::SECCOMP)
