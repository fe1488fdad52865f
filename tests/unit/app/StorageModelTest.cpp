// Two instances play, rewind, restart and are killed in a seeded order, while the clock jumps and
// the database is corrupted. A model of what the player has earned is compared with what is stored.

#include "core/app/storage/ScoreDatabase.hpp"
#include "core/app/storage/ScoreSync.hpp"
#include "core/engine/recording/Playback.hpp"
#include "tests/unit/SessionDriver.hpp"

#include <arcade/Random.hpp>

#include <gmock/gmock.h>
#include <sys/syscall.h>

#include <atomic>
#include <deque>
#include <map>

namespace {

std::atomic<long> calendarOffsetSeconds = 0;

} // namespace

extern "C" int clock_gettime(clockid_t clock, timespec* now) noexcept {
    const long result = syscall(SYS_clock_gettime, clock, now);
    now->tv_sec += clock == CLOCK_REALTIME ? calendarOffsetSeconds.load() : 0;
    return static_cast<int>(result);
}

namespace arcade::rig {
namespace {

int readLastScore(const Path& file) {
    const Recording recording(file);
    return validateFrame(Playback(recording).getFrame(recording.getLength())).score;
}

class StorageModel : public testing::TestWithParam<std::uint64_t> {
protected:
    void runRandomOperation() {
        Instance& instance = instances_[random_.below(2)];
        if (!instance.driver) {
            return startSession(instance);
        }
        SessionDriver& driver = *instance.driver;
        const bool isOver = driver.getSession().getState() == SessionState::Over;
        const int roll = random_.below(100);
        if (roll < 40 && !isOver) {
            earnPoints(instance);
        } else if (roll < 50 && !isOver) {
            driver.tap(Action::Second);
            countEnding(instance);
        } else if (roll < 55 && !isOver && driver.getScore() > 0) {
            countEnding(instance);
            driver.tap(Action::Retry);
            instance.session = ++lastSession_;
        } else if (roll < 63) {
            driver.rewind(30 + random_.below(60));
            earnedTotals_.erase(instance.lineage);
            instance.isRewound = true;
        } else if (roll < 90) {
            endSession(instance, isOver, roll >= 80);
        } else if (roll < 95) {
            calendarOffsetSeconds = random_.below(200'000) - 100'000;
        } else {
            corruptDatabase();
        }
    }

    void checkInvariants() {
        for (Instance& instance : instances_) {
            if (instance.driver) {
                instance.driver->flush();
            }
        }
        synchronizeScores({}, {}, [](const std::string&) {});
        std::vector<Score> scores;
        std::vector<Score> tops;
        readScoreDatabase(1s, [&](ScoreTables& tables) {
            scores = tables.selectAll("");
            tops = tables.selectAllTops("");
        });
        checkScores(scores);
        for (const Score& score : tops) {
            const Path file = store_.getPath(score.recording);
            ASSERT_EQ(readLastScore(file), score.value) << file;
            ASSERT_TRUE(countedBytes_.emplace(file, home_.read(file)).first->second ==
                        home_.read(file))
                << file;
        }
        const std::vector<std::string> offered = store_.listUnfinished();
        for (const Unfinished& game : unfinished_) {
            ASSERT_THAT(offered, testing::Contains(game.recording));
            ASSERT_EQ(readLastScore(store_.getPath(game.recording)), game.score);
        }
        checkSaves();
    }

private:
    struct Instance {
        std::optional<SessionDriver> driver;
        /// A retry starts a new session in the same lineage of saves.
        int session = 0, lineage = 0;
        bool isRewound = false;
    };
    struct Unfinished {
        std::string recording;
        int score, session, lineage;
    };

    void startSession(Instance& instance) {
        Unfinished game{.session = ++lastSession_, .lineage = lastSession_};
        if (!unfinished_.empty() && random_.below(3) == 0) {
            const auto chosen =
                unfinished_.begin() + random_.below(static_cast<int>(unfinished_.size()));
            game = *chosen;
            unfinished_.erase(chosen);
        }
        instance.driver.emplace().start({getTestModulePath("counter")}, "counter", game.recording);
        instance.session = game.session;
        instance.lineage = game.lineage;
        ASSERT_EQ(instance.driver->getScore(), game.score);
        earnPoints(instance);
    }

    void earnPoints(Instance& instance) {
        for (int count = 1 + random_.below(4); count > 0; --count) {
            instance.driver->tap(Action::Primary);
            instance.driver->runTicks(random_.below(30));
        }
        instance.isRewound = false;
    }

    void countEnding(Instance& instance) {
        const GameSession& session = instance.driver->getSession();
        if (instance.driver->getScore() > 0 || session.getFrame().status.over != 0) {
            int& best = earnedScores_[session.getHeader().assisted][instance.session];
            best = std::max(best, instance.driver->getScore());
        }
        if (!instance.isRewound) {
            earnedTotals_[instance.lineage] = std::stoi(session.getFrame().fields[0].value);
        }
    }

    void endSession(Instance& instance, bool isOver, bool isKilled) {
        SessionDriver& driver = *instance.driver;
        // A kill may cost the last second, so that second is written first.
        isKilled ? driver.getSession().pause(false) : void(driver.leave());
        driver.flush();
        if (!isOver) {
            countEnding(instance);
        }
        if (!isOver && driver.getSession().getConfirmedTick() > 0) {
            unfinished_.push_front({driver.getRecorder().getName(), driver.getScore(),
                                    instance.session, instance.lineage});
            // One fewer, since nothing records which of two killed instances died first.
            unfinished_.resize(std::min(unfinished_.size(), RecordingStore::unfinishedCount - 1));
        }
        instance.driver.reset();
    }

    void corruptDatabase() {
        checkInvariants();
        const Path file = home_.data() / "scores.db";
        std::string bytes = home_.read(file);
        const int kind = random_.below(3);
        home_.write(file, kind == 0   ? ""
                          : kind == 1 ? "x" + bytes.erase(0, 1)
                                      : bytes.substr(0, bytes.size() / 2));
    }

    /// Each session has exactly one row in a table, with its best ending.
    void checkScores(const std::vector<Score>& scores) {
        for (const bool assisted : {false, true}) {
            std::vector<int> stored;
            for (const Score& score : scores) {
                if (score.assisted == assisted) {
                    stored.push_back(score.value);
                }
            }
            auto expected =
                earnedScores_[assisted] | std::views::values | std::ranges::to<std::vector>();
            std::ranges::sort(expected, std::greater());
            ASSERT_EQ(stored, expected) << (assisted ? "assisted" : "unassisted");
        }
    }

    /// A save only grows, so each one that was earned is stored, or a descendant of it is.
    void checkSaves() {
        int highest = 0;
        for (const Path& file : listFiles(home_.data() / "saves", ".save")) {
            const std::string content = home_.read(file);
            ByteReader reader(content);
            reader.readString();
            reader.readString();
            highest = std::max(highest, std::stoi(std::string(reader.readString())));
        }
        for (const auto& [lineage, total] : earnedTotals_) {
            ASSERT_GE(highest, total) << lineage;
        }
    }

    ProcessHome home_;
    Random random_{GetParam()};
    RecordingStore store_{"counter"};
    Instance instances_[2];
    int lastSession_ = 0;
    /// By whether it is assisted, then by session.
    std::map<int, int> earnedScores_[2];
    std::map<int, int> earnedTotals_;
    /// Last played first.
    std::deque<Unfinished> unfinished_;
    std::map<Path, std::string> countedBytes_;
};

TEST_P(StorageModel, NothingThatWasEarnedDisappearsOrChanges) {
    for (int count = 1; count <= 250 && !HasFailure(); ++count) {
        SCOPED_TRACE(count);
        runRandomOperation();
        if (count % 5 == 0) {
            checkInvariants();
        }
    }
}

INSTANTIATE_TEST_SUITE_P(, StorageModel, testing::Values(1, 2, 3, 4));

} // namespace
} // namespace arcade::rig
