// With HEAP_MIB above 0, has that much heap and changes a byte of it on each tick. With 0, spends
// 1 ms of processor time on each tick.
#include <arcade/Game.hpp>

#include <sys/syscall.h>
#include <unistd.h>

#include <ctime>
#include <vector>

using namespace arcade;

class Heavy : public Game {
public:
    void tick(const Input& /*input*/) override {
        if (heap_.empty()) {
            for (const long end = readCpuNanoseconds() + 1'000'000; readCpuNanoseconds() < end;) {
            }
        } else {
            score += ++heap_[static_cast<std::size_t>(random(256)) * (heap_.size() / 256)];
        }
    }

    void draw(Frame& frame) const override {
        frame.board(20, 15);
        frame.set({ticks() % 20, 7}, Tile::Food);
    }

private:
    /// The C library's clocks are virtual in a game.
    static long readCpuNanoseconds() {
        timespec now{};
        syscall(SYS_clock_gettime, CLOCK_THREAD_CPUTIME_ID, &now);
        return now.tv_sec * 1'000'000'000 + now.tv_nsec;
    }

    std::vector<unsigned char> heap_ = std::vector<unsigned char>(std::size_t{HEAP_MIB} << 20U, 1);
};

ARCADE_GAME(Heavy)
