if(NOT ARCADE_SANITIZE)
  return()
endif()

find_program(ARCADE_CLANG clang++-22 REQUIRED)

# arcade_fuzz(NAME SOURCES FILE... [FLAGS FLAG...] [OPTIONS OPTION...]): the libFuzzer program
# NAME_fuzz, and a test that runs it briefly. Sources are relative to the repository root. FLAGS go
# to clang++ (libraries among them) and OPTIONS to libFuzzer.
function(arcade_fuzz name)
  cmake_parse_arguments(PARSE_ARGV 1 fuzz "" "" "SOURCES;FLAGS;OPTIONS")
  set(program ${CMAKE_CURRENT_BINARY_DIR}/${name}_fuzz)
  list(TRANSFORM fuzz_SOURCES REPLACE "(.+)" "#include \"\\1\"\n" OUTPUT_VARIABLE lines)
  string(JOIN "" unit ${lines})
  file(CONFIGURE OUTPUT ${program}.cxx CONTENT "${unit}" @ONLY)
  add_custom_command(OUTPUT ${program}
    COMMAND ${ARCADE_CLANG} -std=c++23 -O1 -g1 -fsanitize=fuzzer,address,undefined
            -fno-sanitize-recover=all -I${PROJECT_SOURCE_DIR} -I${PROJECT_SOURCE_DIR}/include
            -MD -MF ${program}.d ${program}.cxx ${fuzz_FLAGS} -o ${program}
    DEPENDS ${program}.cxx DEPFILE ${program}.d VERBATIM)
  add_custom_target(fuzz_${name} ALL DEPENDS ${program})
  add_test(NAME Fuzz.${name} COMMAND ${program} -seed=1 -runs=50000 -max_total_time=10 ${fuzz_OPTIONS})
  set_tests_properties(Fuzz.${name} PROPERTIES LABELS fuzz TIMEOUT 120)
endfunction()

arcade_fuzz(terminal
  SOURCES tests/fuzz/TerminalFuzz.cpp graphicals/ncurses/InputParser.cpp
          graphicals/ncurses/KeySequences.cpp
  FLAGS -lutf8proc OPTIONS -max_len=128)

set(frame_sources core/model/Delta.cpp core/model/GameInfo.cpp core/model/DecodedFrame.cpp
    core/model/DecodedScene.cpp core/model/Media.cpp core/base/Text.cpp)
arcade_fuzz(frame
  SOURCES tests/fuzz/FrameFuzz.cpp ${frame_sources}
  FLAGS -O0 -lfmt -lutf8proc OPTIONS -max_len=512 -max_total_time=4)
arcade_fuzz(recording
  SOURCES tests/fuzz/RecordingFuzz.cpp ${frame_sources} core/model/TimedInput.cpp
          core/engine/recording/ChunkFile.cpp core/engine/recording/Playback.cpp core/engine/recording/RecordingEntry.cpp
          core/engine/recording/AssetChunks.cpp
          core/engine/recording/Recording.cpp core/base/Hash.cpp core/os/Files.cpp core/os/Paths.cpp
  FLAGS -O0 -lfmt -lutf8proc -lnettle -lzstd OPTIONS -max_len=512 -max_total_time=4)
arcade_fuzz(message
  SOURCES tests/fuzz/MessageFuzz.cpp core/engine/netplay/Messages.cpp
          core/engine/netplay/MatchInputs.cpp core/model/TimedInput.cpp
  FLAGS -O0 -lfmt OPTIONS -max_len=128 -max_total_time=4)
