#include "core/app/ui/NameScreen.hpp"

#include "core/base/Text.hpp"
#include "core/render/Drawing.hpp"

namespace arcade {
namespace {

constexpr int lettersPerRow = 13;

Rect getDialogArea(Point size) {
    return centerRect(size, 3 * lettersPerRow + 4, 13);
}

} // namespace

NameScreen::NameScreen(Navigator& navigator, PlayerProfile& profile, std::string title,
                       const std::string& name, TextCallback onAccept)
    : navigator_(navigator), profile_(profile), title_(std::move(title)),
      onAccept_(std::move(onAccept)), name_(decodeUtf8(name)) {}

std::vector<Button> NameScreen::makeButtons() {
    constexpr std::string_view letters =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.";
    const Rect interior = getPanelInterior(getDialogArea(navigator_.getCanvasSize()));
    Point position{interior.x + 4, interior.y + 9};
    std::vector<Button> buttons{
        makeInlineButton(
            position, "done", "Done", [this] { acceptName(); }, Color::Lime),
        makeInlineButton(position, "space", "Space", [this] { typeCharacter(' '); }),
        makeInlineButton(position, "delete", "Delete", [this] { typeCharacter('\b'); }),
        makeInlineButton(position, "cancel", "Cancel", [this] { navigator_.closeScreen(); })};
    for (int index = 0; index < std::ssize(letters); ++index) {
        const std::string letter(1, letters.begin()[index]);
        position = {interior.x + index % lettersPerRow * 3, interior.y + 3 + index / lettersPerRow};
        buttons.push_back(makeInlineButton(
            position, letter, letter, [this, letter] { typeCharacter(letter[0]); }, Color::Grey));
    }
    return buttons;
}

void NameScreen::typeCharacter(char32_t character) {
    if (std::exchange(isNameSelected_, false)) {
        name_.clear();
    }
    if (character == '\b') {
        name_.resize(name_.size() - (name_.empty() ? 0 : 1));
    } else if (getTextWidth(encodeUtf8(name_ + character)) <= maxPlayerNameWidth &&
               name_.size() < 2 * maxPlayerNameWidth) {
        name_ += character;
    }
}

void NameScreen::acceptName() {
    navigator_.closeScreen();
    if (const std::string name = sanitizePlayerName(encodeUtf8(name_)); !name.empty()) {
        onAccept_(name);
    }
}

void NameScreen::handleEvent(const InputEvent& event) {
    if (event.kind == InputEvent::Kind::Text) {
        typeCharacter(static_cast<char32_t>(event.value));
        focus_.setFocusedId("done");
    } else if (event.presses(Command::Menu)) {
        navigator_.closeScreen();
    } else {
        focus_.handleEvent(event, makeButtons(), navigator_);
    }
}

void NameScreen::draw(ICanvas& canvas) {
    const Rect interior = drawPanel(canvas, getDialogArea(canvas.size()), title_, Color::Cyan);
    const std::string name = encodeUtf8(name_);
    Point position{interior.x + (interior.width - getTextWidth(name)) / 2, interior.y + 1};
    position.x += drawTextLine(canvas, position, name, Color::White, interior.width,
                               isNameSelected_ ? Color::Navy : Color::Default);
    drawTextLine(canvas, position, "█", Color::Yellow);
    focus_.draw(canvas, makeButtons());
}

} // namespace arcade
