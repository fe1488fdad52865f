#include "core/engine/simulation/GameFault.hpp"

#include "core/base/Text.hpp"
#include "core/os/Paths.hpp"

namespace arcade {

GameFault::GameFault(const Path& game, GameEntryPoint call, const std::string& why,
                     std::string details)
    : Error(sanitizeText(why), ErrorCode::GameFault, {},
            sanitizeText(fmt::format("{} failed in {}", game.native(), getName(call)))),
      file(game), entryPoint(call), log(std::move(details)) {}

std::string GameFault::getSummary() const {
    return fmt::format("{} failed in {}: {}", sanitizeText(file.filename().native()),
                       getName(entryPoint), cause);
}

std::string GameFault::writeLog(std::string_view advice) const {
    return writeGameLog(file, fmt::format("{}\n{}\n{}", log, what(), advice));
}

std::string writeGameLog(const Path& game, std::string_view text) {
    std::string lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        lines += sanitizeText(line) + '\n';
        text.remove_prefix(std::min(text.size(), line.size() + 1));
    }
    try {
        const Path path = getStateDirectory() / (makeFileName(game.stem().native()) + ".log");
        replaceFile(path, lines.substr(lines.size() - std::min(lines.size(), mebibyte)));
        return path;
    } catch (const Error& error) {
        return fmt::format("not written ({})", error.what());
    }
}

} // namespace arcade
