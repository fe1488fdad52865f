// Preloaded into the host, it drives SDL's virtual controllers with the commands appended to the
// file `pads` in the working directory: `plug PAD`, `plug-generic PAD`, `unplug PAD`,
// `button PAD CODE 0|1`, `hat PAD CODE VALUE` and `axis PAD CODE VALUE`. It executes one line each
// time that the pads are read, so each is seen.

#include <SDL.h>
#include <dlfcn.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <sstream>
#include <string>

namespace {

/// Attaches a pad whose raw buttons are in another order, with a hat and an inverted axis.
SDL_Joystick* attachGenericPad() {
    const auto attach = [] {
        return SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 2, 10, 1);
    };
    // The mapping must exist when the pad appears, and needs the GUID of an attached one.
    const int index = attach();
    char guid[33];
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(index), guid, sizeof guid);
    SDL_JoystickDetachVirtual(index);
    std::fill_n(guid + 4, 4, '0'); // A mapping's GUID has no checksum of the name.
    SDL_GameControllerAddMapping(
        (guid + std::string(",Generic,y:b0,b:b1,a:b2,x:b3,back:b8,start:b9,"
                            "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,leftx:a1~,lefty:a0,"))
            .c_str());
    return SDL_JoystickOpen(attach());
}

void executeCommand(const std::string& line) {
    static std::map<int, SDL_Joystick*> pads;
    std::string verb;
    int pad = 0, code = 0;
    Sint16 value = 0;
    std::istringstream(line) >> verb >> pad >> code >> value;
    if (verb == "plug") {
        pads[pad] = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                               SDL_CONTROLLER_AXIS_MAX, 15, 0));
    } else if (verb == "plug-generic") {
        pads[pad] = attachGenericPad();
    } else if (verb == "hat") {
        SDL_JoystickSetVirtualHat(pads[pad], code, static_cast<Uint8>(value));
    } else if (verb == "button") {
        SDL_JoystickSetVirtualButton(pads[pad], code, static_cast<Uint8>(value));
    } else if (verb == "axis") {
        SDL_JoystickSetVirtualAxis(pads[pad], code, value);
    }
    for (int index = 0; verb == "unplug" && index < SDL_NumJoysticks(); ++index) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pads[pad])) {
            SDL_JoystickDetachVirtual(index);
        }
    }
}

} // namespace

extern "C" [[gnu::visibility("default")]] void SDL_GameControllerUpdate() {
    static std::ifstream commands("pads");
    commands.clear();
    if (std::string line; std::getline(commands, line)) {
        executeCommand(line);
    }
    reinterpret_cast<void (*)()>(dlsym(RTLD_NEXT, "SDL_GameControllerUpdate"))();
}
