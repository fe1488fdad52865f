include(${CMAKE_CURRENT_LIST_DIR}/ArcadeCopyAssets.cmake)

# arcade_add_game(NAME SOURCE...): the target arcade_NAME, which builds arcade_NAME.so.
function(arcade_add_game name)
  set(game arcade_${name})
  add_library(${game} MODULE ${ARGN})
  set_target_properties(${game} PROPERTIES PREFIX "")
  target_link_libraries(${game} PRIVATE arcade::sdk)
  arcade_copy_assets(${game})
  # With no build type, -Og -g compiles quickly, runs fast enough and can be debugged.
  target_compile_options(${game} PRIVATE -Wall -Werror=return-type "$<$<CONFIG:>:-Og;-g>")

  # `arcade dev` builds this target, and loads the first game.
  if(NOT TARGET arcade-games)
    add_custom_target(arcade-games)
    file(GENERATE OUTPUT ${CMAKE_BINARY_DIR}/arcade-game.txt CONTENT $<TARGET_FILE:${game}>
         CONDITION $<NOT:$<BOOL:${CMAKE_CONFIGURATION_TYPES}>>)
  endif()
  add_dependencies(arcade-games ${game})
endfunction()
