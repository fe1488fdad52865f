# cmake -P WriteBundled.cmake MODULE...: writes Bundled.cpp with each module's name and hash.
set(rows "")
foreach(index RANGE ${CMAKE_ARGC})
  if(CMAKE_ARGV${index} MATCHES "arcade_([^/]+)\\.so$")
    file(SHA256 "${CMAKE_ARGV${index}}" hash)
    string(APPEND rows "{\"${CMAKE_MATCH_1}\", \"${hash}\"},")
  endif()
endforeach()
file(WRITE Bundled.cpp "#include \"core/engine/modules/Bundled.hpp\"
std::vector<arcade::BundledDevice> arcade::getBundledDevices() { return {${rows}}; }\n")
