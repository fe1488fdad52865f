#include "core/model/Script.hpp"
#include "InputFixture.hpp"
#include "core/base/Error.hpp"

#include <string>
#include <string_view>

namespace arcade {
namespace {

/// Returns the script parsed and formatted again, or the error message.
std::string roundTripScript(std::string_view text) {
    try {
        return formatScript(parseScript(text, "moves", makeDuelGame()), makeDuelGame());
    } catch (const Error& error) {
        return error.what();
    }
}

TEST(Script, ReadsEveryKindOfLineInOrderOfTick) {
    const std::string plain = "0 2:left down\n3 hold up\n5 up down\n5 up up\n6 pointer 3 4\n"
                              "7 wheel -2\n8 text É\n8 text  \n8 text #\n9 pause\n";
    EXPECT_EQ(
        roundTripScript("# A comment\n\n5 up # a tap\n0 2:left down\n3 hold up\n6 pointer 3 4\n"
                        "7 wheel -2\n8 text É #\n9 pause"),
        plain);
    EXPECT_EQ(roundTripScript(plain), plain);
}

TEST(Script, IsTheSameHoweverAnEditorSavedIt) {
    for (const char* text :
         {"\ufeff1 up down\r\n2 up up\r\n", "1 up down\r2 up up", "  1\tUP  Down \n\n02 Up UP\n"}) {
        EXPECT_EQ(roundTripScript(text), "1 up down\n2 up up\n");
    }
}

TEST(Script, ReportsTheLineOfAnError) {
    using testing::StartsWith;
    EXPECT_EQ(roundTripScript("1 up\r\n\r\n2 lfet"),
              R"(moves:3: a script has no action "lfet"; did you mean "left"?)");
    EXPECT_THAT(roundTripScript("1 hlod"), testing::HasSubstr(R"(did you mean "hold")"));
    for (const char* line :
         {"up", "-1 up", "1.5 up", "99999999999 up", "1", "1 up sideways", "1 up down now",
          "1 5:up", "1 quit", "1 pointer 3", "1 pointer 3 256", "1 wheel x"}) {
        EXPECT_THAT(roundTripScript(std::string("0 up\n") + line), StartsWith("moves:2: ")) << line;
    }
    EXPECT_EQ(roundTripScript({"1\0 \0u\0p\0", 8}), "moves: not UTF-8 text");
}

} // namespace
} // namespace arcade
