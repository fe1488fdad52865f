#include "graphicals/audio/Mixer.hpp"
#include "graphicals/sdl2/SdlSubsystem.hpp"

#include <arcade/device/Extensions.hpp>
#include <arcade/device/IAudio.hpp>

#include <SDL.h>
#include <dlfcn.h>

#include <chrono>
#include <condition_variable>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <mutex>
#include <system_error>
#include <thread>

namespace arcade {
namespace {

/// An open device uses CPU time even in silence, so it is closed after this timeout.
constexpr std::chrono::seconds idleTimeout{2};

/// Without a sound card, ALSA prints many lines to stderr.
void silenceAlsa() {
    using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
    if (void* setHandler = dlsym(RTLD_DEFAULT, "snd_lib_error_set_handler")) {
        // The handler's further arguments are never read.
        void (*ignore)() = [] {};
        reinterpret_cast<int (*)(Handler)>(setHandler)(reinterpret_cast<Handler>(ignore));
    }
}

/// Opening a device can take seconds, so a thread that starts with the first tone does it.
class SdlAudio final : public IAudio {
public:
    SdlAudio() = default;
    SdlAudio(const SdlAudio&) = delete;
    SdlAudio& operator=(const SdlAudio&) = delete;

    ~SdlAudio() override {
        requestExit();
        if (deviceThread_.joinable()) {
            deviceThread_.join();
        }
        if (hasSubsystem_) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
    }

    void play(const Tone& tone, int volume) override {
        updateMixer([&] { mixer_.addTone(tone, volume); });
    }

    /// Implements a function of ClipExtension as `Method` of the ClipPlayer.
    template <auto Method, class... Args> static void callClipPlayer(IAudio* audio, Args... args) {
        auto& self = *static_cast<SdlAudio*>(audio);
        self.updateMixer([&] { (self.mixer_.getClipPlayer().*Method)(args...); });
    }

    static void stopTones(IAudio* audio) {
        auto& self = *static_cast<SdlAudio*>(audio);
        const std::lock_guard lock(self.mutex_);
        self.mixer_.stopVoices();
        self.stateChanged_.notify_one();
    }

private:
    template <class Update> void updateMixer(Update update) {
        const std::lock_guard lock(mutex_);
        if (isDisabled_) {
            return;
        }
        const bool wasIdle = mixer_.isIdle();
        update();
        if (!deviceThread_.joinable() && !mixer_.isIdle()) {
            startDeviceThread();
        }
        if (mixer_.isIdle() != wasIdle) {
            stateChanged_.notify_one();
        }
    }

    void startDeviceThread() {
        // New threads inherit this mask, so that only the host's thread receives signals.
        sigset_t allSignals;
        sigset_t previousMask;
        sigfillset(&allSignals);
        pthread_sigmask(SIG_SETMASK, &allSignals, &previousMask);
        silenceAlsa();
        // In sdl2-compat, starting audio modifies state that the other modules use on this thread.
        hasSubsystem_ = isSdl2Compat() && initSdlSubsystem(SDL_INIT_AUDIO);
        try {
            deviceThread_ = std::thread([this] { runDeviceThread(); });
        } catch (const std::system_error&) {
            isDisabled_ = true;
        }
        pthread_sigmask(SIG_SETMASK, &previousMask, nullptr);
    }

    void requestExit() {
        const std::lock_guard lock(mutex_);
        isDisabled_ = true;
        stateChanged_.notify_one();
    }

    /// Keeps a device open while there is sound, until requestExit() or until opening fails.
    void runDeviceThread() {
        SDL_AudioSpec format{};
        format.freq = Mixer::samplesPerSecond;
        format.format = AUDIO_S16SYS;
        format.channels = 1;
        format.samples = 512;
        format.callback = fillBuffer;
        format.userdata = this;
        // In SDL2 proper, SDL_AudioInit changes no reference count, unlike SDL_InitSubSystem.
        const bool hasDriver = isSdl2Compat() ? hasSubsystem_ : SDL_AudioInit(nullptr) == 0;
        while (hasDriver && waitForSound()) {
            const SDL_AudioDeviceID device = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
            if (device == 0) {
                break;
            }
            SDL_PauseAudioDevice(device, 0);
            waitForIdleTimeout();
            SDL_CloseAudioDevice(device);
        }
        if (!isSdl2Compat()) {
            SDL_AudioQuit();
        }
        SDL_TLSCleanup();
        requestExit();
    }

    bool waitForSound() {
        std::unique_lock lock(mutex_);
        stateChanged_.wait(lock, [&] { return isDisabled_ || !mixer_.isIdle(); });
        return !isDisabled_;
    }

    void waitForIdleTimeout() {
        std::unique_lock lock(mutex_);
        do {
            stateChanged_.wait(lock, [&] { return isDisabled_ || mixer_.isIdle(); });
        } while (!isDisabled_ && stateChanged_.wait_for(lock, idleTimeout, [&] {
            return isDisabled_ || !mixer_.isIdle();
        }));
    }

    static void fillBuffer(void* self, Uint8* bytes, int byteCount) {
        auto& audio = *static_cast<SdlAudio*>(self);
        const std::lock_guard lock(audio.mutex_);
        const bool wasIdle = audio.mixer_.isIdle();
        audio.mixer_.renderSamples(
            {reinterpret_cast<std::int16_t*>(bytes), byteCount / sizeof(std::int16_t)});
        if (audio.mixer_.isIdle() != wasIdle) {
            audio.stateChanged_.notify_one();
        }
    }

    std::mutex mutex_;
    std::condition_variable stateChanged_;
    Mixer mixer_;
    /// Over SSH the sound would play on the remote machine.
    bool isDisabled_ =
        std::getenv("SSH_CONNECTION") != nullptr || std::getenv("SSH_TTY") != nullptr;
    bool hasSubsystem_ = false;
    std::thread deviceThread_;
};

constexpr ClipExtension clipExtension{SdlAudio::callClipPlayer<&ClipPlayer::playEffect>,
                                      SdlAudio::callClipPlayer<&ClipPlayer::stopEffects>,
                                      SdlAudio::callClipPlayer<&ClipPlayer::syncMusic>,
                                      SdlAudio::callClipPlayer<&ClipPlayer::stopMusic>,
                                      SdlAudio::callClipPlayer<&ClipPlayer::releaseClips>};

} // namespace
} // namespace arcade

ARCADE_AUDIO(arcade::SdlAudio, "SDL2 audio")
ARCADE_DEVICE_EXTENSION(arcade::StopTonesExtension{arcade::SdlAudio::stopTones},
                        arcade::clipExtension)
