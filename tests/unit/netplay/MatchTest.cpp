#include "tests/unit/netplay/MatchDriver.hpp"

#include <gmock/gmock.h>

namespace arcade::rig {
namespace {

using testing::HasSubstr;

constexpr LinkConditions poorLink{75, 30, 5, 5};

/// The frames of an offline run.
std::vector<std::string> runOffline(const HostConfig& config, std::span<const TimedInput> inputs,
                                    const std::string& save = {}) {
    Simulation simulation({config.game, *config.seed,
                           [&](const GameInfo&) { return StartParameters{config.options, save}; },
                           useBuiltRunner()});
    std::vector<std::string> frames;
    const auto addFrame = [&] { frames.push_back(simulation.getFrame()); };
    simulation.waitUntilIdle(addFrame);
    simulation.runTo(config.endTick, inputs, FramePolicy::SendAll, addFrame);
    return frames;
}

std::vector<TimedInput> mergeScripts(const MatchDriver& driver) {
    std::vector<TimedInput> inputs;
    for (const TestPeer& peer : driver.peers) {
        for (const TimedInput& input : peer.script) {
            inputs.emplace_back(input).player = peer.match->getRoster().localPlayer;
        }
    }
    std::ranges::stable_sort(inputs, {}, &TimedInput::tick);
    return inputs;
}

void expectFramesEqual(const MatchDriver& driver, const std::vector<std::string>& expected) {
    for (const TestPeer& peer : driver.peers) {
        if (peer.isKilled) {
            EXPECT_TRUE(std::ranges::starts_with(expected, peer.confirmedFrames));
            continue;
        }
        EXPECT_EQ(peer.getErrorText(), "");
        EXPECT_TRUE(peer.match->isSpectator() || peer.confirmedFrames == expected) << peer.id;
        EXPECT_TRUE(peer.match->getPresentation().packedFrame == expected.back()) << peer.id;
        EXPECT_EQ(peer.match->getPresentation().tick, expected.size() - 1);
    }
}

/// Fills every slot, gives each player a random script, and starts.
void startRandomMatch(MatchDriver& driver, Random& random, Tick length) {
    while (driver.peers.size() < driver.getHost().getRoster().slots.size()) {
        driver.addGuest(fmt::format("Guest {}", driver.peers.size()));
    }
    for (TestPeer& peer : driver.peers) {
        peer.script = makeRandomHolds(random, length);
    }
    driver.startMatch();
}

using MatchProperty = testing::TestWithParam<int>;

TEST_P(MatchProperty, EveryPeerConfirmsTheOfflineRunOfTheMergedInputs) {
    const auto seed = static_cast<std::uint64_t>(GetParam());
    Random random(seed);
    HostConfig config = makeBombersConfig(2 + GetParam() % 3, seed, 700);
    config.inputDelay = GetParam() % 4 == 0 ? 3 : 0;
    MatchDriver driver(config, {10 + random.below(120), random.below(80), random.below(25), 10});
    startRandomMatch(driver, random, config.endTick);
    for (int count = 0; count < 2; ++count) {
        driver.runFor(1ms * random.below(4000));
        driver.links.startOutage(1 + random.below(GetParam() % 3 + 1), 1ms * random.below(4000));
        driver.addGuest("Spectator", {.isSpectator = true});
    }
    driver.runUntilVerified();
    expectFramesEqual(driver, runOffline(config, mergeScripts(driver)));
    EXPECT_GT(driver.getHost().getSession()->getRollbackCount(), 5U);
}

INSTANTIATE_TEST_SUITE_P(, MatchProperty, testing::Range(1, 7));

class MatchTest : public testing::Test {
protected:
    ProcessHome home;
    Random random{1};
    HostConfig config = makeBombersConfig(2, 1, 600);
};

TEST_F(MatchTest, AGameOverThatWasOnlyPredictedIsUndone) {
    config = {openGameFile(getBundledModulePath("snake")), {{"mode", "duel"}}, 1, 6000};
    MatchDriver driver(config, {150, 30, 5});
    startRandomMatch(driver, random, config.endTick);
    driver.runUntilVerified();
    const std::vector<std::string> expected = runOffline(config, mergeScripts(driver));
    EXPECT_NE(validateFrame(expected.back()).over, 0);
    expectFramesEqual(driver, expected);
}

TEST_F(MatchTest, ClocksConvergeWithoutAJumpOrAStall) {
    config.endTick = 1300;
    MatchDriver driver(config, poorLink);
    startRandomMatch(driver, random, config.endTick);
    const TestPeer& guest = driver.peers.back();
    const TimePoint start = driver.links.now;
    Tick lastTick = 0;
    driver.runUntil([&] {
        EXPECT_LE(guest.getTick() - std::exchange(lastTick, guest.getTick()), 1U);
        return driver.links.now >= start + 20s;
    });
    EXPECT_NEAR(driver.getHostPeer().getTick(), 1200, 12);
    EXPECT_NEAR(guest.getTick(), driver.getHostPeer().getTick(), 2);
}

TEST_F(MatchTest, AnyPlayerPausesEveryoneAndARematchNeedsEveryone) {
    MatchDriver driver(config, poorLink);
    startRandomMatch(driver, random, config.endTick);
    TestPeer& guest = driver.peers.back();
    driver.runFor(1s);
    guest.match->setPaused(true);
    driver.runFor(1s);
    const Tick hostTick = driver.getHostPeer().getTick(), guestTick = guest.getTick();
    driver.runFor(40s);
    EXPECT_EQ(driver.getHost().getRoster().pausedBy, "Guest 1");
    EXPECT_EQ(driver.getHostPeer().getTick(), hostTick);
    EXPECT_EQ(guest.getTick(), guestTick);
    driver.getHost().setPaused(false);
    driver.runUntilVerified();

    driver.getHost().setReady(true);
    driver.runFor(1s);
    EXPECT_EQ(guest.match->getPhase(), MatchPhase::Ended);
    guest.script = makeRandomHolds(random, config.endTick);
    driver.startMatch();
    driver.runUntilVerified();
    expectFramesEqual(driver, runOffline(config, mergeScripts(driver)));
}

TEST_F(MatchTest, AKilledPlayerRejoinsAndMissesNoTick) {
    MatchDriver driver(config, poorLink);
    startRandomMatch(driver, random, config.endTick);
    const std::vector<TimedInput> inputs = mergeScripts(driver);
    TestPeer& killed = driver.peers.back();
    driver.runFor(5s);
    killed.isKilled = true;
    driver.runFor(25s);
    EXPECT_EQ(driver.getHost().getRoster().slots[1].state, net::SlotState::Dropped);
    driver.addGuest("Guest 1").script = killed.script;
    driver.runUntilVerified();
    expectFramesEqual(driver, runOffline(config, inputs));
}

TEST_F(MatchTest, APlayerWhoDoesNotRejoinReleasesTheirInputsAndTheRestPlayOn) {
    config = makeBombersConfig(3, 1, 600);
    MatchDriver driver(config, poorLink);
    startRandomMatch(driver, random, config.endTick);
    TestPeer& killed = driver.peers.back();
    killed.script = {{60, TimedInput::Kind::Press, 0, 2}};
    driver.runFor(3s);
    killed.isKilled = true;
    driver.runFor(33s);
    EXPECT_EQ(driver.getHost().getRoster().slots[2].state, net::SlotState::Left);
    driver.runUntilVerified();
    std::vector<TimedInput> inputs = driver.getHostPeer().confirmedInputs;
    expectFramesEqual(driver, runOffline(config, inputs));
    std::erase_if(inputs, [](const TimedInput& input) { return input.player != 2; });
    ASSERT_EQ(inputs.size(), 2U);
    EXPECT_EQ(inputs[1].kind, TimedInput::Kind::Release);
}

TEST_F(MatchTest, GuestsEndWhenTheHostLeavesOrFallsSilent) {
    for (const bool isKilled : {false, true}) {
        MatchDriver driver(config, poorLink);
        startRandomMatch(driver, random, config.endTick);
        driver.runFor(2s);
        isKilled ? void(driver.getHostPeer().isKilled = true) : driver.getHost().leave();
        driver.runFor(isKilled ? 31s : 1s);
        EXPECT_THAT(driver.peers.back().getErrorText(),
                    HasSubstr(isKilled ? "not answered for 30 s" : "the host has left"));
    }
}

TEST_F(MatchTest, ADesyncNamesItsTickOnEveryPeer) {
    config = {openGameFile(getTestModulePath("duel_desync")), {}, 1, 600};
    MatchDriver driver(config, poorLink);
    startRandomMatch(driver, random, config.endTick);
    driver.runUntilVerified();
    for (const TestPeer& peer : driver.peers) {
        EXPECT_THAT(peer.getErrorText(), HasSubstr("desync at tick 100:"));
        EXPECT_EQ(peer.error.value_or(Error("")).code, ErrorCode::Desync);
    }
}

TEST_F(MatchTest, AGameWithThreadsIsRefusedUnlessItHasOnePlayer) {
    EXPECT_THAT(
        [] { HostedGame({openGameFile(getTestModulePath("duel_threads"))}, useBuiltRunner()); },
        testing::ThrowsMessage<Error>(HasSubstr("it has started a thread")));
    config = {openGameFile(getTestModulePath("threads")), {}, 1, 20};
    MatchDriver driver(config, poorLink);
    driver.addGuest("Spectator", {.isSpectator = true});
    driver.startMatch();
    driver.runUntilVerified();
    expectFramesEqual(driver, runOffline(config, {}));
}

TEST_F(MatchTest, EveryPlayerStartsFromTheHostsSave) {
    config = {openGameFile(getTestModulePath("duel")), {}, 1, 60};
    MatchDriver driver(config, poorLink);
    driver.getHostPeer().save = "of the host";
    driver.addGuest("Guest").save = "of the guest";
    driver.startMatch();
    driver.runUntilVerified();
    expectFramesEqual(driver, runOffline(config, {}, "of the host"));
    EXPECT_NE(runOffline(config, {}, "of the guest"), driver.getHostPeer().confirmedFrames);
}

TEST_F(MatchTest, AnotherBuildIsNamedAndTheHostsRunsOnlyAfterConsent) {
    MatchDriver driver(config, poorLink);
    GameFile other = openGameFile(getBundledModulePath("snake"));
    TestPeer& guest =
        driver.addGuest("Guest", {.findGame = [&](const std::string&) { return other; }});
    driver.getHost().setReady(true);
    guest.match->setReady(true);
    driver.runFor(2s);
    ASSERT_EQ(guest.match->getPhase(), MatchPhase::AwaitingConsent);
    EXPECT_THAT(guest.getGuest().describeMismatch(),
                testing::AllOf(HasSubstr(config.game->getHash().substr(0, 8)),
                               HasSubstr(other->getHash().substr(0, 8))));
    EXPECT_EQ(guest.match->getGame(), nullptr);
    guest.getGuest().acceptPackage();
    driver.runUntil([&] { return guest.match->getPhase() != MatchPhase::Downloading; });
    ASSERT_EQ(guest.getErrorText(), "");
    startRandomMatch(driver, random, config.endTick);
    driver.runUntilVerified();
    expectFramesEqual(driver, runOffline(config, mergeScripts(driver)));
}

TEST(SoundFilter, PlaysEachSoundOnceWhereverARollbackMovesIt) {
    const SoundCue bomb = Tone{100}, blast = Tone{200};
    SoundFilter filter;
    std::vector<SoundCue> played;
    filter.addPredicted({bomb}, 10, played);
    filter.addPredicted({bomb}, 11, played);
    EXPECT_EQ(played.size(), 1U);
    filter.addPredicted({blast, bomb}, 12, played);
    filter.addConfirmed({blast}, 5, played);
    filter.addConfirmed({bomb}, 12, played);
    EXPECT_EQ(played.size(), 2U);

    // A sound that was never predicted, and one that follows a misprediction of the same sound.
    filter.addConfirmed({bomb}, 13, played);
    filter.addPredicted({blast}, 20, played);
    filter.addConfirmed({}, 60, played);
    filter.addPredicted({blast}, 70, played);
    EXPECT_EQ(played.size(), 5U);
}

} // namespace
} // namespace arcade::rig
