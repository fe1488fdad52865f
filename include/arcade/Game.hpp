#pragma once

#include <arcade/About.hpp>
#include <arcade/Frame.hpp>
#include <arcade/IGameModule.hpp>
#include <arcade/Input.hpp>
#include <arcade/Random.hpp>
#include <arcade/abi/Query.hpp>
#include <arcade/detail/AudioControl.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace arcade {

using abi::ticksPerSecond;

template <class GameClass> class GameAdapter;

namespace detail {

/// The result of DiagnosticsTable::getMaxToneCount.
inline std::uint32_t maxToneCount = 0;

inline bool recordToneCount(std::size_t count) {
    maxToneCount = count > maxToneCount ? static_cast<std::uint32_t>(count) : maxToneCount;
    return true;
}

/// Initialised when the library is loaded, so a tune is recorded even if it is never played.
template <std::size_t Count> inline const bool isTuneRecorded = recordToneCount(Count);

} // namespace detail

/// The base class of a game. Override tick() and draw(), and export the subclass with ARCADE_GAME.
/// It must be default-constructible and assignable, because a reset assigns a new instance. An
/// exception that escapes a method stops the game, and the host reports it.
class Game : public IGameModule {
public:
    /// Redeclare this to set the title and declare options, actions and tiles. It is called once.
    static void describe(About& /*about*/) {}

    /// Called before a session's first tick. random(), option() and saved() are valid from here on,
    /// but not in the constructor.
    virtual void start() {}
    /// Called 60 times a second, until the game is over. `input` is valid only during the call.
    virtual void tick(const Input& input) = 0;
    /// Draws the whole frame. It is not called after every tick, so it must not change the game's
    /// state. `frame` is valid only during the call.
    virtual void draw(Frame& frame) const = 0;

    bool isGameOver() const final { return outcome_ != Outcome::None; }
    int getScore() const final { return score; }
    bool isPaused() const final { return paused_; }

    /// These forward to the GameAdapter that owns this game. The host calls the adapter and never
    /// these, so a subclass may use their names for its own helpers.
    void init() override { forwardToAdapter(&IGameModule::init); }
    void update() override { forwardToAdapter(&IGameModule::update); }
    void reset() override { forwardToAdapter(&IGameModule::reset); }
    void processEvent(GameEvent event) override {
        forwardToAdapter(&IGameModule::processEvent, event);
    }
    std::string getName() const override { return forwardToAdapter(&IGameModule::getName); }
    std::vector<std::vector<Cell>> getGrid() const override {
        return forwardToAdapter(&IGameModule::getGrid);
    }
    std::vector<GameEntity> getEntities() const override {
        return forwardToAdapter(&IGameModule::getEntities);
    }

protected:
    /// The number of ticks completed in this session: 0 during the first tick().
    int ticks() const { return ticks_; }
    /// A number from 0 to `bound` - 1, determined by the session's seed. 0 if `bound` is under 1.
    int random(int bound) { return rng_.below(bound); }
    /// The index of the selected choice of About::options[`index`]. `index` must be in range.
    int option(int index) const {
        return static_cast<int>(setup_.choices[static_cast<unsigned>(index) % abi::maxOptions]);
    }
    /// Sets this session's player count, from 1 to About::players. Call it in start().
    void setPlayers(int count) { players_ = static_cast<std::uint8_t>(count); }

    /// End the session: tick() is not called again. `message` is copied and truncated to 62 bytes.
    void win(std::string_view message = {}) { endSession(Outcome::Won, message); }
    void lose(std::string_view message = {}) { endSession(Outcome::Lost, message); }

    /// Queues `tone` for this tick. Call it in tick(). Tones after the 16th in a tick are dropped.
    void play(const Tone& tone) {
        if (toneCount_ < abi::maxTones) {
            tones_[toneCount_] = tone;
        }
        detail::recordToneCount(++toneCount_);
    }
    /// Calls play() for each tone of `tune`. Tone::delayMilliseconds sequences them. `arcade check`
    /// reports a `tune` of more than 16 tones.
    template <std::size_t Count> void playTune(const Tone (&tune)[Count]) {
        if constexpr (Count > abi::maxTones) {
            static_cast<void>(detail::isTuneRecorded<Count>);
        }
        for (const Tone& tone : tune) {
            play(tone);
        }
    }

    /// Plays the music and effects of About::sounds. Use it in start() or tick().
    detail::AudioControl& getAudio() { return audioControl_; }

    /// The data last passed to save(), in this session or an earlier one, or an empty string. The
    /// next save() changes it.
    const std::string& saved() const { return saved_; }
    /// Replaces the persistent data with a copy of `bytes`. Over 64 KiB, the host stops the game.
    void save(std::string_view bytes) { saved_ = bytes; }

    /// Shown and ranked by the host, according to About::ranking and About::unit.
    int score = 0;

private:
    template <class GameClass> friend class GameAdapter;

    /// Does nothing for a game that no adapter owns.
    template <class Method, class... Args>
    std::invoke_result_t<Method, IGameModule*, Args...> forwardToAdapter(Method method,
                                                                         Args... args) const {
        using Result = std::invoke_result_t<Method, IGameModule*, Args...>;
        return adapter_ != nullptr ? (adapter_->*method)(args...) : Result();
    }

    void endSession(Outcome outcome, std::string_view message) {
        outcome_ = outcome;
        detail::copyText(message_, message);
    }

    mutable IGameModule* adapter_ = nullptr;
    abi::Setup setup_{};
    Random rng_;
    detail::AudioControl audioControl_;
    std::string saved_;
    Tone tones_[abi::maxTones]{};
    /// The number requested in this tick, which may exceed the size of tones_.
    std::uint32_t toneCount_ = 0;
    int ticks_ = 0;
    std::uint8_t players_ = 1;
    bool paused_ = false;
    Outcome outcome_ = Outcome::None;
    char message_[sizeof abi::FrameHead::message]{};
};

} // namespace arcade

#include <arcade/detail/GameAdapter.hpp>

/// Defines the library's exported entry points for `Class`. Use it once, outside any namespace. The
/// host owns the result of createGame() and passes it to destroyGame().
#define ARCADE_GAME(Class)                                                                         \
    ARCADE_EXPORT arcade::IGameModule* createGame() {                                              \
        return new arcade::GameAdapter<Class>(#Class);                                             \
    }                                                                                              \
    ARCADE_EXPORT void destroyGame(arcade::IGameModule* game) {                                    \
        delete game;                                                                               \
    }                                                                                              \
    ARCADE_EXPORT const void* queryGameExtension(const char* name) {                               \
        return arcade::GameAdapter<Class>::queryExtension(name);                                   \
    }
