#include "core/engine/modules/Manifest.hpp"
#include "core/base/Error.hpp"

#include <gmock/gmock.h>

#include <string>

namespace arcade {
namespace {

std::string getManifestError(const std::string& text) {
    const auto manifest =
        catchError([&] { return parseManifest(text, "m.toml", UnknownKeys::Reject); });
    return manifest ? "" : manifest.error().what();
}

TEST(Manifest, FormattingAndParsingRoundTrip) {
    const Manifest manifest{"a.b", "1.0", "Zoë \"Z\" O'Neil", "C:\\new", "# = [x]"};
    EXPECT_EQ(parseManifest(formatManifest(manifest), "m.toml", UnknownKeys::Reject), manifest);
}

TEST(Manifest, AcceptsWindowsFilesAndMakesTextPrintable) {
    const Manifest manifest = parseManifest("\xef\xbb\xbftitle = \"a\\u001b[2J\"\r\ndescription = "
                                            "'''\r\nOne\r\ntwo\r\n'''\r\nlater = 1\r\n",
                                            "m.toml", UnknownKeys::Ignore);
    EXPECT_EQ(manifest, (Manifest{.title = "a?[2J", .description = "One two"}));
}

TEST(Manifest, ErrorsNameTheLineAndTheCause) {
    using testing::StartsWith;
    EXPECT_THAT(getManifestError("\nversion = 1.0"),
                StartsWith("m.toml:2: version must be a string"));
    EXPECT_THAT(getManifestError("[package]\nid = 'a'"),
                StartsWith("m.toml:1: unknown key \"package\""));
    EXPECT_THAT(getManifestError("id = 'a'\n\ntitle = Lamps"), StartsWith("m.toml:3: "));
    EXPECT_THAT(getManifestError("id = '" + std::string(201, 'a') + "'"),
                StartsWith("m.toml:1: id has 201 bytes"));
    EXPECT_THAT(getManifestError(std::string(8193, '#')), testing::HasSubstr("limit of 8192"));
}

TEST(Manifest, ATitleAloneDoesNotChangeTheGamesId) {
    std::string bytes;
    encodeGameInfo(bytes, {.title = "Old"}, nullptr, nullptr);
    const GameInfo info =
        decodeGameInfo(bytes, "arcade_a", Manifest{.title = "New", .description = "Text"});
    const GameInfo stored(info.encoded, "renamed");
    EXPECT_EQ(stored.id, "arcade_a/Old");
    EXPECT_EQ(stored.title, "New");
    EXPECT_EQ(stored.help, "Text");
}

} // namespace
} // namespace arcade
