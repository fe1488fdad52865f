#include "core/os/Paths.hpp"

#include "core/base/Hash.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ctime>

namespace arcade {
namespace {

Path getXdgDirectory(const char* variable, const char* defaultSubdirectory) {
    const Path configured = getEnvironment(variable);
    return (configured.is_absolute() ? configured
                                     : Path(getEnvironment("HOME") + "/") / defaultSubdirectory) /
           "arcade";
}

std::string formatTime(const std::tm& parts, const char* format) {
    char text[64];
    return {text, std::strftime(text, sizeof text, format, &parts)};
}

} // namespace

Path getExecutablePath() {
    static const Path path = std::filesystem::read_symlink("/proc/self/exe");
    return path;
}

Path getDataDirectory() {
    return getXdgDirectory("XDG_DATA_HOME", ".local/share");
}

Path getStateDirectory() {
    return getXdgDirectory("XDG_STATE_HOME", ".local/state");
}

Path getConfigDirectory() {
    return getXdgDirectory("XDG_CONFIG_HOME", ".config");
}

Path getCacheDirectory() {
    return getXdgDirectory("XDG_CACHE_HOME", ".cache");
}

bool isInAppDirectory(const Path& path) {
    return std::ranges::any_of(std::array{getDataDirectory(), getStateDirectory(),
                                          getConfigDirectory(), getCacheDirectory()},
                               [&](const Path& directory) {
                                   return (path / "").native().starts_with(
                                       (directory / "").native());
                               });
}

std::string getEnvironment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

bool isOverSsh() {
    return !getEnvironment("SSH_CONNECTION").empty() || !getEnvironment("SSH_TTY").empty();
}

std::string makeFileName(std::string_view text) {
    std::string name(text.substr(0, 40));
    std::ranges::replace_if(
        name, [](unsigned char byte) { return byte > 'z' || std::isalnum(byte) == 0; }, '_');
    return name == text && !name.empty() ? name : name + "-" + computeSha256(text).substr(0, 8);
}

std::string formatLocalTime(std::time_t time, const char* format) {
    std::tm parts{};
    localtime_r(&time, &parts);
    return formatTime(parts, format);
}

std::string makeTimestamp() {
    timespec now{};
    clock_gettime(CLOCK_REALTIME, &now);
    std::tm parts{};
    gmtime_r(&now.tv_sec, &parts);
    return fmt::format("{}-{:06}", formatTime(parts, "%Y%m%d-%H%M%S"), now.tv_nsec / 1000);
}

} // namespace arcade
