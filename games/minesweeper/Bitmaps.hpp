#pragma once

namespace minesweeper::bitmaps {

inline constexpr const char* covered = R"(
    aaaaaaaaaaaaaaa.
    abbbbbbbbbbbbbe.
    abbbbbbbbbbbbbe.
    abbbbbbbbbbbbbe.
    abbbbbbbbbbbbbe.
    abbbbbbbbbbbbbe.
    abbbbbbbbbbbbbe.
    abbbbbbbbbbbbbe.
    abbbbbbbbbbbbbe.
    abbbbbbbbbbbbbe.
    abbbbbbbbbbbbbe.
    abbbbbbbbbbbbbe.
    abbbbbbbbbbbbbe.
    abbbbbbbbbbbbbe.
    aeeeeeeeeeeeeee.
    ................)";

inline constexpr const char* flag = R"(
    aaaaaaaaaaaaaaa.
    abbbbbbbbbbbbbe.
    abbbbb7#bbbbbbe.
    abbbbb7###bbbbe.
    abbbbb7#####bbe.
    abbbbb7######be.
    abbbbb7####bbbe.
    abbbbb7##bbbbbe.
    abbbbb7bbbbbbbe.
    abbbbb7bbbbbbbe.
    abbbbaaabbbbbbe.
    abb7777777bbbbe.
    abbbbbbbbbbbbbe.
    abbbbbbbbbbbbbe.
    aeeeeeeeeeeeeee.
    ................)";

inline constexpr const char* wrongFlag = R"(
    aaaaaaaaaaaaaaa.
    abbbbbbbbbbbbbe.
    abbbbbbbbbbbbbe.
    abb##bbbbb##bbe.
    abb###bbb###bbe.
    abbb###b###bbbe.
    abbbb#####bbbbe.
    abbbbb###bbbbbe.
    abbbb#####bbbbe.
    abbb###b###bbbe.
    abb###bbb###bbe.
    abb##bbbbb##bbe.
    abbbbbbbbbbbbbe.
    abbbbbbbbbbbbbe.
    aeeeeeeeeeeeeee.
    ................)";

inline constexpr const char* mine = R"(
    ................
    .......#........
    .......#........
    ...#.#####.#....
    ....#######.....
    ...##77#####....
    ...##77#####....
    .#############..
    ...#########....
    ...########b....
    ....######b.....
    ...#.###bb.#....
    .......#........
    .......#........
    ................
    ................)";

inline constexpr const char* explosion = R"(
    ###############.
    #######k#######.
    #######k#######.
    ###k#kkkkk#k###.
    ####kkkkkkk####.
    ###kk77kkkkk###.
    ###kk77kkkkk###.
    #kkkkkkkkkkkkk#.
    ###kkkkkkkkk###.
    ###kkkkkkkkk###.
    ####kkkkkkk####.
    ###k#kkkkk#k###.
    #######k#######.
    #######k#######.
    ###############.
    ................)";

inline constexpr const char* cursor = R"(
    ###############.
    ####.......####.
    ##...........##.
    ##...........##.
    #.............#.
    #.............#.
    #.............#.
    #.............#.
    #.............#.
    #.............#.
    #.............#.
    ##...........##.
    ##...........##.
    ####.......####.
    ###############.
    ................)";

} // namespace minesweeper::bitmaps
