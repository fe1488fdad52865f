#include "tests/support/HostedMatch.hpp"
#include "tests/support/LossyRelay.hpp"
#include "tests/support/TerminalSession.hpp"

#include <gmock/gmock.h>

#include <list>

namespace arcade::rig {
namespace {

using testing::HasSubstr;

/// Holds a random direction and drops a bomb now and then. `prefix` names the player.
std::string makeScript(std::uint64_t seed, const std::string& prefix) {
    constexpr const char* actions[] = {"up", "down", "left", "right", "action"};
    Random random(seed);
    std::string script;
    for (int tick = 0; tick < 400; tick += 1 + random.below(8)) {
        const std::string action = " " + prefix + actions[random.below(5)];
        script += std::to_string(tick) + action + " down\n";
        script += std::to_string(tick += random.below(20)) + action + " up\n";
    }
    return script;
}

class ScriptedMatch : public testing::Test {
protected:
    static void expectOutput(const Process& process, const std::string& expected) {
        EXPECT_EQ(process.wait(3 * defaultTimeout), 0) << process.err();
        EXPECT_EQ(process.out(), expected);
    }

    TempHome hostHome, guestHome;
};

class PlayerCount : public ScriptedMatch, public testing::WithParamInterface<int> {};

TEST_P(PlayerCount, EveryPeerPrintsTheRunOfTheMergedScriptsThroughALossyLink) {
    const std::string option = "players=" + std::to_string(GetParam());
    // The order in which the guests get their slots is not known, so they share a script.
    std::string merged = makeScript(1, "");
    for (int player = 2; player <= GetParam(); ++player) {
        merged += makeScript(2, std::to_string(player) + ":");
    }
    const Arguments common{"bombers", "--json", "--seed",   "5",
                           "--ticks", "400",    "--option", option};
    const auto addArguments = [&](Arguments arguments) {
        arguments.append_range(common);
        return arguments;
    };
    const Result expected =
        run(hostHome.arcade(addArguments({"run", "--script", hostHome.write("merged", merged)})));
    ASSERT_EQ(expected.status, 0) << expected.err;

    const Process host(makeHostCommand(
        hostHome, addArguments({"--script", hostHome.write("own", makeScript(1, "")), "--record",
                                "match.arcrec"})));
    const std::string invite = waitForInvite(hostHome);
    std::list<LossyRelay> relays;
    std::list<Process> guests;
    guests.emplace_back(guestHome.arcade({"join", invite, "--json", "--spectate"}));
    const Path script = guestHome.write("own", makeScript(2, ""));
    for (int player = 2; player <= GetParam(); ++player) {
        guests.emplace_back(guestHome.arcade(
            {"join", relays.emplace_back(invite).getInvite(), "--json", "--script", script}));
    }
    expectOutput(host, expected.out);
    for (const Process& guest : guests) {
        expectOutput(guest, expected.out);
    }
    std::vector<Path> recordings = findFiles(guestHome.data(), ".arcrec");
    EXPECT_EQ(recordings.size(), GetParam() - 1);
    recordings.push_back(hostHome.path() / "match.arcrec");
    for (const Path& recording : recordings) {
        EXPECT_EQ(run(hostHome.arcade({"replay", recording, "--verify", "--json"})).out,
                  expected.out);
    }
    EXPECT_THAT(listUnfinished(guestHome), testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(, PlayerCount, testing::Values(2, 4));

TEST_F(ScriptedMatch, AWrongSecretIsRefusedAndTheInviteIsPrivate) {
    const Process host(makeHostCommand(hostHome, {getTestModulePath("duel"), "--json"}));
    std::string invite = waitForInvite(hostHome);
    using std::filesystem::perms;
    EXPECT_EQ(status(hostHome.path() / "invite").permissions(),
              perms::owner_read | perms::owner_write);
    invite.back() = invite.back() == '0' ? '1' : '0';
    for (const Arguments& arguments :
         {Arguments{"join", invite, "--json"}, Arguments{"join", invite, "ncurses"}}) {
        const Result result = run(guestHome.arcade(arguments));
        EXPECT_EQ(result.status, 84);
        EXPECT_THAT(result.err, HasSubstr("secret is wrong"));
    }
    EXPECT_EQ(host.status(), std::nullopt);
}

TEST_F(ScriptedMatch, AGuestWithoutTheGameGetsItAndItsAssetsOnlyOnRequest) {
    const Path game = hostHome.installModule(getBundledModulePath("caverns"), "arcade_mine.so");
    copy(getBundledModulePath("caverns").replace_extension(), hostHome.lib() / "arcade_mine",
         std::filesystem::copy_options::recursive);
    {
        const Process host(makeHostCommand(hostHome, {game, "--json", "--ticks", "240"}));
        const Process spectator(
            guestHome.arcade({"join", waitForInvite(hostHome), "--json", "--spectate"}));
        expectOutput(spectator,
                     run(hostHome.arcade({"run", game, "--json", "--ticks", "240"})).out);
        EXPECT_THAT(listScores(hostHome), testing::IsEmpty());
    }
    remove(hostHome.path() / "invite");
    hostHome.installModule(getTestModulePath("duel"), "arcade_mine.so");
    const Process host(makeHostCommand(hostHome, {game, "--json", "--ticks", "30"}));
    const std::string invite = waitForInvite(hostHome);
    const Result refused = run(guestHome.arcade({"join", invite, "--json"}));
    EXPECT_EQ(refused.status, 84);
    EXPECT_THAT(refused.err, HasSubstr("not installed here"));
    EXPECT_THAT(findFiles(guestHome.path(), ".arcade"), testing::IsEmpty());
    const Process guest(guestHome.arcade({"join", invite, "--json", "--accept-game"}));
    expectOutput(guest, run(hostHome.arcade({"run", game, "--json", "--ticks", "30"})).out);
}

TEST_F(ScriptedMatch, ADesyncKeepsBothRecordings) {
    const Path game = getTestModulePath("duel_desync");
    const Process host(makeHostCommand(hostHome, {game, "--json"}));
    const Process guest(
        guestHome.arcade({"join", waitForInvite(hostHome), "--json", "--game", game}));
    for (const auto& [process, home] : {std::pair{&host, &hostHome}, {&guest, &guestHome}}) {
        EXPECT_EQ(process->wait(), 84);
        const std::vector<Path> kept = findFiles(home->data(), "-kept.arcrec");
        ASSERT_EQ(kept.size(), 1U);
        EXPECT_THAT(process->err(),
                    testing::AllOf(HasSubstr("desync at tick 100"), HasSubstr(kept[0].native())));
        EXPECT_GE(readTickCount(*home, kept[0]), 100);
    }
}

TEST_F(ScriptedMatch, AKilledGuestRejoinsFromANewProcess) {
    const Path game = getTestModulePath("duel");
    const Process host(makeHostCommand(hostHome, {game, "--json", "--ticks", "300"}));
    const Command join =
        guestHome.arcade({"join", waitForInvite(hostHome), "--json", "--game", game, "--script",
                          guestHome.write("script", "10 up\n290 left\n")});
    {
        const Process killed(join);
        ASSERT_TRUE(waitForCondition([&] {
            const std::vector<Path> files = findFiles(guestHome.data(), ".arcrec");
            return !files.empty() && isLongerThan(guestHome, files[0], 30);
        }));
    }
    const Result rejoined = run(join);
    EXPECT_THAT(rejoined.out, HasSubstr("Log:2U2L")) << rejoined.err;
    expectOutput(host, rejoined.out);
}

TEST(OfflinePlay, LoadsNoNetworkLibrary) {
    const TempHome home;
    TerminalSession session(home, getBundledModulePath("snake"));
    ASSERT_TRUE(session.waitFor("SCORE"));
    const std::string maps = home.read("/proc/" + std::to_string(session.host().id()) + "/maps");
    EXPECT_THAT(maps, HasSubstr("libc."));
    EXPECT_THAT(maps, testing::Not(testing::ContainsRegex("libenet|libsodium")));
}

} // namespace
} // namespace arcade::rig
