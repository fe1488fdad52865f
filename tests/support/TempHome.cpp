#include "TempHome.hpp"

#include <cstdlib>
#include <fstream>
#include <iterator>

namespace arcade::rig {

TempHome::TempHome() {
    std::string name = std::filesystem::temp_directory_path() / "arcade-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::system_error(errno, std::generic_category(), "mkdtemp");
    }
    path_ = std::filesystem::canonical(name);
    std::filesystem::create_directory(lib());
}

TempHome::~TempHome() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Command TempHome::command(Arguments arguments) const {
    return {std::move(arguments),
            {{"HOME", path_},
             {"XDG_CONFIG_HOME", config().parent_path()},
             {"XDG_DATA_HOME", data().parent_path()},
             {"XDG_STATE_HOME", state().parent_path()},
             {"XDG_CACHE_HOME", path_ / "cache"},
             {"XDG_RUNTIME_DIR", path_},
             {"USER", "tester"},
             {"LANG", "C.UTF-8"},
             {"SDL_AUDIODRIVER", "dummy"}},
            path_};
}

Command TempHome::arcade(Arguments arguments) const {
    arguments.insert(arguments.begin(), ARCADE_OUTPUT_DIR "/arcade");
    return command(std::move(arguments));
}

Path TempHome::installModule(const Path& module, const std::string& name) {
    Path copy = lib() / (name.empty() ? module.filename() : Path(name));
    std::filesystem::copy_file(module, copy, std::filesystem::copy_options::overwrite_existing);
    return copy;
}

Path TempHome::write(const Path& file, const std::string& bytes) {
    Path absolutePath = path_ / file;
    std::filesystem::create_directories(absolutePath.parent_path());
    std::ofstream(absolutePath, std::ios::binary) << bytes;
    return absolutePath;
}

std::string TempHome::read(const Path& file) const {
    std::ifstream stream(path_ / file, std::ios::binary);
    return {std::istreambuf_iterator<char>(stream), {}};
}

Path getBundledModulePath(const std::string& name) {
    return ARCADE_OUTPUT_DIR "/lib/arcade_" + name + ".so";
}

Path getTestModulePath(const std::string& name) {
    return ARCADE_TEST_MODULES "/arcade_" + name + ".so";
}

} // namespace arcade::rig
