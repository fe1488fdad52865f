// SPRITES sprites that bounce about a world of two tile layers, under a camera that never rests.

#include <arcade/Game.hpp>
#include <arcade/Scene.hpp>

#include <cstdlib>
#include <vector>

using namespace arcade;

struct CrowdGame : Game {
    static constexpr Point viewSize{480, 270};
    /// The sprites stay in this area of the view, so that all of them are drawn.
    static constexpr Point playSize{468, 258};

    struct Actor {
        Point position, velocity;
    };

    TileLayer backdrop{{1024, 1024}, {12, 12}}, terrain = backdrop;
    std::vector<Actor> actors;

    static void describe(About& about) { about.sheets = {{"assets/sheet.png", 12, 12}}; }

    void start() override {
        for (int index = 0; index < 1024 * 1024; ++index) {
            backdrop.setTile({index % 1024, index / 1024}, 50 + random(4));
            terrain.setTile({index % 1024, index / 1024}, random(3) == 0 ? 32 + random(4) : noTile);
        }
        for (int index = 0; index < SPRITES; ++index) {
            actors.push_back(
                {{random(playSize.x), random(playSize.y)}, {random(2) * 2 - 1, random(2) * 2 - 1}});
        }
    }

    void tick(const Input& /*input*/) override {
        for (auto& [position, velocity] : actors) {
            const Point next = position + velocity;
            velocity.x *= next.x < 0 || next.x > playSize.x ? -1 : 1;
            velocity.y *= next.y < 0 || next.y > playSize.y ? -1 : 1;
            position = position + velocity;
        }
    }

    void draw(Frame& frame) const override {
        frame.hideSidebar();
        Scene scene(frame, viewSize);
        const int distance = 5000 - std::abs(ticks() % 10000 - 5000);
        const Point camera{2 * distance, distance};
        scene.setCamera(camera);
        scene.drawLayer(backdrop, 0);
        scene.drawLayer(terrain, 0);
        for (const auto& [position, velocity] : actors) {
            scene.drawImage(camera + position,
                            Image(0, 18).animate(ticks(), 2, 8).flipX(velocity.x < 0));
        }
    }
};
ARCADE_GAME(CrowdGame)
