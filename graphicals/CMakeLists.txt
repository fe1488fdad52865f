add_custom_target(graphicals)

# The Makefile prints this file again after the build, where the compiler's output cannot hide it.
set(skipped_modules_file ${CMAKE_BINARY_DIR}/skipped-modules.txt)
file(WRITE ${skipped_modules_file} "")

# arcade_skip_module(NAME REQUIREMENTS): reports that lib/arcade_NAME.so is not built.
function(arcade_skip_module name requirements)
  set(report "arcade_${name}.so is not built: it needs ${requirements}")
  message(WARNING "${report}")
  file(APPEND ${skipped_modules_file} "${report}\n")
endfunction()

arcade_add_directories()
