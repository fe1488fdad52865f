# cmake -P CheckLayers.cmake, in the top directory: fails if a file of core/ includes a header that
# its layer may not use. docs/architecture.md has the same table.
set(lower "base|model|os")
set(rules
  "base=base"
  "model=base|model"
  "os=base|os"
  "runner=${lower}|runner"
  "decoder=${lower}|decoder|graphicals/raster/Bitmap"
  "network=base|network|engine/netplay/Network"
  "engine=${lower}|engine|runner/Protocol|decoder/Protocol"
  "render=base|model|render|graphicals/raster"
  "app=${lower}|engine|render|app"
  "tools/export=${lower}|engine|render|app/input|tools|web/UnicodeTable"
  "web=base|model|render|web|app/input|engine/session/InputQueue|decoder|graphicals/(raster|audio)"
  "tools/dev=${lower}|engine|render|app|tools"
  "tools=${lower}|engine|render|app/input|graphicals/raster/ImageSource|tools/(new|check|pack)"
  "cli=.")

file(GLOB_RECURSE files RELATIVE ${CMAKE_SOURCE_DIR} core/*.[ch]pp)
list(FILTER files EXCLUDE REGEX "/templates/")
foreach(file IN LISTS files)
  set(allowed "$^")
  foreach(rule IN LISTS rules)
    string(REGEX MATCH "^([^=]+)=(.+)" rule "${rule}")
    set(pattern "${CMAKE_MATCH_2}")
    if(file MATCHES "^core/${CMAKE_MATCH_1}/")
      set(allowed "${pattern}")
      break()
    endif()
  endforeach()
  file(STRINGS ${file} includes REGEX "^#include")
  foreach(include IN LISTS includes)
    if(include MATCHES "\"(.+/.+)\"|<(core/.+)>" AND NOT include MATCHES "[\"<](core/)?(${allowed})")
      message(SEND_ERROR "${file}: ${include} is not allowed in this layer")
    elseif(file MATCHES "^core/(base|model|render)/" AND include MATCHES "<(sys/|linux/|unistd|fcntl|dlfcn|poll)")
      message(SEND_ERROR "${file}: ${include} is not allowed in a portable layer")
    endif()
  endforeach()
endforeach()
