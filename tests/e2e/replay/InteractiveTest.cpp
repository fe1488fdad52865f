#include "tests/support/HostQueries.hpp"

#include <gmock/gmock.h>

#include <ranges>

namespace arcade::rig {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Interactive : public testing::Test {
protected:
    std::vector<std::string> send(const Path& game, const std::string& requests,
                                  Arguments arguments = {}) const {
        arguments.insert(arguments.begin(), {"run", game, "--interactive"});
        // A restore abandons an --in-process game, as it would kill a runner.
        const bool detectsLeaks = arguments.back() != "--in-process";
        const Result result =
            run(home.arcade(arguments).with("ASAN_OPTIONS", detectsLeaks ? "" : "detect_leaks=0"),
                requests);
        EXPECT_EQ(result.status, 0) << result.err;
        auto lines =
            result.out | std::views::split('\n') | std::ranges::to<std::vector<std::string>>();
        lines.pop_back();
        return lines;
    }

    std::string runScript(const Path& game, const std::string& script, int ticks, int seed) {
        std::string line =
            run(home.arcade({"run", game, "--json", "--script", home.write("script", script),
                             "--ticks", std::to_string(ticks), "--seed", std::to_string(seed)}))
                .out;
        return line.substr(0, line.size() - 1);
    }

    TempHome home;
};

TEST_F(Interactive, StepsRestoresAndResetsGiveTheFramesOfRun) {
    const std::string requests = R"({"op":"step","ticks":200,"inputs":["left"]}
{"op":"save"}
{"op":"step","ticks":50,"inputs":["right down"]}
{"op":"restore","snapshot":1}
{"op":"step","inputs":["up"]}
{"op":"reset","seed":7}
{"op":"restore","snapshot":1}
{"op":"delete","snapshot":1}
{"op":"reset"})";
    for (const auto& [game, mode] : {std::pair<Path, const char*>{"pacman", "--json"},
                                     {getTestModulePath("clockwork_O2"), "--json"},
                                     {getTestModulePath("clockwork_O2"), "--in-process"}}) {
        SCOPED_TRACE(game.native() + mode);
        const std::string saved = runScript(game, "0 left", 200, 3);
        EXPECT_THAT(send(game, requests, {"--seed=3", mode}),
                    ElementsAre(saved, R"({"snapshot":1})",
                                runScript(game, "0 left\n200 right down", 250, 3), saved,
                                runScript(game, "0 left\n200 up", 201, 3),
                                runScript(game, "", 0, 7), saved, "{}", runScript(game, "", 0, 3)));
    }
}

TEST_F(Interactive, AFrameHasTheHudLabelsSpritesAndOutcome) {
    const std::vector<std::string> frames =
        send("pacman", "{\"op\":\"step\"}\n{\"op\":\"step\",\"ticks\":100000}\n");
    EXPECT_THAT(getJsonMember(frames.at(0), "/hud"), HasSubstr(R"("name":"Lives")"));
    EXPECT_THAT(getJsonMember(frames.at(0), "/labels/0/text"), HasSubstr("READY"));
    EXPECT_THAT(getJsonMember(frames.at(0), "/sprites"), HasSubstr(R"("glyph":"C")"));
    EXPECT_EQ(getJsonMember(frames.at(0), "/outcome"), "null");
    EXPECT_EQ(getJsonMember(frames.at(1), "/outcome"), "\"lost\"");
}

TEST_F(Interactive, AnInvalidRequestGetsAnErrorAndLeavesTheGameUnchanged) {
    const std::pair<std::string, const char*> cases[] = {
        {"", "expected a JSON object"},
        {"[1]", "expected a JSON object"},
        {"{\"op\":\"\xff\"}", "expected a JSON object"},
        {R"({"op":"jump"})", "no op"},
        {R"({"op":"step","tick":5})", "takes no"},
        {R"({"op":"step","ticks":-1})", "whole number"},
        {R"({"op":"step","ticks":1e99})", "whole number"},
        {R"({"op":"step","inputs":"up"})", "list of script lines"},
        {R"({"op":"step","inputs":["action","lft"]})", "did you mean"},
        {R"({"op":"restore","snapshot":1})", "no snapshot 1"},
        {R"({"op":"delete"})", "whole number"},
        {R"({"op":"step"})" + std::string(1 << 20, ' '), "limit of 1 MiB"}};
    std::string requests;
    for (const auto& [request, error] : cases) {
        requests += request + "\n";
    }
    const Path game = getTestModulePath("counter");
    const std::vector<std::string> responses = send(game, requests + "{\"op\":\"step\"}\r\n");
    ASSERT_EQ(responses.size(), std::size(cases) + 1);
    for (const auto& [response, expected] : std::views::zip(responses, cases)) {
        EXPECT_THAT(getJsonMember(response, "/error"), HasSubstr(expected.second));
    }
    EXPECT_EQ(responses.back(), runScript(game, "", 1, 0));
}

TEST_F(Interactive, SnapshotsOverTheLimitGetAnErrorAndTheGameContinues) {
    std::string requests;
    for (int count = 0; count <= 10'000; ++count) {
        requests += "{\"op\":\"save\"}\n";
    }
    const Path game = getTestModulePath("counter");
    const std::vector<std::string> responses = send(game, requests + R"({"op":"step"}
{"op":"restore","snapshot":1})");
    EXPECT_EQ(responses.at(999), R"({"snapshot":1000})");
    EXPECT_THAT(getJsonMember(responses.at(10'000), "/error"), HasSubstr("limit"));
    EXPECT_EQ(responses.at(10'001), runScript(game, "", 1, 0));
    EXPECT_EQ(responses.at(10'002), runScript(game, "", 0, 0));
}

TEST_F(Interactive, TheDocumentedBotClearsAPacmanLevel) {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "its thousands of steps are slow in a sanitized host, and cover nothing more";
#endif
    const Result result =
        run(home.command({"python3", ARCADE_SOURCE_DIR "/docs/examples/pacman_bot.py",
                          ARCADE_OUTPUT_DIR "/arcade"}),
            {}, 10 * defaultTimeout);
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(result.out, HasSubstr("Level 1 cleared"));
}

} // namespace
} // namespace arcade::rig
