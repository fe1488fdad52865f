arcade_module(games nibbler Nibbler.cpp NibblerModule.cpp)
# As with a plain g++ line, the two entry points need no export attribute.
set_target_properties(arcade_nibbler PROPERTIES CXX_VISIBILITY_PRESET default)

# IGameModule has no description, so the menu reads it from a manifest beside the library.
configure_file(arcade.toml ${ARCADE_OUTPUT_DIR}/lib/arcade_nibbler.toml COPYONLY)
install(FILES arcade.toml DESTINATION ${CMAKE_INSTALL_LIBDIR}/arcade RENAME arcade_nibbler.toml)
