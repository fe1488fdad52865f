arcade_library(core_input AnalogStickMapper.cpp InputMapper.cpp KeyHoldDetector.cpp
               Keymap.cpp PhysicalInput.cpp)
target_link_libraries(core_input PUBLIC core_model core_os)
