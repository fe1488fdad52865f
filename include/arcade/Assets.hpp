#pragma once

#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <string>

namespace arcade {

/// Returns the contents of the file at `path`, such as "assets/words.txt". Throws a
/// std::runtime_error that names the file if it cannot be read.
inline std::string readAsset(const std::string& path) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"),
                                                               &std::fclose);
    std::string contents;
    char block[16384];
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
        contents.append(block, std::fread(block, 1, sizeof block, file.get()));
    }
    if (!file || std::ferror(file.get()) != 0) {
        throw std::runtime_error(path + ": " + std::strerror(errno));
    }
    return contents;
}

} // namespace arcade
