#pragma once

#include <fmt/format.h>

#include <cerrno>
#include <cstdint>
#include <cstring>
#include <expected>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace arcade {

enum class ErrorCode {
    /// An argument, a setting or a file's content is not valid.
    InvalidInput,
    /// Encoded data ends early. `actual` bytes remain of the `expected`.
    Truncated,
    /// The `actual` value is past the limit in `expected`.
    LimitExceeded,
    /// A file has format version `actual`, and this build reads `expected`.
    UnsupportedVersion,
    /// A system call failed. `actual` is its errno.
    System,
    /// Another process holds a lock on the subject.
    InUse,
    CorruptDatabase,
    /// A runner sent a message of type `actual` that no request calls for.
    Protocol,
    /// The error is a GameFault.
    GameFault,
    /// A game did not reproduce the recorded frame of tick `actual`.
    Desync,
};

struct ErrorValues {
    std::int64_t actual = 0;
    std::int64_t expected = 0;
};

/// A failure that can be shown to the user. what() is one line: `subject: cause`.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& why, ErrorCode errorCode = ErrorCode::InvalidInput,
                   ErrorValues errorValues = {}, const std::string& subject = {})
        : std::runtime_error(subject.empty() ? why : subject + ": " + why), code(errorCode),
          values(errorValues), cause(why) {}

    ErrorCode code;
    ErrorValues values;
    /// The message without its subject, which is usually a file's path.
    std::string cause;
};

template <class Value> using Expected = std::expected<Value, Error>;

/// Reports an error after which the program continues.
using WarningCallback = std::function<void(const std::string&)>;

template <class... Args>
[[noreturn]] void throwError(ErrorCode code, ErrorValues values, fmt::format_string<Args...> format,
                             Args&&... args) {
    throw Error(fmt::format(format, std::forward<Args>(args)...), code, values);
}

/// Throws ErrorCode::InvalidInput.
template <class... Args>
[[noreturn]] void throwError(fmt::format_string<Args...> format, Args&&... args) {
    throw Error(fmt::format(format, std::forward<Args>(args)...));
}

/// Returns the `result` of a system call, or throws ErrorCode::System if it is negative.
template <class Number> Number checkSyscall(Number result, std::string_view subject) {
    if (result < 0) {
        const int number = errno;
        throw Error(std::strerror(number), ErrorCode::System, {number}, std::string(subject));
    }
    return result;
}

/// Returns `count`, or throws ErrorCode::LimitExceeded. `items` names what is counted.
inline std::size_t checkLimit(std::size_t count, std::size_t limit, std::string_view items) {
    if (count > limit) {
        throwError(ErrorCode::LimitExceeded,
                   {static_cast<std::int64_t>(count), static_cast<std::int64_t>(limit)},
                   "it has {} {}, past the limit of {}", count, items, limit);
    }
    return count;
}

/// Calls `function`, and gives `subject` to any Error that it throws.
template <class Function>
decltype(auto) withErrorContext(std::string_view subject, Function&& function) {
    try {
        return function();
    } catch (const Error& error) {
        throw Error(error.what(), error.code, error.values, std::string(subject));
    }
}

/// Calls `function`, and returns its result or the Error that it throws.
template <class Function> auto catchError(Function&& function) -> Expected<decltype(function())> {
    try {
        if constexpr (std::is_void_v<decltype(function())>) {
            function();
            return {};
        } else {
            return function();
        }
    } catch (const Error& error) {
        return std::unexpected(error);
    }
}

} // namespace arcade
