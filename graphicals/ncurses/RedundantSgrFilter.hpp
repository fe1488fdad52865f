#pragma once

#include <string>
#include <string_view>

namespace arcade::terminal {

/// ncurses sends both colours whenever one changes, and resets them after every update. That is
/// half of a game's bytes. This drops what has no effect, from output that sets both colours of
/// every cell in their long form and uses no other attribute.
class RedundantSgrFilter {
public:
    /// `bytes` holds whole sequences only.
    std::string filterOutput(std::string_view bytes);

private:
    bool isNeeded(std::string_view sequence);

    std::string foregroundSgr_, backgroundSgr_;
};

} // namespace arcade::terminal
