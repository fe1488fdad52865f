#include "graphicals/ncurses/Terminfo.hpp"

#include <term.h>

namespace arcade::terminal {

bool hasTerminfo(const char* name, int descriptor) {
    int reason = 0; // Without this output parameter, a failure exits the process.
    const bool found = *name != '\0' && setupterm(name, descriptor, &reason) == 0;
    del_curterm(set_curterm(nullptr));
    return found;
}

} // namespace arcade::terminal
