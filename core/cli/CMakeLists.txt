find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

arcade_library(core_in_process InProcessTransport.cpp)
target_link_libraries(core_in_process PUBLIC core_server core_simulation)

arcade_library(core_commands Headless.cpp InteractiveCommand.cpp Output.cpp ToolCommands.cpp ListCommand.cpp OnlineCommands.cpp PackageCommands.cpp PlayCommand.cpp ReplayCommand.cpp
               RunCommand.cpp ScoresCommand.cpp)
target_link_libraries(core_commands PUBLIC core_export core_frame_json core_tools PRIVATE nlohmann_json::nlohmann_json)

pkg_check_modules(LAZY_LIBS REQUIRED libpng libseccomp libzstd sqlite3)
add_executable(arcade LazyLibraries.cpp Main.cpp)
set_source_files_properties(LazyLibraries.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(arcade SYSTEM PRIVATE ${LAZY_LIBS_INCLUDE_DIRS})
target_link_libraries(arcade PRIVATE core_commands core_in_process CLI11::CLI11)
target_compile_definitions(arcade PRIVATE ARCADE_VERSION="${PROJECT_VERSION}")
# Compiles faster than -O2. Not -O0: the linker would use its slow copies of shared templates.
target_compile_options(arcade PRIVATE $<$<NOT:$<BOOL:${ARCADE_SANITIZE}>>:-O1>)
target_link_options(arcade PRIVATE LINKER:--as-needed)
set_target_properties(arcade PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${ARCADE_OUTPUT_DIR})
add_dependencies(arcade arcade_decoder arcade_network arcade_runner)
add_dependencies(core arcade)
