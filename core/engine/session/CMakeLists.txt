arcade_library(core_session Demo.cpp GameSession.cpp GameSessionSeek.cpp ReplaySeeker.cpp RunnerReaper.cpp
               SeekableSimulation.cpp)
target_link_libraries(core_session PUBLIC core_recording core_simulation)
