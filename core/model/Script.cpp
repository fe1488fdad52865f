#include "core/model/Script.hpp"

#include "core/base/Text.hpp"
#include "core/model/Command.hpp"

#include <algorithm>
#include <charconv>

namespace arcade {
namespace {

using Words = std::span<const std::string>;
using InputKind = TimedInput::Kind;

int parseNumber(const std::string& word, std::string_view description, int min, int max) {
    int value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc{} || end != word.data() + word.size() || value < min || value > max) {
        throwError("\"{}\" is not {}: expected a whole number from {} to {}",
                   truncateText(word, 40), description, min, max);
    }
    return value;
}

void checkWordCount(Words words, std::size_t min, std::size_t max, std::string_view syntax) {
    if (words.size() < min || words.size() > max) {
        throwError("expected \"{}\"", syntax);
    }
}

void addAction(std::vector<TimedInput>& inputs, Tick tick, Words words, const GameInfo& game) {
    const std::optional<BindingTarget> target = parseTarget(words[1], game);
    const bool pauses = target && target->command == Command::Pause;
    const bool retries = target && target->command == Command::Restart;
    if (!target || !(isForGame(target->command) || pauses || retries)) {
        std::vector<std::string> names = listTargetNames(game);
        names.erase(std::ranges::find(names, "menu"), names.end());
        names.insert(names.end(), {"pointer", "wheel", "text"});
        throwError("a script has no action \"{}\"; did you mean \"{}\"?",
                   truncateText(words[1], 40), findClosestMatch(words[1], names));
    }
    checkWordCount(words, 2, 3, "TICK ACTION [down|up]");
    const std::string edge = words.size() == 3 ? words[2] : "";
    if (!edge.empty() && edge != "down" && edge != "up") {
        throwError("expected \"down\" or \"up\", found \"{}\"", truncateText(edge, 40));
    }
    const auto action = static_cast<std::int32_t>(retries ? Command::Retry : target->command);
    if (edge != "up") {
        inputs.push_back(
            {tick, pauses ? InputKind::Pause : InputKind::Press, target->player, action});
    }
    if (edge != "down" && !pauses) {
        inputs.push_back({tick, InputKind::Release, target->player, action});
    }
}

void addLine(std::vector<TimedInput>& inputs, std::string_view line, const GameInfo& game) {
    const std::vector<std::string> words =
        splitText(sanitizeText(toLowerCase(line.substr(0, line.find('#')))), " ");
    if (words.empty()) {
        return;
    }
    const auto tick = static_cast<Tick>(parseNumber(words[0], "a tick", 0, maxTicks));
    checkWordCount(words, 2, SIZE_MAX, "TICK ACTION [down|up]");
    if (words[1] == "pointer") {
        checkWordCount(words, 4, 4, "TICK pointer X Y");
        inputs.push_back(
            {tick, InputKind::Pointer, 0,
             encodePointerCell({parseNumber(words[2], "a column", -1, abi::maxSide - 1),
                                parseNumber(words[3], "a row", -1, abi::maxSide - 1)})});
    } else if (words[1] == "wheel") {
        checkWordCount(words, 3, 3, "TICK wheel NOTCHES");
        inputs.push_back({tick, InputKind::Wheel, 0, parseNumber(words[2], "a turn", -100, 100)});
    } else if (words[1] == "text") {
        // The rest of the line is the text, # included.
        const std::size_t start = line.find_first_of("tT") + std::string_view("text ").size();
        const std::string_view text = line.substr(std::min(start, line.size()));
        checkLimit(text.size(), abi::maxTextBytes, "bytes of text");
        for (const char32_t character : decodeUtf8(text)) {
            inputs.push_back({tick, InputKind::Text, 0, static_cast<std::int32_t>(character)});
        }
    } else {
        addAction(inputs, tick, words, game);
    }
}

} // namespace

std::vector<TimedInput> parseScript(std::string_view text, std::string_view name,
                                    const GameInfo& game, bool startsPaused) {
    constexpr std::string_view byteOrderMark = "\ufeff";
    constexpr std::size_t maxLineLength = 4096;
    if (text.contains('\0')) {
        throwError("{}: not UTF-8 text", name);
    }
    text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    std::vector<TimedInput> inputs;
    for (int lineNumber = 1; !text.empty(); ++lineNumber) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
        try {
            checkLimit(line.size(), maxLineLength, "bytes in a line");
            addLine(inputs, line, game);
        } catch (const Error& error) {
            throwError("{}:{}: {}", name, lineNumber, error.what());
        }
    }
    std::ranges::stable_sort(inputs, {}, &TimedInput::tick);
    bool paused = startsPaused;
    for (TimedInput& input : inputs) {
        if (input.kind == InputKind::Pause) {
            paused = !paused;
            input.value = paused ? 1 : 0;
        }
    }
    return inputs;
}

Tick getDefaultEndTick(std::span<const TimedInput> inputs) {
    constexpr Tick hour = 3600 * abi::ticksPerSecond;
    return std::min(maxTicks, (inputs.empty() ? 0 : inputs.back().tick) + hour);
}

std::string formatScript(std::span<const TimedInput> inputs, const GameInfo& game) {
    std::string text;
    for (const TimedInput& input : inputs) {
        std::string words = "pause";
        if (input.kind == InputKind::Press || input.kind == InputKind::Release) {
            words = getName({static_cast<Command>(input.value), input.player}, game) +
                    (input.kind == InputKind::Press ? " down" : " up");
        } else if (input.kind == InputKind::Pointer) {
            words = fmt::format("pointer {} {}", decodePointerCell(input.value).x,
                                decodePointerCell(input.value).y);
        } else if (input.kind == InputKind::Wheel) {
            words = fmt::format("wheel {}", input.value);
        } else if (input.kind == InputKind::Text) {
            words = "text " + encodeUtf8(static_cast<char32_t>(input.value));
        }
        text += fmt::format("{} {}\n", input.tick, words);
    }
    return text;
}

} // namespace arcade
