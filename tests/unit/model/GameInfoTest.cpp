#include "core/model/GameInfo.hpp"
#include "core/base/Error.hpp"

#include <gmock/gmock.h>

#include <string>

namespace arcade {
namespace {

/// A game with a valid tile and then one with `pixels`.
GameInfo describeTiles(const std::string& pixels) {
    const TileArt tiles[] = {{'a', nullptr, Color::Red, "\n  .#19\n  afk.\n"},
                             {'b', nullptr, Color::Red, pixels.c_str()}};
    const abi::TilesTable table{tiles, 2};
    std::string bytes;
    encodeGameInfo(bytes, {}, nullptr, &table);
    return {bytes, "game"};
}

TEST(GameInfo, NamesATileThatIsRaggedInvalidOrOversized) {
    using testing::ElementsAre;
    EXPECT_THAT(describeTiles("## ##").tileWarnings, ElementsAre());
    EXPECT_THAT(describeTiles("## ###").tileWarnings,
                ElementsAre("About::tiles[1] ('b'): row 2 has 3 pixels and row 1 has 2"));
    EXPECT_THAT(describeTiles("## #X").tileWarnings,
                ElementsAre(testing::HasSubstr("row 2 of its pixels has 'X'")));
    EXPECT_THAT([] { describeTiles(std::string(40, '#')); },
                testing::ThrowsMessage<Error>(
                    testing::StartsWith("About::tiles[1] ('b'): it has 40 pixels")));
}

} // namespace
} // namespace arcade
