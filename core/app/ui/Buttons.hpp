#pragma once

#include "core/app/input/InputMapper.hpp"
#include "core/app/ui/Navigator.hpp"

#include <arcade/device/IDisplay.hpp>

#include <functional>
#include <string>
#include <vector>

namespace arcade {

struct Button {
    /// Stable across layouts, so that the button keeps the focus.
    std::string id;
    Rect area;
    /// One line. If it is empty, the screen draws the button.
    std::string label;
    std::function<void()> press;
    Color color = Color::White;
    /// Focus movement prefers buttons of the same group.
    int group = 0;
    /// False if the focus cannot enter this button from another group.
    bool isEntry = true;
    std::function<void()> onFocus;
    /// A horizontal band of groups. Left and Right stay in a tier. Up and Down leave a group only
    /// for another tier.
    int tier = 0;
    /// If set, Left and Right call it with -1 and 1, and do not move the focus.
    std::function<void(int)> adjust;
};

/// A button before it has a position.
struct MenuAction {
    std::string label;
    std::function<void()> press;
    bool isVisible = true;
};

/// Places the visible `actions` from left to right in `area`, on as many rows as they need.
std::vector<Button> layOutActions(const std::vector<MenuAction>& actions, Rect area, Color color);

/// Returns a row that reads `name  ◀ value ▶`. Pressing it steps forward, unless the click is on
/// the left arrow.
Button makeValueButton(Rect area, const std::string& name, const std::string& value,
                       std::function<void(int)> adjust);

/// Returns a button at `position` that is sized to `label`, and advances `position` past it.
Button makeInlineButton(Point& position, std::string id, std::string label,
                        std::function<void()> press, Color color = Color::White);

/// Tracks the focused button, and moves the focus on keyboard, gamepad and mouse events. Screens
/// rebuild `buttons` for each call.
class Focus {
public:
    /// Returns false if `event` is not a navigation or activation event. `navigator` gets the
    /// sound of a move or a press.
    bool handleEvent(const InputEvent& event, const std::vector<Button>& buttons,
                     Navigator& navigator);
    void draw(ICanvas& canvas, const std::vector<Button>& buttons) const;

    /// If no button has `id`, the first button has the focus.
    void setFocusedId(std::string id) { id_ = std::move(id); }
    [[nodiscard]] const Button& getFocusedButton(const std::vector<Button>& buttons) const;

private:
    void moveFocus(Point step, const std::vector<Button>& buttons, bool wraps);
    void setFocus(const Button& button);

    std::string id_;
};

/// Returns the first visible row of a list, adjusted from `firstRow` so that `selectedRow` and
/// `margin` rows on each side of it are visible.
int computeScrollOffset(int firstRow, int selectedRow, int visibleRowCount, int rowCount,
                        int margin);
/// The margin for a list of buttons. Keys need the next row to be a button, whereas under the
/// pointer the list must not move.
int getScrollMargin(const InputEvent& event);
/// Draws a scroll bar in the one column of `track`, unless all `rowCount` rows are visible.
void drawScrollBar(ICanvas& canvas, Rect track, int firstRow, int rowCount);

} // namespace arcade
