pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)

arcade_library(core_recording AssetChunks.cpp ChunkFile.cpp Playback.cpp Recording.cpp
               RecordingEntry.cpp)
target_link_libraries(core_recording PUBLIC core_media core_model core_os PRIVATE PkgConfig::ZSTD)
