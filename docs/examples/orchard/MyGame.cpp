#include <arcade/Game.hpp>
#include <arcade/Scene.hpp>
#include <arcade/Tiled.hpp>

#include <string>
#include <vector>

using namespace arcade;

enum Frames { Grass, Flowers, Tree, Water, Apple, Hedgehog };
enum Sounds { Theme, Crunch };

constexpr int tileSize = 16;
constexpr Point viewSize{320, 192};
constexpr int timeLimit = 40 * ticksPerSecond;

struct MyGame : Game {
    Map map;
    Camera camera;
    Point hero, velocity;
    bool facesLeft = false;
    std::vector<Point> apples;

    static void describe(About& about) {
        about.id = "tutorial.orchard";
        about.title = "Orchard";
        about.sheets = {{"assets/sheet.png", tileSize, tileSize}};
        about.sheets[0].glyphs = {{Grass, ' ', " ", Color::Lime, Color::Green},
                                  {Flowers, ',', ",", Color::Yellow, Color::Green}};
        about.sounds = {"assets/theme.mml", "t240 o6 l32 c e g"};
    }

    void start() override {
        map = loadTiledMap("assets/level.tmj");
        for (const MapObject& object : map.objects) {
            if (object.type == "apple") {
                apples.push_back({object.bounds.x, object.bounds.y});
            }
        }
        hero = {map.getObject("start").bounds.x, map.getObject("start").bounds.y};
        camera = Camera(viewSize, map.getLayer("ground").getPixelSize());
        camera.moveTo(hero);
        getAudio().playMusic(Theme);
    }

    void tick(const Input& input) override {
        if (hero.x % tileSize == 0 && hero.y % tileSize == 0) {
            eatApple();
            chooseStep(input);
        }
        hero = hero + velocity;
        camera.follow(hero + Point{tileSize / 2, tileSize / 2});
        if (apples.empty()) {
            win("Every apple is eaten");
        } else if (ticks() == timeLimit) {
            lose("Night has fallen");
        }
    }

    void chooseStep(const Input& input) {
        const TileLayer& obstacles = map.getLayer("obstacles");
        velocity = {};
        for (const Direction direction : directions) {
            const Action action = actionOf(direction);
            const Point target = obstacles.getCellAt(hero) + step(direction);
            if ((input.held(action) || input.pressed(action)) &&
                obstacles.getTile(target) == noTile) {
                velocity = step(direction) * 2;
            }
        }
        facesLeft = velocity.x == 0 ? facesLeft : velocity.x < 0;
    }

    void eatApple() {
        for (Point& apple : apples) {
            if (apple == hero) {
                apple = apples.back();
                apples.pop_back();
                score += 10;
                return getAudio().playSound(Crunch);
            }
        }
    }

    void draw(Frame& frame) const override {
        frame.hideSidebar();
        Scene scene(frame, viewSize);

        scene.setCamera(camera);
        for (const TileLayer& layer : map.layers) {
            scene.drawLayer(layer, 0);
        }
        for (const Point apple : apples) {
            scene.drawImage(apple, Image(0, Apple));
        }
        const int walkTicks = velocity == Point{} ? 0 : ticks();
        scene.drawImage(hero, Image(0, Hedgehog).animate(walkTicks, 2, 6).flipX(facesLeft));

        scene.setScreenSpace();
        scene.drawPanel({0, 0, 136, 24}, Color::Shade, Color::Grey);
        scene.drawText({8, 8, 64, 8}, "Apples left: " + std::to_string(apples.size()));
        scene.drawBar({76, 8, 52, 8}, timeLimit - ticks(), timeLimit, Color::Yellow);
    }
};
ARCADE_GAME(MyGame)
