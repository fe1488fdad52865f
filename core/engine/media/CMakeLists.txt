arcade_library(core_media DecodeJob.cpp MediaLoader.cpp)
target_link_libraries(core_media PUBLIC core_model core_modules)
