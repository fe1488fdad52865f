arcade_library(core_os FileLock.cpp FileWatcher.cpp Files.cpp Paths.cpp Poller.cpp SharedLibrary.cpp
               Signals.cpp Subprocess.cpp)
target_link_libraries(core_os PUBLIC core_base PRIVATE ${CMAKE_DL_LIBS})
