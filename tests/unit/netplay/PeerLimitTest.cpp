#include "tests/unit/netplay/MatchDriver.hpp"

#include <gmock/gmock.h>

namespace arcade::rig {
namespace {

using testing::HasSubstr;

/// A host of two players, and a guest whose messages the test writes.
class PeerLimitTest : public testing::Test {
protected:
    void send(const net::Message& message) { sendBytes(net::encodeMessage(message)); }
    void sendBytes(std::string_view bytes) { raw->send(0, bytes, Delivery::Reliable); }

    void startMatch() {
        driver->getHost().setReady(true);
        for (const net::Message& message :
             std::vector<net::Message>{net::Hello{}, net::GameLoaded{}, net::Ready{true}}) {
            send(message);
            driver->runFor(100ms);
        }
        ASSERT_EQ(driver->getHost().getPhase(), MatchPhase::Playing);
    }

    /// Why the host closed the connection, or empty. The host must have had no error.
    std::string readCloseReason() {
        driver->runFor(100ms);
        EXPECT_EQ(driver->getHostPeer().getErrorText(), "");
        while (const std::optional<Network::Event> event = raw->pollEvent()) {
            if (const auto message = net::decodeMessage(event->bytes);
                message && std::holds_alternative<net::Close>(*message)) {
                return std::get<net::Close>(*message).reason;
            }
        }
        return "";
    }

    std::optional<MatchDriver> driver{std::in_place, makeBombersConfig(2, 1, 600),
                                      LinkConditions{}};
    std::unique_ptr<Network> raw = driver->addRawGuest();
};

TEST_F(PeerLimitTest, AViolationDropsThePeerAndTheMatchGoesOn) {
    using enum TimedInput::Kind;
    const auto makeInputs = [](const net::InputRange& range) {
        return net::encodeMessage(net::Inputs{.matchId = 1, .ranges = {range}});
    };
    const std::pair<std::string, const char*> violations[] = {
        {makeInputs({0, 0, 5, {{1, Press, 1}}}), "another peer"},
        {makeInputs({1, 0, 500}), "ticks ahead"},
        {makeInputs({1, 0, 5, {{1, Text, 'a'}}}), "only press and release"},
        {makeInputs({1, 0, 5, {{1, ReleaseAll}}}), "only press and release"},
        {makeInputs({1, 0, 5, {{3, Press}, {1, Press}}}), "out of order"},
        {makeInputs({1, 0, 5, std::vector<net::RangeInput>(600)}), "more than 512 inputs"},
        {net::encodeMessage(net::FrameHashes{1, std::vector<std::uint32_t>(900)}), "frame hashes"},
        {net::encodeMessage(net::MatchStart{}), "unexpected message"},
        {std::string(5000, '\2'), "bytes in a message"},
        {"\x7f", "malformed"}};
    for (const auto& [bytes, reason] : violations) {
        SCOPED_TRACE(reason);
        driver.emplace(makeBombersConfig(2, 1, 100), LinkConditions{});
        raw = driver->addRawGuest();
        startMatch();
        EXPECT_EQ(readCloseReason(), "");
        sendBytes(bytes);
        EXPECT_THAT(readCloseReason(), HasSubstr(reason));
        driver->runUntilVerified();
        EXPECT_EQ(driver->getHostPeer().confirmedFrames.size(), 101U);
    }
}

TEST_F(PeerLimitTest, AFloodOfMessagesDropsThePeer) {
    send(net::Hello{});
    for (int count = 0; count < 3000; ++count) {
        send(net::KeepAlive{});
    }
    EXPECT_THAT(readCloseReason(), HasSubstr("messages a second"));
}

TEST_F(PeerLimitTest, ASpectatorCannotGiveInputs) {
    send(net::Hello{.isSpectator = true});
    send(net::Pause{true});
    EXPECT_THAT(readCloseReason(), HasSubstr("not a player"));
}

TEST_F(PeerLimitTest, AnotherProtocolVersionIsNamed) {
    send(net::Hello{.version = 99});
    EXPECT_THAT(readCloseReason(), HasSubstr("version 1 and the guest 99"));
}

TEST_F(PeerLimitTest, PendingConnectionsAreBoundedAndExpire) {
    for (std::size_t count = 0; count < HostMatch::maxPendingCount; ++count) {
        raw = driver->addRawGuest();
    }
    EXPECT_THAT(readCloseReason(), HasSubstr("too many pending"));
    driver->runFor(5s);
    EXPECT_EQ(driver->addGuest("Guest").getErrorText(), "");
}

TEST_F(PeerLimitTest, SlotsAndSpectatorsAreBounded) {
    EXPECT_EQ(driver->addGuest("First").getErrorText(), "");
    EXPECT_THAT(driver->addGuest("Second").getErrorText(), HasSubstr("no free slot"));
    for (std::size_t count = 0; count < HostMatch::maxSpectatorCount; ++count) {
        EXPECT_EQ(driver->addGuest("Spectator", {.isSpectator = true}).getErrorText(), "");
    }
    EXPECT_THAT(driver->addGuest("Spectator", {.isSpectator = true}).getErrorText(),
                HasSubstr("16 spectators"));
}

TEST_F(PeerLimitTest, ANameStaysText) {
    send(net::Hello{.name = "\033[2J\n" + std::string(500, 'x')});
    driver->runFor(100ms);
    EXPECT_EQ(driver->getHost().getRoster().slots[1].name, "?[2J xxxxxxxxxx…");
}

} // namespace
} // namespace arcade::rig
