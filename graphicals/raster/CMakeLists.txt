pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(FONTS REQUIRED fontconfig freetype2)

arcade_library(raster ActorRenderer.cpp BitmapCache.cpp BoardRenderer.cpp CodePointInfo.cpp
               DamageTracker.cpp DisplayList.cpp GlyphRenderer.cpp Raster.cpp SceneRenderer.cpp
               SceneryRenderer.cpp SystemFonts.cpp)
# The terminal display links only the functions that it calls.
target_compile_options(raster PRIVATE -ffunction-sections)
# Headers only: SystemFonts loads the font libraries lazily, with dlopen.
target_include_directories(raster SYSTEM PRIVATE ${FONTS_INCLUDE_DIRS})
target_link_libraries(raster PRIVATE PkgConfig::UTF8PROC ${CMAKE_DL_LIBS})
