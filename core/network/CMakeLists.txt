pkg_check_modules(NETWORK REQUIRED IMPORTED_TARGET libenet libsodium)

# Loaded only by `host` and `join`. It has no .so, since it is not one of the modules that are listed.
add_library(arcade_network MODULE EnetNetwork.cpp SecureChannel.cpp)
set_target_properties(arcade_network PROPERTIES
  OUTPUT_NAME arcade-network PREFIX "" SUFFIX "" SKIP_BUILD_RPATH ON
  LIBRARY_OUTPUT_DIRECTORY ${ARCADE_OUTPUT_DIR}/lib)
target_link_libraries(arcade_network PRIVATE core_base PkgConfig::NETWORK)
target_link_options(arcade_network PRIVATE LINKER:--as-needed)
