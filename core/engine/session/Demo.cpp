#include "core/engine/session/Demo.hpp"

#include "core/engine/modules/Package.hpp"
#include "core/engine/recording/Playback.hpp"
#include "core/engine/simulation/PreviewCache.hpp"
#include "core/model/Script.hpp"

#include <fcntl.h>

#include <algorithm>
#include <optional>
#include <vector>

namespace arcade {
namespace {

class RecordedDemo final : public Demo {
public:
    explicit RecordedDemo(const Path& file) : recording_(openWithinLimit(file)) {}

    void requestFrame(Tick tick) override { tick_ = std::min(tick, recording_.getLength()); }
    const std::string& pollFrame() override { return playback_.getFrame(tick_); }
    [[nodiscard]] const GameInfo& getInfo() const override { return recording_.getHeader().game; }
    [[nodiscard]] bool hasEnded() const override { return tick_ == recording_.getLength(); }

private:
    /// Opening a recording reads all of it, which must not stall the menu.
    static ChunkFile openWithinLimit(const Path& path) {
        Fd file = openFile(path, O_RDONLY);
        checkLimit(getFileSize(file), 4 * mebibyte, "bytes");
        return {std::move(file), path};
    }

    Recording recording_;
    Playback playback_{recording_};
    Tick tick_ = 0;
};

class ScriptedDemo final : public Demo {
public:
    ScriptedDemo(const Path& game, const OptionValues& options, std::string script)
        : simulation_(makePreviewConfig(openGameFile(game), options)), script_(std::move(script)) {}

    void requestFrame(Tick tick) override {
        if (!simulation_.isIdle() || simulation_.isOver()) {
            return;
        }
        if (!inputs_) {
            inputs_ = parseScript(script_, "the demo", getInfo());
        }
        simulation_.step(tick, selectInputs(*inputs_, simulation_.getTick(), tick),
                         simulation_.getExactPolicy());
    }
    const std::string& pollFrame() override {
        while (simulation_.pollFrame()) {
        }
        return simulation_.getFrame();
    }
    void registerPollSources(Poller& poller) const override {
        simulation_.registerPollSources(poller);
    }
    [[nodiscard]] const GameInfo& getInfo() const override { return simulation_.getInfo(); }
    [[nodiscard]] bool hasEnded() const override { return simulation_.isOver(); }

private:
    Simulation simulation_;
    std::string script_;
    /// Parsed once the game has described its actions.
    std::optional<std::vector<TimedInput>> inputs_;
};

/// Returns the lines between `[OPTIONS]` and the next line that starts with a bracket.
std::optional<std::string> findDemoScript(const Path& game, const OptionValues& options) {
    const std::string text =
        "\n" + catchError([&] {
                   return readFile(Path(game).replace_extension(".demo"), maxScriptBytes);
               }).value_or("");
    const std::string heading = fmt::format("\n[{}]", formatOptions(options));
    const std::size_t headingOffset = text.find(heading);
    if (headingOffset == std::string::npos) {
        return std::nullopt;
    }
    const std::size_t start = headingOffset + heading.size();
    return text.substr(start, text.find("\n[", start) - start);
}

} // namespace

std::unique_ptr<Demo> openDemo(const Path& game, const OptionValues& options,
                               const Path& recording) {
    if (auto recorded = catchError([&] { return std::make_unique<RecordedDemo>(recording); })) {
        return std::move(*recorded);
    }
    // A package's code runs only when the player starts it.
    std::optional<std::string> script =
        isPackagePath(game) ? std::nullopt : findDemoScript(game, options);
    return script ? std::make_unique<ScriptedDemo>(game, options, std::move(*script)) : nullptr;
}

} // namespace arcade
