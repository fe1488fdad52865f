#include "graphicals/audio/Mixer.hpp"
#include "graphicals/sdl2/SdlSubsystem.hpp"
#include "tests/e2e/devices/DeviceModule.hpp"

#include <rapidcheck.h>
#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <span>
#include <string>
#include <vector>

namespace arcade {
namespace {

using Samples = std::vector<std::int16_t>;

Samples renderTones(const std::vector<Tone>& tones, int volume, int milliseconds) {
    Mixer mixer;
    for (const Tone& tone : tones) {
        mixer.addTone(tone, volume);
    }
    Samples samples(milliseconds * Mixer::samplesPerSecond / 1000);
    mixer.renderSamples(samples);
    return samples;
}

int countCycles(std::span<const std::int16_t> samples) {
    int cycles = 0;
    for (std::size_t index = 1; index < samples.size(); ++index) {
        cycles += samples[index - 1] > 0 && samples[index] <= 0 ? 1 : 0;
    }
    return cycles;
}

/// Without the silence at either end.
Samples trimSilence(Samples samples) {
    const auto isAudible = [](std::int16_t sample) { return sample != 0; };
    samples.erase(std::find_if(samples.rbegin(), samples.rend(), isAudible).base(), samples.end());
    samples.erase(samples.begin(), std::ranges::find_if(samples, isAudible));
    return samples;
}

std::ptrdiff_t countThreads() {
    return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
}

TEST(AudioMixer, PitchSlidesAfterTheDelay) {
    for (const Wave wave : {Wave::Square, Wave::Triangle}) {
        const Samples samples = renderTones({{200, 1000, 200, wave, 100}}, 100, 400);
        const auto getTenthOfSecond = [&](int number) {
            return std::span(samples).subspan(number * 4800, 4800);
        };
        EXPECT_EQ(countCycles(getTenthOfSecond(0)), 0);
        EXPECT_NEAR(countCycles(getTenthOfSecond(1)), 40, 1);
        EXPECT_NEAR(countCycles(getTenthOfSecond(2)), 80, 1);
        EXPECT_EQ(countCycles(getTenthOfSecond(3)), 0);
    }
}

TEST(AudioMixer, VolumesMultiplyAndALoudSumDoesNotWrap) {
    const Tone tone{440, 440, 30};
    const int full = std::ranges::max(renderTones({tone}, 100, 30));
    EXPECT_NEAR(std::ranges::max(renderTones({tone}, 50, 30)), full / 2.0, full / 50.0);
    EXPECT_THAT(trimSilence(renderTones({tone}, 0, 30)), testing::IsEmpty());
    const Samples loud = renderTones(std::vector(200, tone), 100, 30);
    EXPECT_GT(std::ranges::max(loud), 30000);
    EXPECT_EQ(countCycles(loud), countCycles(renderTones({tone}, 100, 30)));
}

TEST(AudioMixer, AnyToneEndsOnTime) {
    EXPECT_TRUE(rc::check([](std::uint16_t from, std::uint16_t to, std::uint16_t wave,
                             std::uint16_t toneVolume, int volume) {
        const auto length = *rc::gen::inRange<std::uint16_t>(0, 20);
        const auto delay = *rc::gen::inRange<std::uint16_t>(0, 20);
        Mixer mixer;
        mixer.addTone({from, to, length, static_cast<Wave>(wave % 4), delay, toneVolume}, volume);
        Samples samples((length + delay) * Mixer::samplesPerSecond / 1000);
        mixer.renderSamples(samples);
        RC_ASSERT(mixer.isIdle());
    }));
}

/// Plays through SDL's disk driver.
class Audio : public testing::Test {
protected:
    Audio() {
        unsetenv("SSH_CONNECTION");
        unsetenv("SSH_TTY");
        setenv("SDL_AUDIODRIVER", "disk", 1);
        setenv("SDL_DISKAUDIOFILE", path.c_str(), 1);
    }
    ~Audio() override { std::remove(path.c_str()); }

    [[nodiscard]] Samples readSamples() const {
        std::ifstream file(path, std::ios::binary);
        Samples samples;
        for (std::int16_t sample = 0; file.read(reinterpret_cast<char*>(&sample), sizeof sample);) {
            samples.push_back(sample);
            file.ignore(isSdl2Compat() ? sizeof sample : 0); // SDL3 writes two equal channels.
        }
        return samples;
    }

    const Tone tone{500, 900, 60, Wave::Noise};
    const std::string path = testing::TempDir() + "arcade-audio-" + std::to_string(getpid());
};

TEST_F(Audio, OpensTheDeviceForEachSoundAndClosesItInSilence) {
    const std::ptrdiff_t before = countThreads();
    const auto audio = createDevice<IAudio>("audio", "Audio");
    audio->play(tone, 0);
    EXPECT_EQ(countThreads(), before);

    const auto playAndCompare = [&](int volume) {
        audio->play(tone, volume);
        return rig::waitForCondition([&] {
            return trimSilence(readSamples()) == trimSilence(renderTones({tone}, volume, 60));
        });
    };
    EXPECT_TRUE(playAndCompare(80));
    EXPECT_TRUE(rig::waitForCondition([&] { return countThreads() == before + 1; }));
    EXPECT_TRUE(playAndCompare(30));
}

TEST_F(Audio, StopsItsThreadWithoutADevice) {
    setenv("SDL_AUDIODRIVER", "missing", 1);
    const std::ptrdiff_t before = countThreads();
    const auto audio = createDevice<IAudio>("audio", "Audio");
    audio->play(tone, 100);
    EXPECT_TRUE(rig::waitForCondition([&] { return countThreads() == before; }));
    audio->play(tone, 100);
    EXPECT_EQ(countThreads(), before);
}

TEST_F(Audio, IsSilentOverSsh) {
    setenv("SSH_TTY", "/dev/pts/9", 1);
    const std::ptrdiff_t before = countThreads();
    const auto audio = createDevice<IAudio>("audio", "Audio");
    audio->play(tone, 100);
    EXPECT_EQ(countThreads(), before);
}

} // namespace
} // namespace arcade
