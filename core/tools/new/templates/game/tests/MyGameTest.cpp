#include "../MyGame.cpp"

#include <arcade/Testing.hpp>

int main() {
    Tester<MyGame> tester;
    ARCADE_EXPECT_EQ(pictureRow(tester.picture(), 7), "    C     *         ");

    tester.tap(Action::Right).run(31);
    ARCADE_EXPECT_EQ(tester.score(), 1);

    tester.run(60 * ticksPerSecond);
    ARCADE_EXPECT(tester.over());
}
