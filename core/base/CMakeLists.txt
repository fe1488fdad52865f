# Not std::format, which is header-only and would be compiled again in each translation unit.
find_package(fmt REQUIRED GLOBAL)
pkg_check_modules(BASE_LIBS REQUIRED IMPORTED_TARGET GLOBAL libutf8proc nettle)

arcade_library(core_base Hash.cpp Text.cpp)
target_link_libraries(core_base PUBLIC fmt::fmt PRIVATE PkgConfig::BASE_LIBS)
