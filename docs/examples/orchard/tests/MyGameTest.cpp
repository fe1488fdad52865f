#include "../MyGame.cpp"

#include <arcade/Testing.hpp>

int main() {
    Tester<MyGame> tester;
    ARCADE_EXPECT(tester.picture().find("Apples left: 9") != std::string::npos);
    ARCADE_EXPECT_EQ(tester.getScene().audio.music, Theme + 1);

    tester.press(Action::Right).run(40);
    ARCADE_EXPECT_EQ(tester.score(), 10);
}
