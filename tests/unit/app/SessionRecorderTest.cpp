#include "tests/unit/SessionDriver.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

namespace arcade::rig {
namespace {

TEST(SessionRecorder, SubmitsTheScoreWhenEvenTheMemfdWriteFails) {
    const ProcessHome home;
    SessionDriver driver;
    driver.start({getTestModulePath("ragged")});
    driver.runTicks(1);

    // This limit applies to a memfd too.
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit original{};
    getrlimit(RLIMIT_FSIZE, &original);
    const rlimit zero{0, original.rlim_max};
    setrlimit(RLIMIT_FSIZE, &zero);
    driver.getSession().pause(false);
    setrlimit(RLIMIT_FSIZE, &original);

    const std::string game = driver.getSession().getHeader().getStorageId();
    driver.leave();
    EXPECT_THAT(driver.warnings,
                testing::ElementsAre(testing::StartsWith("This play is not being saved"),
                                     testing::StartsWith("The recording stops here")));
    EXPECT_THAT(driver.scores.getTopScores(game, "", false),
                testing::ElementsAre(testing::Field(&Score::value, 7)));
}

} // namespace
} // namespace arcade::rig
