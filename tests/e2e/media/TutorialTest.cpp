#include "tests/e2e/tools/ProjectFixture.hpp"
#include "tests/support/Terminal.hpp"

#include <gmock/gmock.h>

#include <filesystem>

namespace arcade::rig {
namespace {

TEST(MediaTutorial, GoesFromAnEmptyDirectoryToAnInstalledPackage) {
    SKIP_IF_SANITIZED();
    using std::filesystem::copy_options;
    ProjectFixture home;
    home.runChecked({host, "new", "orchard"});
    std::filesystem::copy(checkout / "docs/examples/orchard", home.path() / "orchard",
                          copy_options::recursive | copy_options::overwrite_existing);
    home.write("orchard/build/arcade_orchard/assets/stale.png", "");
    home.buildProject("orchard");
    EXPECT_FALSE(exists(home.path() / "orchard/build/arcade_orchard/assets/stale.png"));
    home.runChecked({"ctest", "--test-dir", "orchard/build", "--no-tests=error"});
    EXPECT_THAT(home.runChecked({host, "check", "orchard/build/arcade_orchard.so"}),
                HasSubstr("0 failed, 0 warned"));
    home.runChecked({host, "pack", "orchard"});
    home.runChecked({host, "install", "orchard.arcade"});
    std::filesystem::remove_all(home.path() / "orchard");
    Terminal terminal;
    terminal.start(home.arcade({"ncurses", "--game", "orchard"}));
    ASSERT_TRUE(terminal.waitFor("Apples left: 9"));
    EXPECT_TRUE(terminal.waitFor("▀")) << "the trees have no glyph, so they are half blocks";
    EXPECT_TRUE(terminal.waitUntil([&] {
        terminal.type(keys::right);
        return terminal.screen().contains("Apples left: 8");
    }));
}

} // namespace
} // namespace arcade::rig
