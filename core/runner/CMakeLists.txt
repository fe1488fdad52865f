pkg_check_modules(SECCOMP REQUIRED IMPORTED_TARGET libseccomp)

# What --in-process shares with the runner. It is one object, so a program that uses a GameServer
# also gets the interposed functions.
arcade_library(core_server GameServer.cpp Heap.cpp HeapInterposition.cpp LibcInterposition.cpp)
target_link_libraries(core_server PUBLIC core_model core_os)

add_executable(arcade_runner BaseImage.cpp CrashHandler.cpp Main.cpp MemoryMap.cpp ProcessSnapshot.cpp
               ProcessSnapshotStore.cpp RunnerInterposition.cpp Sandbox.cpp SyscallEmulation.cpp)
set_target_properties(arcade_runner PROPERTIES
  OUTPUT_NAME arcade-runner RUNTIME_OUTPUT_DIRECTORY ${ARCADE_OUTPUT_DIR}/lib)
target_link_libraries(arcade_runner PRIVATE PkgConfig::SECCOMP)
target_link_options(arcade_runner PRIVATE LINKER:--as-needed,--gc-sections)

if(NOT ARCADE_SANITIZE)
  target_link_libraries(arcade_runner PRIVATE core_server)
  return()
endif()

# A sanitizer's own memory cannot be snapshotted, so the runner compiles its libraries again without.
arcade_disable_sanitizers(arcade_runner)
foreach(library core_base core_model core_os core_server)
  add_library(${library}_plain STATIC)
  get_target_property(directory ${library} SOURCE_DIR)
  get_target_property(sources ${library} SOURCES)
  list(TRANSFORM sources PREPEND ${directory}/)
  target_sources(${library}_plain PRIVATE ${sources})
  target_include_directories(${library}_plain PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${library}_plain PUBLIC arcade::sdk $<TARGET_PROPERTY:core_base,LINK_LIBRARIES>)
  arcade_disable_sanitizers(${library}_plain)
  list(PREPEND plain_libraries ${library}_plain)
endforeach()
target_link_libraries(arcade_runner PRIVATE ${plain_libraries})
