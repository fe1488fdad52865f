// Released binaries depend on every value here. If an assertion fails, revert the change and add a
// table with a new name, or increment deviceAbi.
#include <arcade/abi/About.hpp>
#include <arcade/abi/Controls.hpp>
#include <arcade/abi/Diagnostics.hpp>
#include <arcade/abi/Input.hpp>
#include <arcade/abi/Media.hpp>
#include <arcade/abi/Save.hpp>
#include <arcade/abi/Session.hpp>
#include <arcade/device/IAudio.hpp>
#include <arcade/device/IDisplay.hpp>
#include <arcade/device/IGamepads.hpp>

#include <gtest/gtest.h>

#include <array>
#include <cstddef>
#include <cstring>
#include <string>
#include <vector>

namespace arcade {
namespace {

template <auto... Values> constexpr bool areSequentialFromZero() {
    int expected = 0;
    return ((static_cast<int>(Values) == expected++) && ...);
}

template <class Member> constexpr std::size_t memberSize = sizeof(std::array<Member, 1>);

#define PIN_SIZE(Type, size) static_assert(sizeof(Type) == (size))
#define PIN(Type, member, offset, size)                                                            \
    static_assert(offsetof(Type, member) == (offset) &&                                            \
                  memberSize<decltype(Type::member)> == (size))

static_assert([] {
    using enum GameEvent;
    return areSequentialFromZero<NONE, UP, DOWN, LEFT, RIGHT, ACTION, QUIT, PAUSE, RESTART>();
}());
static_assert([] {
    using enum CellType;
    return areSequentialFromZero<EMPTY, WALL, DOT, POWER_DOT, PACMAN, GHOST, SNAKE_HEAD, SNAKE_BODY,
                                 FOOD>();
}());
static_assert([] {
    using enum EntityType;
    return areSequentialFromZero<WALL, DOT, POWER_DOT, PACMAN, GHOST>();
}());
static_assert([] {
    using enum Direction;
    return areSequentialFromZero<UP, DOWN, LEFT, RIGHT, NONE>();
}());
static_assert([] {
    using enum Color;
    return areSequentialFromZero<Default, Yellow, Red, Pink, Cyan, Orange, Blue, White, Green,
                                 Purple, Grey, Slate, Brown, Lime, Navy, Peach, Black, Shade>();
}());
static_assert([] {
    using enum Tile;
    return areSequentialFromZero<Empty, Wall, Dot, PowerDot, Pacman, Ghost, SnakeHead, SnakeBody,
                                 Food, Block>();
}());
static_assert([] {
    using enum Fit;
    return areSequentialFromZero<Shrink, Follow, Either>();
}());
static_assert([] {
    using enum Ranking;
    return areSequentialFromZero<HighestFirst, LowestFirst, None>();
}());
static_assert([] {
    using enum ScoreUnit;
    return areSequentialFromZero<Points, Ticks, Moves>();
}());
static_assert([] {
    using enum Align;
    return areSequentialFromZero<Left, Center, Right>();
}());
static_assert([] {
    using enum Wave;
    return areSequentialFromZero<Square, Triangle, Noise>();
}());
static_assert([] {
    using enum Outcome;
    return areSequentialFromZero<None, Won, Lost>();
}());
static_assert([] {
    using enum Typing;
    return areSequentialFromZero<Off, On, WithoutRepeat>();
}());
static_assert([] {
    using enum Action;
    return areSequentialFromZero<Up, Down, Left, Right, Primary, Second, Accept, Retry>();
}());
static_assert([] {
    using enum Surface;
    return areSequentialFromZero<None, Window, Terminal>();
}());
static_assert([] {
    using enum MouseButton;
    return areSequentialFromZero<Left, Middle, Right>();
}());
static_assert([] {
    using enum PadButton;
    return areSequentialFromZero<A, B, X, Y, Back, Guide, Start, LeftStick, RightStick,
                                 LeftShoulder, RightShoulder, DPadUp, DPadDown, DPadLeft,
                                 DPadRight>();
}());
static_assert([] {
    using enum PadAxis;
    return areSequentialFromZero<LeftX, LeftY, RightX, RightY, LeftTrigger, RightTrigger>();
}());
static_assert([] {
    using enum DeviceEvent::Kind;
    return areSequentialFromZero<KeyPress, KeyRelease, KeyRepeat, KeyTap, Text, PointerMove,
                                 MousePress, MouseRelease, Wheel, PadAdded, PadRemoved, PadPress,
                                 PadRelease, PadMove, FocusLost, Redraw, Close, Lost>();
}());
static_assert(KeyUp == 0x110000 && KeyEnter == KeyUp + 4 && KeyPause == KeyUp + 14 &&
              KeyF1 == KeyUp + 15);
static_assert(Ctrl == 1 && Alt == 2 && Shift == 4);
static_assert(deviceAbi == 1 && subcells == 16 && firstOwnTile == 16 && firstOwnAction == 8);

#if __SIZEOF_POINTER__ == 8
PIN_SIZE(Cell, 16);
PIN(Cell, type, 0, 4);
PIN(Cell, character, 4, 1);
PIN(Cell, colorIndex, 8, 4);
PIN(Cell, color, 12, 4);

PIN_SIZE(GameEntity, 20);
PIN(GameEntity, type, 0, 4);
PIN(GameEntity, x, 4, 4);
PIN(GameEntity, y, 8, 4);
PIN(GameEntity, color, 12, 4);
PIN(GameEntity, dir, 16, 4);

PIN_SIZE(Point, 8);
PIN(Point, x, 0, 4);
PIN(Point, y, 4, 4);

PIN_SIZE(Look, 8);
PIN(Look, tile, 0, 1);
PIN(Look, color, 1, 1);
PIN(Look, background, 2, 1);
PIN(Look, pose, 3, 1);
PIN(Look, glyph, 4, 4);

PIN_SIZE(TileImage, 1036);
PIN(TileImage, glyph, 0, 8);
PIN(TileImage, ascii, 8, 1);
PIN(TileImage, color, 9, 1);
PIN(TileImage, width, 10, 1);
PIN(TileImage, height, 11, 1);
PIN(TileImage, pixels, 12, 1024);

PIN_SIZE(Board, 88);
PIN(Board, width, 0, 4);
PIN(Board, height, 4, 4);
PIN(Board, cells, 8, 8);
PIN(Board, sprites, 16, 8);
PIN(Board, labels, 24, 8);
PIN(Board, tiles, 32, 8);
PIN(Board, spriteCount, 40, 4);
PIN(Board, labelCount, 44, 4);
PIN(Board, tileCount, 48, 4);
PIN(Board, tileSet, 56, 8);
PIN(Board, cellColumns, 64, 4);
PIN(Board, cellRows, 68, 4);
PIN(Board, focus, 72, 8);
PIN(Board, fit, 80, 1);
PIN(Board, framed, 81, 1);

PIN_SIZE(Option, 16);
PIN(Option, key, 0, 8);
PIN(Option, choices, 8, 8);

PIN_SIZE(abi::Setup, 40);
PIN(abi::Setup, seed, 0, 8);
PIN(abi::Setup, choices, 8, 32);

PIN_SIZE(abi::AboutTable, 64);
PIN(abi::AboutTable, id, 0, 8);
PIN(abi::AboutTable, title, 8, 8);
PIN(abi::AboutTable, help, 16, 8);
PIN(abi::AboutTable, options, 24, 8);
PIN(abi::AboutTable, optionCount, 32, 4);
PIN(abi::AboutTable, players, 36, 4);
PIN(abi::AboutTable, ranking, 40, 4);
PIN(abi::AboutTable, unit, 44, 4);
PIN(abi::AboutTable, handlesRestart, 48, 4);
PIN(abi::AboutTable, setUp, 56, 8);

PIN_SIZE(Sprite, 16);
PIN(Sprite, x, 0, 2);
PIN(Sprite, y, 2, 2);
PIN(Sprite, size, 4, 4);
PIN(Sprite, look, 8, 8);

PIN_SIZE(Label, 96);
PIN(Label, x, 0, 2);
PIN(Label, y, 2, 2);
PIN(Label, color, 4, 1);
PIN(Label, align, 5, 1);
PIN(Label, text, 6, 90);

PIN_SIZE(Field, 48);
PIN(Field, name, 0, 16);
PIN(Field, value, 16, 20);
PIN(Field, count, 36, 4);
PIN(Field, icon, 40, 8);

PIN_SIZE(Tone, 12);
PIN(Tone, fromHz, 0, 2);
PIN(Tone, toHz, 2, 2);
PIN(Tone, milliseconds, 4, 2);
PIN(Tone, wave, 6, 2);
PIN(Tone, delayMilliseconds, 8, 2);
PIN(Tone, volume, 10, 2);

PIN_SIZE(abi::FrameHead, 96);
PIN(abi::FrameHead, width, 0, 4);
PIN(abi::FrameHead, height, 4, 4);
PIN(abi::FrameHead, spriteCount, 8, 4);
PIN(abi::FrameHead, labelCount, 12, 4);
PIN(abi::FrameHead, fieldCount, 16, 4);
PIN(abi::FrameHead, toneCount, 20, 4);
PIN(abi::FrameHead, focusX, 24, 2);
PIN(abi::FrameHead, focusY, 26, 2);
PIN(abi::FrameHead, cellColumns, 28, 1);
PIN(abi::FrameHead, cellRows, 29, 1);
PIN(abi::FrameHead, players, 30, 1);
PIN(abi::FrameHead, typing, 31, 1);
PIN(abi::FrameHead, outcome, 32, 1);
PIN(abi::FrameHead, message, 33, 63);

PIN_SIZE(abi::FrameData, 615072);
PIN(abi::FrameData, head, 0, 96);
PIN(abi::FrameData, tones, 96, 192);
PIN(abi::FrameData, fields, 288, 384);
PIN(abi::FrameData, labels, 672, 24576);
PIN(abi::FrameData, sprites, 25248, 65536);
PIN(abi::FrameData, cells, 90784, 524288);

PIN_SIZE(abi::FrameTable, 8);
PIN(abi::FrameTable, draw, 0, 8);

PIN_SIZE(OwnAction, 16);
PIN(OwnAction, name, 0, 8);
PIN(OwnAction, bindings, 8, 8);

PIN_SIZE(Repeat, 6);
PIN(Repeat, action, 0, 1);
PIN(Repeat, delay, 2, 2);
PIN(Repeat, interval, 4, 2);

PIN_SIZE(ActionEvent, 4);
PIN(ActionEvent, action, 0, 1);
PIN(ActionEvent, player, 1, 1);
PIN(ActionEvent, pressed, 2, 1);
PIN(ActionEvent, repeated, 3, 1);

PIN_SIZE(abi::InputState, 584);
PIN(abi::InputState, held, 0, 16);
PIN(abi::InputState, pressed, 16, 16);
PIN(abi::InputState, released, 32, 16);
PIN(abi::InputState, pointerX, 48, 4);
PIN(abi::InputState, pointerY, 52, 4);
PIN(abi::InputState, pointerMoved, 56, 4);
PIN(abi::InputState, wheel, 60, 4);
PIN(abi::InputState, eventCount, 64, 4);
PIN(abi::InputState, textBytes, 68, 4);
PIN(abi::InputState, events, 72, 256);
PIN(abi::InputState, text, 328, 256);

PIN_SIZE(abi::InputTable, 32);
PIN(abi::InputTable, actions, 0, 8);
PIN(abi::InputTable, repeats, 8, 8);
PIN(abi::InputTable, actionCount, 16, 4);
PIN(abi::InputTable, repeatCount, 20, 4);
PIN(abi::InputTable, tick, 24, 8);

PIN_SIZE(abi::FrameGlyph, 16);
PIN(abi::FrameGlyph, firstFrame, 0, 2);
PIN(abi::FrameGlyph, ascii, 2, 1);
PIN(abi::FrameGlyph, glyph, 3, 9);
PIN(abi::FrameGlyph, color, 12, 1);
PIN(abi::FrameGlyph, background, 13, 1);
PIN(abi::FrameGlyph, frameCount, 14, 2);

PIN_SIZE(abi::SheetInfo, 40);
PIN(abi::SheetInfo, path, 0, 8);
PIN(abi::SheetInfo, frameWidth, 8, 4);
PIN(abi::SheetInfo, frameHeight, 12, 4);
PIN(abi::SheetInfo, margin, 16, 4);
PIN(abi::SheetInfo, spacing, 20, 4);
PIN(abi::SheetInfo, glyphs, 24, 8);
PIN(abi::SheetInfo, glyphCount, 32, 4);

PIN_SIZE(abi::SceneCommand, 24);
PIN(abi::SceneCommand, kind, 0, 1);
PIN(abi::SceneCommand, flags, 1, 1);
PIN(abi::SceneCommand, sheet, 2, 1);
PIN(abi::SceneCommand, style, 3, 1);
PIN(abi::SceneCommand, x, 4, 4);
PIN(abi::SceneCommand, y, 8, 4);
PIN(abi::SceneCommand, width, 12, 2);
PIN(abi::SceneCommand, height, 14, 2);
PIN(abi::SceneCommand, sourceX, 16, 2);
PIN(abi::SceneCommand, sourceY, 18, 2);
PIN(abi::SceneCommand, color, 20, 4);

PIN_SIZE(abi::SceneHead, 32);
PIN(abi::SceneHead, width, 0, 4);
PIN(abi::SceneHead, height, 4, 4);
PIN(abi::SceneHead, focusX, 8, 2);
PIN(abi::SceneHead, focusY, 10, 2);
PIN(abi::SceneHead, lineHeight, 12, 2);
PIN(abi::SceneHead, hidesSidebar, 14, 2);
PIN(abi::SceneHead, background, 16, 4);
PIN(abi::SceneHead, commandCount, 20, 4);
PIN(abi::SceneHead, tileCount, 24, 4);
PIN(abi::SceneHead, textSize, 28, 4);

PIN_SIZE(abi::AudioState, 24);
PIN(abi::AudioState, musicTicks, 0, 4);
PIN(abi::AudioState, music, 4, 1);
PIN(abi::AudioState, musicVolume, 5, 1);
PIN(abi::AudioState, musicLoops, 6, 1);
PIN(abi::AudioState, eventCount, 7, 1);
PIN(abi::AudioState, events, 8, 16);

PIN_SIZE(abi::SceneFrame, 80);
PIN(abi::SceneFrame, audio, 32, 24);
PIN(abi::SceneFrame, commands, 56, 8);
PIN(abi::SceneFrame, tiles, 64, 8);
PIN(abi::SceneFrame, text, 72, 8);

PIN_SIZE(abi::MediaTable, 32);
PIN(abi::MediaTable, sheets, 0, 8);
PIN(abi::MediaTable, sounds, 8, 8);
PIN(abi::MediaTable, sheetCount, 16, 4);
PIN(abi::MediaTable, soundCount, 20, 4);
PIN(abi::MediaTable, getScene, 24, 8);

PIN_SIZE(abi::SaveTable, 16);
PIN(abi::SaveTable, load, 0, 8);
PIN(abi::SaveTable, current, 8, 8);

PIN_SIZE(abi::SessionTable, 4);
PIN(abi::SessionTable, allowsRewind, 0, 4);

PIN_SIZE(ActionLabel, 16);
PIN(ActionLabel, label, 0, 8);
PIN(ActionLabel, actions, 8, 4);
PIN_SIZE(abi::ControlsTable, 16);
PIN(abi::ControlsTable, controls, 0, 8);
PIN(abi::ControlsTable, controlCount, 8, 4);

PIN_SIZE(abi::DiagnosticsTable, 8);
PIN(abi::DiagnosticsTable, getMaxToneCount, 0, 8);

PIN_SIZE(TileArt, 40);
PIN(TileArt, ascii, 0, 1);
PIN(TileArt, glyph, 8, 8);
PIN(TileArt, color, 16, 1);
PIN(TileArt, pixels, 24, 8);
PIN(TileArt, type, 32, 4);

PIN_SIZE(abi::TilesTable, 16);
PIN(abi::TilesTable, tiles, 0, 8);
PIN(abi::TilesTable, tileCount, 8, 4);

PIN_SIZE(DeviceInfo, 40);
PIN(DeviceInfo, abi, 0, 4);
PIN(DeviceInfo, surface, 4, 4);
PIN(DeviceInfo, title, 8, 32);

PIN_SIZE(DeviceEvent, 20);
PIN(DeviceEvent, kind, 0, 4);
PIN(DeviceEvent, code, 4, 4);
PIN(DeviceEvent, modifiers, 8, 1);
PIN(DeviceEvent, pad, 9, 1);
PIN(DeviceEvent, x, 12, 4);
PIN(DeviceEvent, y, 16, 4);

PIN_SIZE(Wait, 8);
PIN(Wait, descriptor, 0, 4);
PIN(Wait, milliseconds, 4, 4);

PIN_SIZE(Rect, 16);
PIN(Rect, x, 0, 4);
PIN(Rect, y, 4, 4);
PIN(Rect, width, 8, 4);
PIN(Rect, height, 12, 4);

PIN_SIZE(Placement, 32);
PIN(Placement, x, 0, 4);
PIN(Placement, y, 4, 4);
PIN(Placement, cellWidth, 8, 4);
PIN(Placement, cellHeight, 12, 4);
PIN(Placement, left, 16, 4);
PIN(Placement, top, 20, 4);
PIN(Placement, right, 24, 4);
PIN(Placement, bottom, 28, 4);
#endif

/// The vtable index of `method`. The Itanium C++ ABI stores the byte offset in a pointer to a
/// virtual method, with a flag in the lowest bit on some processors.
template <class Method> std::size_t getVtableSlot(Method method) {
    std::size_t offset = 0;
    std::memcpy(&offset, &method, sizeof offset);
    return offset / sizeof(void*);
}

/// Whether the methods follow the destructor's two slots and `Inherited` others, in this order.
template <std::size_t Inherited = 0, class... Methods> bool areInOrder(Methods... methods) {
    std::size_t expected = 2 + Inherited;
    return ((getVtableSlot(methods) == expected++) && ...);
}

TEST(Abi, IGameModuleMethodsKeepTheirTypesAndOrder) {
    using Interface = IGameModule;
    static_assert(sizeof(Interface) == sizeof(void*) && std::has_virtual_destructor_v<Interface>);
    const bool inOrder =
        areInOrder<0, void (Interface::*)(), void (Interface::*)(GameEvent), void (Interface::*)(),
                   bool (Interface::*)() const, std::string (Interface::*)() const,
                   int (Interface::*)() const, bool (Interface::*)() const, void (Interface::*)(),
                   std::vector<std::vector<Cell>> (Interface::*)() const,
                   std::vector<GameEntity> (Interface::*)() const>(
            &Interface::init, &Interface::processEvent, &Interface::update, &Interface::isGameOver,
            &Interface::getName, &Interface::getScore, &Interface::isPaused, &Interface::reset,
            &Interface::getGrid, &Interface::getEntities);
    EXPECT_TRUE(inOrder);
}

TEST(Abi, DeviceMethodsKeepTheirOrder) {
    EXPECT_TRUE(
        areInOrder(&ICanvas::size, &ICanvas::drawRect, &ICanvas::drawText, &ICanvas::drawGrid));
    EXPECT_TRUE(areInOrder<4>(&IDisplay::open, &IDisplay::present, &IDisplay::nextEvent,
                              &IDisplay::wait, &IDisplay::setFullScreen, &IDisplay::rescue));
    EXPECT_TRUE(
        areInOrder(&IGamepads::open, &IGamepads::nextEvent, &IGamepads::wait, &IGamepads::nameOf));
    EXPECT_TRUE(areInOrder(&IAudio::play));
}

TEST(Abi, TablesKeepTheirNames) {
    EXPECT_STREQ(abi::AboutTable::name, "arcade.about/1");
    EXPECT_STREQ(abi::FrameTable::name, "arcade.frame/1");
    EXPECT_STREQ(abi::InputTable::name, "arcade.input/1");
    EXPECT_STREQ(abi::SaveTable::name, "arcade.save/1");
    EXPECT_STREQ(abi::SessionTable::name, "arcade.session/1");
    EXPECT_STREQ(abi::DiagnosticsTable::name, "arcade.diagnostics/1");
    EXPECT_STREQ(abi::TilesTable::name, "arcade.tiles/1");
    EXPECT_STREQ(abi::querySymbol, "queryGameExtension");
}

} // namespace
} // namespace arcade
