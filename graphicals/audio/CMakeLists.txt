pkg_check_modules(SDL2 QUIET IMPORTED_TARGET sdl2>=2.0.22)
if(NOT SDL2_FOUND)
  arcade_skip_module(audio "libsdl2-dev 2.0.22")
  return()
endif()

arcade_module(graphicals audio ClipPlayer.cpp Mixer.cpp SdlAudio.cpp)
target_link_libraries(arcade_audio PRIVATE PkgConfig::SDL2 ${CMAKE_DL_LIBS})
