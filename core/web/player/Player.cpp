// The exported functions of the player's module, which core/web/page/player.ts calls and types.

#include "core/base/Text.hpp"
#include "core/decoder/Decoders.hpp"
#include "core/decoder/Protocol.hpp"
#include "core/model/ClipPlayback.hpp"
#include "core/model/Scoring.hpp"
#include "core/model/Script.hpp"
#include "core/render/FrameJson.hpp"
#include "core/web/player/Controls.hpp"
#include "core/web/player/Screen.hpp"
#include "core/web/support/Bridge.hpp"
#include "graphicals/audio/Mixer.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

extern "C" void __wasm_call_ctors();

namespace arcade::web {
namespace {

constexpr int fullVolume = 100;

GameInfo loadGameInfo() {
    GameInfo game(readResource("info"), "");
    game.id = readResource("id");
    game.title = readResource("title");
    game.help = readResource("help");
    if (game.mediaInfo) {
        const auto media = std::make_shared<LoadedMedia>(game.mediaInfo);
        const std::string sheets = readResource("sheets");
        for (ByteReader reader(sheets); !reader.empty();) {
            const auto width = reader.read<std::int32_t>(), height = reader.read<std::int32_t>();
            auto& pixels = media->pixels.emplace_back(static_cast<std::size_t>(width) * height);
            reader.readInto(pixels.data(), pixels.size());
            media->images.push_back({width, height, pixels.data()});
        }
        game.media = media;
    }
    return game;
}

struct Player {
    GameInfo game = loadGameInfo();
    DecodedFrame frame;
    Controls controls{game};
    Screen screen;
    Mixer mixer;
    /// One for each sound that has been decoded, in order. They point into `clipSamples`.
    std::vector<AudioClip> clips;
    std::vector<std::vector<std::int16_t>> clipSamples;
};

Player& getPlayer() {
    static Player player;
    return player;
}

TimePoint toTimePoint(double milliseconds) {
    return TimePoint(std::chrono::milliseconds(std::llround(milliseconds)));
}

std::string encodeInputs(std::span<const TimedInput> inputs) {
    std::string bytes;
    for (const TimedInput& input : inputs) {
        writeVarint(bytes, input.tick);
        writeInput(bytes, input);
    }
    return bytes;
}

} // namespace

/// Must be the first call.
WEB_EXPORT(initialize)() {
    respond(__wasm_call_ctors);
}

WEB_EXPORT(describeGame)() {
    respond([] {
        const GameInfo& game = getPlayer().game;
        Json object;
        object["title"] = game.title;
        object["help"] = game.help;
        object["scoreName"] = getName(game.unit);
        object["allowsRewind"] = game.allowsRewind;
        object["handlesRestart"] = game.handlesRestart;
        object["isGameModuleOnly"] = game.classic;
        for (Json& options = object["options"] = Json::array(); const auto& option : game.options) {
            Json& entry = options.emplace_back();
            entry["key"] = option.key;
            entry["label"] = formatLabel(option.key);
            entry["choices"] = option.choices;
        }
        for (Json& actions = object["actions"] = Json::array(); const auto& action : game.actions) {
            Json& entry = actions.emplace_back();
            entry["name"] = action.name;
            entry["label"] = formatLabel(action.name);
            entry["isClick"] = !action.bindings.empty() &&
                               std::ranges::all_of(action.bindings, [](const std::string& name) {
                                   return name.starts_with("Mouse:");
                               });
        }
        object["sounds"] =
            game.mediaInfo ? game.mediaInfo->getSounds() : std::vector<std::string>();
        return formatJson(object);
    });
}

WEB_EXPORT(describeControls)() {
    respond([] {
        Json rows = Json::array();
        for (const Hint& hint : getPlayer().controls.getHelpHints()) {
            rows.emplace_back(std::vector{hint.description, hint.key});
        }
        return formatJson(rows);
    });
}

/// The arguments are the keys and choices of the options, alternately.
WEB_EXPORT(makeSetup)(std::uint64_t seed, int optionCount) {
    respond([=] {
        OptionValues options;
        for (int index = 0; index < optionCount; ++index) {
            options[readArgument(2 * index)] = readArgument(2 * index + 1);
        }
        getPlayer().game.check(options);
        const abi::Setup setup = getPlayer().game.makeSetup(seed, options);
        std::string bytes;
        writeBytes(bytes, &setup);
        return bytes;
    });
}

/// The result is the tick at which the script in argument 0 ends by default, then its inputs.
WEB_EXPORT(encodeScript)() {
    respond([] {
        const std::string script = readArgument(0);
        checkLimit(script.size(), maxScriptBytes, "bytes of script");
        const std::vector<TimedInput> inputs = parseScript(script, "script", getPlayer().game);
        const Tick end = getDefaultEndTick(inputs);
        std::string bytes;
        writeBytes(bytes, &end);
        return bytes + encodeInputs(inputs);
    });
}

WEB_EXPORT(describeRun)(std::uint64_t seed, Tick tick) {
    respond(
        [=] { return formatJson(describeFrame(getPlayer().game, seed, tick, readArgument(0))); });
}

/// Makes argument 0 the current frame, and plays its sound if `isAudible`.
WEB_EXPORT(setFrame)(bool isAudible) {
    respond([=] {
        Player& player = getPlayer();
        const DecodedFrame& frame = player.frame;
        player.frame.unpack(readArgument(0), player.game);
        player.controls.setFrameHead(frame.head);
        if (isAudible) {
            for (const Tone& tone : frame.tones) {
                player.mixer.addTone(tone, fullVolume);
            }
            playClips(player.mixer.getClipPlayer(), player.clips, frame.scene.audio,
                      frame.scene.getSoundEvents(), fullVolume);
        }
        Json object;
        object["score"] = frame.status.score;
        object["scoreText"] = formatScore(frame.status.score, player.game.unit);
        object["hasScore"] = hasScore(player.game, frame.head);
        object["isOver"] = frame.status.over != 0;
        object["isPaused"] = frame.status.paused != 0;
        object["isWon"] = frame.head.outcome == Outcome::Won;
        object["isTyping"] = frame.head.typing != Typing::Off;
        object["playerCount"] = frame.head.players;
        object["message"] = frame.head.message;
        return formatJson(object);
    });
}

WEB_EXPORT(compareScores)(int value, int other) {
    respond([=] { return formatJson(isBetterScore(value, other, getPlayer().game.ranking)); });
}

/// `best` is NaN if there is none. Argument 0 is Hud::state.
WEB_EXPORT(draw)(int width, int height, double pixelRatio, double best, bool isNewBest,
                 bool showsHints) {
    respond([=] {
        Player& player = getPlayer();
        Hud hud;
        hud.best = std::isnan(best) ? std::nullopt : std::optional(static_cast<int>(best));
        hud.isNewBest = isNewBest;
        hud.state = readArgument(0);
        hud.hints = showsHints ? player.controls.getSidebarHints() : std::vector<Hint>();
        Json object;
        for (Json& rects = object["changedRects"] = Json::array();
             const PixelRect rect :
             player.screen.draw({width, height, pixelRatio}, player.frame, player.game, hud)) {
            rects.emplace_back(std::vector{rect.x, rect.y, rect.width, rect.height});
        }
        object["width"] = player.screen.getRaster().getWidth();
        object["height"] = player.screen.getRaster().getHeight();
        object["pixelSize"] = player.screen.getPixelSize();
        object["address"] = reinterpret_cast<std::uintptr_t>(player.screen.getRgbaPixels());
        return formatJson(object);
    });
}

/// The parameters are a DeviceEvent's, but a pointer's position is in the canvas's pixels. The
/// result is Controls::usesKey().
WEB_EXPORT(feedEvent)(DeviceEvent::Kind kind, std::uint32_t code, int modifiers, int pad, float x,
                      float y, double now) {
    respond([=] {
        using enum DeviceEvent::Kind;
        DeviceEvent event{
            kind, code, static_cast<std::uint8_t>(modifiers), static_cast<std::uint8_t>(pad), x, y};
        if (kind == PointerMove || kind == MousePress) {
            const auto position = getPlayer().screen.getRaster().toCanvasPosition(
                static_cast<int>(x), static_cast<int>(y));
            event.x = position.x;
            event.y = position.y;
        }
        getPlayer().controls.feedEvent(event, toTimePoint(now));
        return formatJson(getPlayer().controls.usesKey(event));
    });
}

WEB_EXPORT(setDialogOpen)(bool isOpen) {
    respond([=] { getPlayer().controls.setDialogOpen(isOpen); });
}

WEB_EXPORT(takeCommands)(double now) {
    respond([=] {
        Player& player = getPlayer();
        return formatJson(
            player.controls.takeCommands(toTimePoint(now), player.screen.getPlacement()));
    });
}

/// Queues the first player's action whose name is argument 0.
WEB_EXPORT(queueAction)(bool isPressed) {
    respond([=] {
        const BindingTarget target = parseTarget(readArgument(0), getPlayer().game).value();
        getPlayer().controls.getQueue().push(
            {.kind = isPressed ? TimedInput::Kind::Press : TimedInput::Kind::Release,
             .value = static_cast<std::int32_t>(target.command)});
    });
}

/// For a game that has paused itself.
WEB_EXPORT(queueResume)() {
    respond([] { getPlayer().controls.getQueue().push({.kind = TimedInput::Kind::Pause}); });
}

/// Discards the queued inputs, and releases the actions that the game holds if `releasesActions`.
WEB_EXPORT(resetInputs)(bool releasesActions) {
    respond([=] {
        InputQueue& queue = getPlayer().controls.getQueue() = {};
        if (releasesActions) {
            queue.push({.kind = TimedInput::Kind::ReleaseAll});
        }
    });
}

WEB_EXPORT(takeInputs)(Tick tick) {
    respond(
        [=] { return encodeInputs(getPlayer().controls.getQueue().takeInputs(tick, tick + 1)); });
}

/// The result is the sample rate and the samples of the note string in argument 0.
WEB_EXPORT(synthesizeClip)() {
    respond([] {
        const RawSound sound =
            synthesizeNotes(readArgument(0), maxDecodedSamples, SoundPart::Samples);
        std::string bytes;
        writeBytes(bytes, &sound.sampleRate);
        writeBytes(bytes, sound.samples.data(), sound.samples.size());
        return bytes;
    });
}

/// Argument 0 has the 16-bit samples of the next sound of About::sounds.
WEB_EXPORT(addClip)(std::uint32_t sampleRate) {
    respond([=] {
        const std::string bytes = readArgument(0);
        auto& samples =
            getPlayer().clipSamples.emplace_back(std::max<std::size_t>(bytes.size() / 2, 1));
        ByteReader(bytes).readInto(samples.data(), bytes.size() / 2);
        getPlayer().clips.push_back(
            {samples.data(), static_cast<std::uint32_t>(samples.size()), sampleRate});
    });
}

/// The result is `sampleCount` 16-bit samples, or empty if nothing is playing.
WEB_EXPORT(renderAudio)(std::size_t sampleCount) {
    respond([=] {
        Mixer& mixer = getPlayer().mixer;
        std::vector<std::int16_t> samples(mixer.isIdle() ? 0 : sampleCount);
        mixer.renderSamples(samples);
        std::string bytes;
        writeBytes(bytes, samples.data(), samples.size());
        return bytes;
    });
}

WEB_EXPORT(stopAudio)() {
    respond([] { getPlayer().mixer = {}; });
}

} // namespace arcade::web
