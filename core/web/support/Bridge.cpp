#include "core/web/support/Bridge.hpp"

#include "core/base/Error.hpp"
#include "core/model/GameInstance.hpp"

#include <algorithm>

namespace arcade::web {
namespace host {

// The two that copy write at most `capacity` bytes, and return the whole size, or -1.
int WEB_IMPORT(copyArgument)(int index, char* buffer, std::size_t capacity);
int WEB_IMPORT(copyResource)(const char* name, std::size_t nameSize, std::size_t offset,
                             char* buffer, std::size_t capacity);
void WEB_IMPORT(setResult)(const char* bytes, std::size_t size);
void WEB_IMPORT(setError)(const char* text, std::size_t size);
void WEB_IMPORT(writeLog)(const char* text, std::size_t size);

} // namespace host

std::string readArgument(int index) {
    std::string bytes(std::max(host::copyArgument(index, nullptr, 0), 0), '\0');
    host::copyArgument(index, bytes.data(), bytes.size());
    return bytes;
}

void setResult(std::string_view bytes) {
    host::setResult(bytes.data(), bytes.size());
}

void setError(std::string_view message) {
    host::setError(message.data(), message.size());
}

void callGuarded(void (*function)(void*), void* context) {
    try {
        function(context);
    } catch (...) {
        setError(describeException());
    }
}

void writeLog(std::string_view text) {
    host::writeLog(text.data(), text.size());
}

std::optional<std::size_t> getResourceSize(std::string_view name) {
    const int size = host::copyResource(name.data(), name.size(), 0, nullptr, 0);
    return size < 0 ? std::nullopt : std::optional<std::size_t>(size);
}

std::size_t copyResource(std::string_view name, std::size_t offset, std::span<char> destination) {
    const std::size_t size = host::copyResource(name.data(), name.size(), offset,
                                                destination.data(), destination.size());
    return std::min(destination.size(), size - std::min(offset, size));
}

std::string readResource(std::string_view name) {
    const std::optional<std::size_t> size = getResourceSize(name);
    if (!size) {
        throwError("the page has no resource \"{}\"", name);
    }
    std::string bytes(*size, '\0');
    copyResource(name, 0, bytes);
    return bytes;
}

} // namespace arcade::web
