#include "HostQueries.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace arcade::rig {
namespace {

nlohmann::json queryHost(const TempHome& home, const Arguments& arguments) {
    const Result result = run(home.arcade(arguments));
    if (result.status != 0) {
        throw std::runtime_error("arcade " + arguments[0] + " failed: " + result.err);
    }
    return nlohmann::json::parse(result.out);
}

} // namespace

std::vector<ListedScore> listScores(const TempHome& home) {
    std::vector<ListedScore> scores;
    for (const nlohmann::json response = queryHost(home, {"scores", "--json"});
         const auto& row : response.at("scores")) {
        const nlohmann::json& recording = row.at("recording");
        scores.push_back({{row.at("score"), row.at("assisted")},
                          row.at("game"),
                          recording.is_null() ? "" : recording.get<std::string>()});
    }
    return scores;
}

std::vector<SavedScore> readScores(const TempHome& home) {
    const std::vector<ListedScore> scores = listScores(home);
    return {scores.begin(), scores.end()};
}

std::string getJsonMember(const std::string& json, const std::string& pointer) {
    return nlohmann::json::parse(json).at(nlohmann::json::json_pointer(pointer)).dump();
}

long readTickCount(const TempHome& home, const Path& recording) {
    return queryHost(home, {"replay", recording, "--json"}).at("ticks");
}

long readFinalScore(const TempHome& home, const Path& recording) {
    return queryHost(home, {"replay", recording, "--json"}).at("score");
}

bool isLongerThan(const TempHome& home, const Path& recording, long tickCount) {
    const Result result = run(home.arcade({"replay", recording, "--json"}));
    return result.status == 0 && std::stol(getJsonMember(result.out, "/ticks")) > tickCount;
}

std::vector<Path> listUnfinished(const TempHome& home) {
    std::vector<Path> recordings;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(home.data(), ignored)) {
        if (entry.path().extension() == ".unfinished") {
            recordings.push_back(Path(entry).replace_extension(".arcrec"));
        }
    }
    std::ranges::sort(recordings);
    return recordings;
}

} // namespace arcade::rig
