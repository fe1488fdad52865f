#include "core/engine/netplay/Invite.hpp"
#include "core/engine/netplay/Messages.hpp"
#include "core/network/SecureChannel.hpp"

#include <gmock/gmock.h>

namespace arcade {
namespace {

TEST(NetMessage, RoundTripsAndEveryTruncationIsAnError) {
    const net::Message messages[] = {
        net::Inputs{7, 100'000, 3, {1, 2}, {{1, 90, 10, {{4, TimedInput::Kind::Release, 2}}}}},
        net::Roster{{{net::SlotState::Dropped, "Ada", true, 150}}, 1, 2, "Ada"},
        net::MatchStart{2, UINT64_MAX, {{"players", "2"}}, std::string("\0save", 5), 600, 2, 9}};
    for (const net::Message& message : messages) {
        const std::string bytes = net::encodeMessage(message);
        EXPECT_EQ(net::encodeMessage(net::decodeMessage(bytes).value()), bytes);
        for (std::size_t size = 0; size < bytes.size(); ++size) {
            EXPECT_FALSE(net::decodeMessage(bytes.substr(0, size))) << size;
        }
    }
}

TEST(Invite, IsReadAsPeopleCopyIt) {
    const std::string invite = "arcade://example.test:27360/00ff0102030405060708090a0b0c0dfe";
    for (const std::string& text : {invite, " " + invite + "\r\n", invite + "/",
                                    std::string("ARCADE://example.test:27360/"
                                                "00FF0102030405060708090A0B0C0DFE")}) {
        EXPECT_EQ(formatInvite(parseInvite(text)), invite);
    }
    for (const std::string& text :
         {std::string(), invite.substr(0, invite.size() - 1), invite + "0",
          "http" + invite.substr(6), "arcade://a:65536/" + invite.substr(28)}) {
        EXPECT_THAT([&] { parseInvite(text); },
                    testing::ThrowsMessage<Error>(testing::Not(testing::HasSubstr("0102"))));
    }
}

class SecureChannelTest : public testing::Test {
protected:
    void SetUp() override { ASSERT_GE(sodium_init(), 0); }

    const Secret secret{1, 2, 3};
    SecureChannel host{secret, NetworkRole::Host}, guest{secret, NetworkRole::Guest};
};

TEST_F(SecureChannelTest, RefusesAWrongSecretAndAReflectedGreeting) {
    EXPECT_FALSE(host.acceptGreeting(SecureChannel({9}, NetworkRole::Guest).makeGreeting()));
    EXPECT_FALSE(guest.acceptGreeting(guest.makeGreeting()));
}

TEST_F(SecureChannelTest, RefusesChangedRepeatedAndReplayedMessages) {
    const std::string greeting = guest.makeGreeting();
    ASSERT_TRUE(guest.acceptGreeting(host.makeGreeting()) && host.acceptGreeting(greeting));
    SecureChannel laterHost(secret, NetworkRole::Host);
    ASSERT_TRUE(laterHost.acceptGreeting(greeting));
    for (const Delivery delivery : {Delivery::Reliable, Delivery::Unreliable}) {
        const std::string sealed = guest.seal("a name", delivery);
        EXPECT_FALSE(sealed.contains("name"));
        for (std::size_t index = 0; index < sealed.size(); ++index) {
            std::string changed = sealed;
            changed[index] ^= 1;
            EXPECT_FALSE(host.open(changed, delivery));
        }
        EXPECT_FALSE(guest.open(sealed, delivery));
        EXPECT_FALSE(laterHost.open(sealed, delivery));
        EXPECT_EQ(host.open(sealed, delivery), "a name");
        EXPECT_FALSE(host.open(sealed, delivery));
    }
}

} // namespace
} // namespace arcade
