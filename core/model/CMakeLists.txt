arcade_library(core_model Command.cpp DecodedFrame.cpp DecodedScene.cpp Delta.cpp
               DeterministicEnvironment.cpp Media.cpp
               GameInfo.cpp GameInstance.cpp GridFrameAdapter.cpp Scoring.cpp Script.cpp
               TimedInput.cpp)
target_link_libraries(core_model PUBLIC core_base)
