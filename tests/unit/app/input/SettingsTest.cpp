#include "InputFixture.hpp"
#include "core/app/storage/SettingsStore.hpp"
#include "tests/support/TempHome.hpp"

#include <string>
#include <vector>

namespace arcade {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;

class SettingsFiles : public testing::Test {
protected:
    SettingsStore load() {
        return {home.config(), [this](const std::string& text) { warnings.push_back(text); }};
    }
    static std::string getKeyNames(const SettingsStore& settings, Command command) {
        const Bindings ofGame = settings.getGameSettings("duel", makeDuelGame()).bindings;
        return Keymap::forGame(settings.getSettings().bindings, ofGame, makeDuelGame(), 1)
            .getHint({command}, false, 9);
    }

    rig::TempHome home;
    Path config = home.config() / "config.toml", saved = home.config() / "settings.toml";
    std::vector<std::string> warnings;
    SettingsStore::Change upIsK{{"bindings", "up"}, std::vector<std::string>{"K"}};
};

TEST_F(SettingsFiles, AreNotNeeded) {
    const SettingsStore settings = load();
    EXPECT_THAT(settings.getSettings().errors, IsEmpty());
    EXPECT_EQ(getKeyNames(settings, Command::Up), "Up, W");
    EXPECT_FALSE(exists(home.config()));
}

TEST_F(SettingsFiles, IgnoreLetterCaseLineEndsAndAByteOrderMark) {
    home.write(config,
               "\ufeff[Bindings]\r\nUP = ['i', 'PAGEUP']\r\naction = 'B'\r\n"
               "[games.Duel.bindings]\r\nAction = ['ctrl+j']\r\n[input]\r\ndead_zone = 0.25");
    const SettingsStore settings = load();
    EXPECT_THAT(settings.getSettings().errors, IsEmpty());
    EXPECT_EQ(getKeyNames(settings, Command::Up), "I, PageUp");
    EXPECT_EQ(getKeyNames(settings, Command::Primary), "Ctrl+J");
    EXPECT_EQ(settings.getSettings().input.deadZone, 0.25F);
}

TEST_F(SettingsFiles, IgnoreOnlyTheInvalidEntry) {
    home.write(config, R"([bindings]
up = ["I", "Spcae"]
dwon = ["K"]
left = ["J"]
right = ["Escape"]
pause = 3
[input]
deadzone = 0.2
[sound]
volume = 101
)");
    const SettingsStore settings = load();
    EXPECT_THAT(settings.getSettings().errors,
                testing::UnorderedElementsAre(
                    EndsWith(R"(config.toml:2: no key or button "Spcae"; did you mean "Space"?)"),
                    EndsWith(R"(:3: no action "dwon"; did you mean "down"?)"),
                    EndsWith(":5: Escape is kept for menu"), HasSubstr(":6: expected the name"),
                    EndsWith(R"(:8: no setting "deadzone"; did you mean "dead_zone"?)"),
                    EndsWith(":10: expected a number from 0 to 100")));
    EXPECT_EQ(getKeyNames(settings, Command::Up), "Up, W");
    EXPECT_EQ(getKeyNames(settings, Command::Left), "J");
}

TEST_F(SettingsFiles, AreRefusedOverOneMebibyte) {
    std::string text = "player = 'Ada'\n#";
    text.resize(mebibyte, '-');
    home.write(config, text);
    EXPECT_EQ(load().getSettings().player, "Ada");
    home.write(config, text + '-');
    EXPECT_EQ(load().getSettings().player, "");
    EXPECT_THAT(load().getSettings().errors, ElementsAre(HasSubstr("1 MiB")));
}

TEST_F(SettingsFiles, TakeChangesAtOnceAndLeaveConfigTomlAlone) {
    const std::string text = "# Mine\n[bindings]\nup = 'I' # as ever\nleft = 'J'\n";
    home.write(config, text);
    load().change({upIsK});
    EXPECT_EQ(getKeyNames(load(), Command::Up), "K");
    EXPECT_EQ(getKeyNames(load(), Command::Left), "J");
    load().change({{{"bindings"}, {}}});
    EXPECT_EQ(getKeyNames(load(), Command::Up), "I");
    EXPECT_EQ(home.read(config), text);
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(SettingsFiles, KeepWhatAnotherInstanceSaved) {
    SettingsStore first = load();
    load().change({{{"player"}, std::string("Zoë \"7\"")}});
    first.change({upIsK});
    EXPECT_EQ(load().getSettings().player, "Zoë \"7\"");
    EXPECT_EQ(getKeyNames(load(), Command::Up), "K");
}

TEST_F(SettingsFiles, AreNeverReplacedIfTheyCannotBeRead) {
    for (const std::string& text :
         {std::string("\n[bindings"), std::string("version = 2"), std::string(mebibyte + 1, '#')}) {
        home.write(saved, text);
        warnings.clear();
        SettingsStore settings = load();
        EXPECT_THAT(settings.getSettings().errors, ElementsAre(HasSubstr("settings.toml")));
        settings.change({upIsK});
        EXPECT_EQ(getKeyNames(settings, Command::Up), "K");
        EXPECT_THAT(warnings, ElementsAre(HasSubstr("not saved")));
        EXPECT_TRUE(home.read(saved) == text);
    }
}

} // namespace
} // namespace arcade
