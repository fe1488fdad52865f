#pragma once

#include "HostQueries.hpp"
#include "Terminal.hpp"

#include <fstream>
#include <iterator>

namespace arcade::rig {

/// The number that follows the first `label` in `text`, or -1.
inline long parseNumberAfter(const std::string& text, const std::string& label) {
    const std::size_t index = text.find(label);
    return index == std::string::npos ? -1 : std::strtol(&text[index + label.size()], nullptr, 10);
}

/// Runs the host in a terminal that is wide enough for any message to stay on one line.
class TerminalSession : public Terminal {
public:
    explicit TerminalSession(const Command& command) : Terminal({120, 24}), host_(start(command)) {}
    TerminalSession(const TempHome& home, const Path& game)
        : TerminalSession(home.arcade({"ncurses", "--game", game, "--seed", "1"})) {}

    [[nodiscard]] const Process& host() const { return host_; }
    [[nodiscard]] long score() const { return parseNumberAfter(screen(), "SCORE"); }
    [[nodiscard]] testing::AssertionResult waitForScoreAbove(long threshold = 0) {
        return waitUntil([&] { return score() > threshold; });
    }

    /// Pauses the session after one more tick. Returns the displayed tick, which may lag by one.
    long step() {
        EXPECT_TRUE(stepsPast(std::max(readDisplayedTick(), 0L)));
        return readDisplayedTick();
    }

    [[nodiscard]] testing::AssertionResult stepsPast(long tick) {
        type(stepKey);
        return waitUntil([&] { return readDisplayedTick() > tick; });
    }

    [[nodiscard]] testing::AssertionResult stepsTo(long tick) {
        type(stepKey);
        return waitUntil([&] { return readDisplayedTick() == tick; });
    }

    [[nodiscard]] int quit() {
        type(keys::ctrlQ);
        return waitForExit();
    }

private:
    static constexpr const char* stepKey = "\033OR";

    [[nodiscard]] long readDisplayedTick() const { return parseNumberAfter(screen(), "Tick "); }

    const Process& host_;
};

inline std::vector<pid_t> listChildProcesses(pid_t parent) {
    const std::string id = std::to_string(parent);
    std::ifstream list("/proc/" + id + "/task/" + id + "/children");
    return {std::istream_iterator<pid_t>(list), {}};
}

/// The files under `directory`, at any depth, whose names contain `substring`.
inline std::vector<Path> findFiles(const Path& directory, const std::string& substring) {
    std::vector<Path> files;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(directory, ignored)) {
        if (entry.path().filename().native().contains(substring)) {
            files.push_back(entry.path());
        }
    }
    return files;
}

} // namespace arcade::rig
