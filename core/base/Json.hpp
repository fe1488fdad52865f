#pragma once

#include <nlohmann/json.hpp>

#include <cstddef>
#include <string>

namespace arcade {

using Json = nlohmann::ordered_json;

/// An empty object with room for `capacity` members. Growing one copies every member.
inline Json makeObject(std::size_t capacity) {
    Json object = Json::object();
    object.get_ref<Json::object_t&>().reserve(capacity);
    return object;
}

/// One line. Bytes that are not UTF-8, as a path may have, become U+FFFD.
inline std::string formatJson(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace arcade
