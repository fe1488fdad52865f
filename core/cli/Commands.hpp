#pragma once

#include "core/app/LaunchOptions.hpp"
#include "core/model/TimedInput.hpp"

#include <optional>
#include <string>

// One function for each subcommand. Each throws an Error, or returns on success.
namespace arcade {

struct RunRequest {
    std::optional<Tick> ticks;
    Path script, screenshot;
};

struct ReplayRequest {
    Path file, gif;
    bool verify = false;
};

struct OnlineRequest {
    Path script;
    // For `host`.
    std::string address;
    std::optional<std::uint16_t> port;
    Path inviteFile;
    std::optional<Tick> ticks, inputDelay;
    // For `join`.
    std::string invite;
    bool isSpectator = false, acceptsGame = false;
};

void playCommand(const LaunchOptions& launch);
void runCommand(const LaunchOptions& launch, const RunRequest& request, bool json);
/// `run --interactive`.
void interactiveCommand(const LaunchOptions& launch);
void replayCommand(const LaunchOptions& launch, const ReplayRequest& request, bool json);
void hostCommand(const LaunchOptions& launch, const OnlineRequest& request, bool json);
void joinCommand(const LaunchOptions& launch, const OnlineRequest& request, bool json);
void listCommand(bool json);
void scoresCommand(const std::string& game, bool json);
void newCommand(const Path& directory, bool classic);
void devCommand(const LaunchOptions& launch, const Path& directory);
void packCommand(const Path& directory, const Path& output);
void exportCommand(const Path& directory, const Path& output);
void installCommand(const Path& file);
void uninstallCommand(const std::string& game);
void checkCommand(const std::string& pathOrName, bool json);

} // namespace arcade
