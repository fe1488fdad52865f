#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

// The calling convention between a WebAssembly module and core/web/page/module.ts. An exported
// function has numbers as parameters, and passes bytes through the functions here.

#define WEB_EXPORT(name) __attribute__((export_name(#name))) void name
#define WEB_IMPORT(name) __attribute__((import_module("host"), import_name(#name))) name

namespace arcade::web {

/// The byte argument at `index` of the current call.
std::string readArgument(int index);
void setResult(std::string_view bytes);
/// Makes the current call throw `message` in JavaScript once it has returned.
void setError(std::string_view message);
/// Writes to the browser's console.
void writeLog(std::string_view text);

/// The size of the page's resource `name`, or nothing if there is none.
std::optional<std::size_t> getResourceSize(std::string_view name);
/// Copies bytes from `offset` of an existing resource, and returns their count.
std::size_t copyResource(std::string_view name, std::size_t offset, std::span<char> destination);
/// Throws an Error if there is no resource `name`.
std::string readResource(std::string_view name);

/// Calls `function(context)`, and passes any exception to setError().
void callGuarded(void (*function)(void*), void* context);

/// The body of an exported function: passes on the result of `function`, or its exception.
template <class Function> void respond(Function function) {
    callGuarded(
        [](void* context) {
            Function& callable = *static_cast<Function*>(context);
            if constexpr (std::is_void_v<decltype(callable())>) {
                callable();
            } else {
                setResult(callable());
            }
        },
        static_cast<void*>(&function));
}

} // namespace arcade::web
