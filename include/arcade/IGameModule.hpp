#pragma once

#include <string>
#include <vector>

// Game binaries depend on every name, order and size in this file. It never changes.
namespace arcade {

enum class GameEvent { NONE, UP, DOWN, LEFT, RIGHT, ACTION, QUIT, PAUSE, RESTART };

enum class CellType { EMPTY, WALL, DOT, POWER_DOT, PACMAN, GHOST, SNAKE_HEAD, SNAKE_BODY, FOOD };

enum class EntityType { WALL, DOT, POWER_DOT, PACMAN, GHOST };

enum class Direction { UP, DOWN, LEFT, RIGHT, NONE };

struct Cell {
    CellType type;
    /// Drawn only if it is printable and not a space.
    char character;
    /// 0 is the type's own colour, 1 to 15 are in <arcade/Color.hpp>.
    /// An EMPTY cell with a colour and no character is a plain block.
    int colorIndex;
    /// Never read.
    int color;
};

/// Replaces the look of the cell under it.
struct GameEntity {
    EntityType type;
    int x, y;
    /// For a ghost: 2 red, 3 pink, 4 cyan, 5 orange, 6 frightened.
    int color;
    Direction dir;
};

/// A game library exports `extern "C"` `IGameModule* createGame()` and
/// `void destroyGame(IGameModule*)`. The host makes every call from one thread.
class IGameModule {
public:
    virtual ~IGameModule() = default;

    /// Called once, before any other method.
    virtual void init() = 0;
    /// Called once for each press, before that tick's update(). QUIT comes before destruction.
    virtual void processEvent(GameEvent event) = 0;
    /// Called 60 times a second here, and at any rate on other hosts.
    virtual void update() = 0;
    virtual bool isGameOver() const = 0;
    virtual std::string getName() const = 0;
    virtual int getScore() const = 0;
    /// Expected to toggle on PAUSE.
    virtual bool isPaused() const = 0;
    virtual void reset() = 0;
    /// Indexed [y][x], at most 256 by 256.
    virtual std::vector<std::vector<Cell>> getGrid() const = 0;
    /// At most 4,096. May be empty.
    virtual std::vector<GameEntity> getEntities() const = 0;
};

} // namespace arcade
