#include "graphicals/audio/ClipPlayer.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <numeric>
#include <vector>

namespace arcade {
namespace {

/// The clip is a ramp of 2 s at half the output rate, so a level tells the position.
class ClipPlayerTest : public testing::Test {
protected:
    static constexpr int outputRate = 8000;

    ClipPlayerTest() { std::iota(samples.begin(), samples.end(), 0); }

    /// Renders `seconds`, and returns the last level as a position in seconds.
    double renderFor(double seconds) {
        float level = 0;
        for (long count = std::lround(seconds * outputRate); count > 0; --count) {
            level = player.computeNextSample();
        }
        player.removeFinishedVoices();
        return level * 32768.0 / clip.sampleRate;
    }

    std::vector<std::int16_t> samples = std::vector<std::int16_t>(outputRate);
    AudioClip clip{samples.data(), outputRate, outputRate / 2};
    ClipPlayer player{outputRate};
};

TEST_F(ClipPlayerTest, MusicLoopsIgnoresDriftAndFollowsASeek) {
    player.syncMusic(clip, 5.9, 1, true);
    EXPECT_NEAR(renderFor(0.2), 0.1, 0.001);
    player.syncMusic(clip, 5.95, 1, true);
    EXPECT_NEAR(renderFor(0.1), 0.2, 0.001);
    player.syncMusic(clip, 1, 0.5, true);
    EXPECT_NEAR(renderFor(0.2), 1.2 / 2, 0.001);
}

TEST_F(ClipPlayerTest, MusicEndsWithoutALoopOrWithoutTicks) {
    player.syncMusic(clip, 2.5, 1, false);
    EXPECT_TRUE(player.isIdle());
    player.syncMusic(clip, 0, 1, true);
    EXPECT_EQ(renderFor(0.6), 0);
    EXPECT_TRUE(player.isIdle());
}

TEST_F(ClipPlayerTest, EffectsMixAndStop) {
    player.playEffect(clip, 1);
    player.playEffect(clip, 0.5);
    EXPECT_NEAR(renderFor(1), 1.5, 0.001);
    player.stopEffects(clip);
    EXPECT_EQ(renderFor(0.1), 0);
    EXPECT_TRUE(player.isIdle());
}

} // namespace
} // namespace arcade
