file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.[ch]pp)
add_custom_command(OUTPUT layers.stamp
  COMMAND ${CMAKE_COMMAND} -P cmake/CheckLayers.cmake
  COMMAND ${CMAKE_COMMAND} -E touch ${CMAKE_CURRENT_BINARY_DIR}/layers.stamp
  DEPENDS ${sources} ${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
add_custom_target(core ALL DEPENDS layers.stamp)

arcade_add_directories()
