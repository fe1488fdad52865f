// Debian's libc++ for WASI aborts where the standard says that it throws, as in std::stoi(). These
// replacements throw instead. The library's own frames are unwound without their destructors.

#include "core/web/support/Bridge.hpp"

#include <cstdarg>
#include <cstdlib>
#include <new>
#include <stdexcept>
#include <string>
#include <string_view>
#include <typeinfo>

namespace arcade::web {

/// Replaces the weak std::__libcpp_verbose_abort(), which is declared noexcept. Its `format` starts
/// with the name of the exception, and the last argument is the message.
[[noreturn]] void throwLibraryError(const char* format,
                                    ...) __asm__("_ZNSt3__222__libcpp_verbose_abortEPKcz");

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): the signature is libc++'s.
void throwLibraryError(const char* format, ...) {
    const std::string_view text = format;
    if (!text.contains(" was thrown ")) {
        writeLog(std::string(text) + '\n');
        std::abort();
    }
    std::va_list arguments;
    va_start(arguments, format);
    if (text.contains("%i")) {
        va_arg(arguments, int);
    }
    const char* message = text.contains("%s") ? va_arg(arguments, const char*) : format;
    va_end(arguments);

    if (text.starts_with("bad_cast")) {
        throw std::bad_cast();
    }
    if (text.starts_with("bad_alloc") || text.starts_with("bad_array_new_length")) {
        throw std::bad_alloc();
    }
    if (text.starts_with("invalid_argument")) {
        throw std::invalid_argument(message);
    }
    if (text.starts_with("length_error")) {
        throw std::length_error(message);
    }
    if (text.starts_with("out_of_range")) {
        throw std::out_of_range(message);
    }
    if (text.starts_with("overflow_error")) {
        throw std::overflow_error(message);
    }
    throw std::runtime_error(message);
}

} // namespace arcade::web

extern "C" {

/// libc++abi's counterpart of the function above, which operator new calls.
void __abort_message(const char* format, ...)
    __attribute__((alias("_ZNSt3__222__libcpp_verbose_abortEPKcz")));

void __cxa_bad_cast() {
    throw std::bad_cast();
}

void __cxa_bad_typeid() {
    throw std::bad_typeid();
}

void __cxa_throw_bad_array_new_length() {
    throw std::bad_array_new_length();
}

} // extern "C"
