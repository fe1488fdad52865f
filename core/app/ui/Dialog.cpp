#include "core/app/ui/Dialog.hpp"

#include "core/base/Text.hpp"
#include "core/render/Drawing.hpp"

namespace arcade {

std::vector<Dialog::Paragraph> Dialog::layOutLines(Point size) const {
    const auto maxLineCount =
        static_cast<std::size_t>(std::max<std::ptrdiff_t>(1, size.y - 5 - std::ssize(choices)));
    std::vector<Paragraph> all;
    for (const Paragraph& paragraph : paragraphs) {
        for (std::string& line :
             wrapText(paragraph.text.empty() ? " " : sanitizeText(paragraph.text), width - 4)) {
            all.push_back({std::move(line), paragraph.color});
        }
        if (all.size() > maxLineCount) {
            all.resize(maxLineCount);
            all.back().text = "…";
            break;
        }
    }
    if (!all.empty()) {
        all.emplace_back();
    }
    return all;
}

Rect Dialog::computeArea(Point size) const {
    const int height = static_cast<int>(layOutLines(size).size() + choices.size()) + 4;
    return dock ? Rect{dock->x, std::max(0, dock->y + dock->height - height), width, height}
                : centerRect(size, width, height);
}

std::vector<Button> Dialog::makeButtons(Point size) const {
    const Rect interior = getPanelInterior(computeArea(size));
    const int columns = dock ? width - 2 : std::min(interior.width, buttonWidth);
    int row = interior.y + interior.height - 1 - static_cast<int>(choices.size());
    std::vector<Button> all;
    all.reserve(choices.size());
    for (const Choice& choice : choices) {
        all.push_back({choice.label,
                       {interior.x + (interior.width - columns) / 2, row++, columns, 1},
                       padText(choice.label, columns - 2 - getTextWidth(choice.hint)) + choice.hint,
                       choice.press});
    }
    return all;
}

void Dialog::draw(ICanvas& canvas, Point size, const Focus& focus) const {
    Rect interior = drawPanel(canvas, computeArea(size), title, color);
    for (const Paragraph& line : layOutLines(size)) {
        ++interior.y;
        if (width > 40) {
            drawTextLine(canvas, {interior.x, interior.y}, line.text, line.color);
        } else {
            drawCenteredText(canvas, interior, line.text, line.color);
        }
    }
    focus.draw(canvas, makeButtons(size));
}

DialogScreen::DialogScreen(Navigator& navigator, PlayerProfile& profile, Dialog dialog)
    : navigator_(navigator), profile_(profile), dialog_(std::move(dialog)) {
    for (Dialog::Choice& choice : dialog_.choices) {
        choice.press = [&navigator, callback = choice.press] {
            navigator.closeScreen();
            if (callback) {
                callback();
            }
        };
    }
}

void DialogScreen::handleEvent(const InputEvent& event) {
    if (!focus_.handleEvent(event, dialog_.makeButtons(navigator_.getCanvasSize()), navigator_) &&
        event.presses(Command::Menu)) {
        navigator_.closeScreen();
    }
}

Dialog makeMessageDialog(const std::string& title, const std::vector<std::string>& texts) {
    Dialog dialog{title, Color::Orange, {}, {{"Back"}}, 76};
    for (const std::string& text : texts) {
        dialog.paragraphs.push_back({text});
    }
    return dialog;
}

} // namespace arcade
