#include "Lamps.cpp"

#include <arcade/Testing.hpp>

int main() {
    Tester<Lamps> tester(/*seed=*/1);
    ARCADE_EXPECT_EQ(tester.picture(), "O.O.\n"
                                       "O.O.\n"
                                       "..O.\n"
                                       "O..O\n");

    for (const Point cell : {Point{1, 3}, Point{2, 3}, Point{1, 0}, Point{1, 1}}) {
        tester.point(cell).tap(Action::Primary).run();
    }
    ARCADE_EXPECT(tester.over() && tester.score() == 4);
    ARCADE_EXPECT_EQ(tester.saved(), "1");
}
