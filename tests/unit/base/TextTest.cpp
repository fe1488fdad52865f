#include "core/base/Text.hpp"
#include "tests/support/TempHome.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace arcade {
namespace {

using testing::ElementsAre;

TEST(Text, IsMeasuredAndTruncatedInColumns) {
    EXPECT_EQ(truncateText("日本語です", 7), "日本語…");
    EXPECT_EQ(padText("日本語です", 6), "日本… ");
    EXPECT_EQ(truncateText("e\u0301te\u0301", 3), "e\u0301te\u0301");
    EXPECT_THAT(wrapText("one two  three", 7), ElementsAre("one two", "three"));
    EXPECT_THAT(wrapText("unbreakable", 5), ElementsAre("unbre", "akabl", "e"));
}

TEST(Text, SanitizingReplacesControlCharactersAndKeepsLetters) {
    EXPECT_EQ(sanitizeText("\033[2Jé\t\xc2\x9b\xff\xe2\x80\xae"), "?[2Jé ?\ufffd?");
}

RC_GTEST_PROP(Text, FitsTheColumnCountForAnyBytes, (const std::string& bytes)) {
    const int columns = *rc::gen::inRange(2, 30);
    const std::string line = sanitizeText(bytes);
    RC_ASSERT(std::ranges::all_of(decodeUtf8(line), isPrintable));
    RC_ASSERT(getTextWidth(padText(line, columns)) == columns);
    for (const std::string& part : wrapText(line, columns)) {
        RC_ASSERT(getTextWidth(part) <= columns);
    }
}

TEST(Text, QuotingProducesOneShellArgument) {
    const rig::TempHome home;
    for (const std::string word : {"plain/path.so", "", "it's $(echo no) `x` \"a b\";*"}) {
        EXPECT_EQ(rig::run(home.command({"sh", "-c", "printf '[%s]' " + quoteForShell(word)})).out,
                  "[" + word + "]");
    }
}

} // namespace
} // namespace arcade
