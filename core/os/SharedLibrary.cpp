#include "core/os/SharedLibrary.hpp"

#include "core/base/Error.hpp"

#include <dlfcn.h>

namespace arcade {

SharedLibrary::SharedLibrary(const char* path, Lifetime lifetime)
    : handle_(dlopen(path, RTLD_NOW | (lifetime == Lifetime::Forever ? RTLD_NODELETE : 0))) {
    if (handle_ == nullptr) {
        const std::string_view reason = dlerror();
        const std::string prefix = std::string(path) + ": ";
        throwError("{}", reason.substr(reason.starts_with(prefix) ? prefix.size() : 0));
    }
}

SharedLibrary::SharedLibrary(Fd content)
    : SharedLibrary(content.getProcPath().c_str(), Lifetime::Forever) {
    content.release();
}

SharedLibrary::~SharedLibrary() {
    dlclose(handle_);
}

void* SharedLibrary::findAddress(const std::string& name) const {
    return dlsym(handle_, name.c_str());
}

} // namespace arcade
