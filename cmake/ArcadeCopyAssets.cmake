# arcade_copy_assets(TARGET): each build of TARGET, whose file is arcade_NAME.so, also mirrors the
# current source directory's assets/ in arcade_NAME/assets/ beside that file.
function(arcade_copy_assets target)
  add_custom_target(${target}-assets VERBATIM COMMAND
    ${CMAKE_COMMAND} -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/assets
    -DDESTINATION=$<TARGET_FILE_DIR:${target}>/${target}/assets -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
  add_dependencies(${target} ${target}-assets)
endfunction()

if(NOT CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
  return()
endif()
cmake_policy(VERSION 4.4)

# Sets `result` to the files under `directory`, without hidden files and editors' backups.
function(arcade_list_assets result directory)
  string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${directory}")
  file(GLOB_RECURSE files FOLLOW_SYMLINKS RELATIVE "${directory}" "${pattern}/*")
  list(FILTER files EXCLUDE REGEX "(^|/)\\.|~$")
  set(${result} "${files}" PARENT_SCOPE)
endfunction()

arcade_list_assets(sources "${SOURCE}")
arcade_list_assets(copies "${DESTINATION}")
foreach(name IN LISTS copies)
  if(NOT name IN_LIST sources)
    file(REMOVE "${DESTINATION}/${name}")
  endif()
endforeach()
foreach(name IN LISTS sources)
  cmake_path(GET name PARENT_PATH parent)
  file(MAKE_DIRECTORY "${DESTINATION}/${parent}")
  file(COPY_FILE "${SOURCE}/${name}" "${DESTINATION}/${name}" ONLY_IF_DIFFERENT)
endforeach()
