find_path(LIBRETRO_INCLUDE libretro.h PATH_SUFFIXES libretro-common REQUIRED)
pkg_check_modules(BENCH_LIBS REQUIRED IMPORTED_TARGET x11 xdamage xtst)

# XvfbDisplay.cpp is last because Xlib's macros would break other headers.
add_executable(arcade_bench Commands.cpp ReplayThroughput.cpp Main.cpp Measure.cpp Netplay.cpp Seeking.cpp
               Scenes.cpp Snapshots.cpp Terminals.cpp
               Windows.cpp XvfbDisplay.cpp)
target_link_libraries(arcade_bench PRIVATE test_rig core_netplay core_storage core_modules PkgConfig::BENCH_LIBS)
target_compile_definitions(arcade_bench PRIVATE ARCADE_BENCH_GAMES="${CMAKE_CURRENT_BINARY_DIR}")

# bench_game(NAME SOURCE MACRO VALUE...): NAME followed by each value, with the macro set to it.
function(bench_game name source macro)
  foreach(value ${ARGN})
    add_library(${name}${value} MODULE games/${source})
    target_link_libraries(${name}${value} PRIVATE arcade::sdk)
    target_include_directories(${name}${value} SYSTEM PRIVATE ${LIBRETRO_INCLUDE})
    target_compile_definitions(${name}${value} PRIVATE ${macro}=${value})
    set_target_properties(${name}${value} PROPERTIES PREFIX "" UNITY_BUILD OFF)
    add_dependencies(arcade_bench ${name}${value})
  endforeach()
endfunction()

bench_game(flip FlipGame.cpp RATE 0 10 60)
bench_game(core FlipCore.cpp RATE 10 60)
bench_game(heavy HeavyGame.cpp HEAP_MIB 0 200)
bench_game(churn ChurnGame.cpp SIDE 10 64 256)
bench_game(crowd CrowdGame.cpp SPRITES 1000)
configure_file(../games/caverns/assets/sheet.png arcade_crowd1000/assets/sheet.png COPYONLY)
add_dependencies(arcade_bench core games graphicals test_modules)
