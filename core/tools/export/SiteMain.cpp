// arcade-site OUTPUT_DIR MODULE_DIR LIBRARY...: writes a page for each game, and an index.html that
// links to them. MODULE_DIR has the WebAssembly build of each LIBRARY, under the same file name.

#include "core/app/input/KeyNames.hpp"
#include "core/base/Error.hpp"
#include "core/engine/simulation/PreviewCache.hpp"
#include "core/render/FramePainting.hpp"
#include "core/render/Png.hpp"
#include "core/tools/export/Page.hpp"
#include "core/tools/export/WebRuntime.hpp"
#include "core/tools/new/Project.hpp"

#include <cstdio>
#include <span>
#include <string>

namespace arcade {
namespace {

void writePage(const Path& file, std::string_view html) {
    checkPageOutput(file);
    replaceFile(file, html);
    fmt::print("{} ({} kB)\n", file.native(), (html.size() + 999) / 1000);
}

void writeSite(const Path& outputDirectory, const Path& moduleDirectory,
               std::span<char* const> libraries) {
    const Path runtime = prepareWebRuntime([] {});
    std::string cards;
    for (const Path library : libraries) {
        const GameFile file = openGameFile(library);
        const Simulation preview = runPreview(file);
        const GameInfo& game = preview.getInfo();
        const std::string name = file->getInfo().name;
        writePage(outputDirectory / (name + ".html"),
                  makePage({runtime, moduleDirectory / library.filename(), game, file->getAssets(),
                            game.id}));

        Raster raster(Raster::defaultWidth, Raster::defaultHeight);
        paintFrame(raster, preview.getFrame(), game);
        replaceFile(outputDirectory / (name + ".png"), encodePng(raster));
        cards += fmt::format(
            R"(<a href="{0}.html"><img src="{0}.png" alt="" /><h2>{1}</h2><p>{2}</p></a>)"
            "\n",
            escapeHtml(name), escapeHtml(game.title), escapeHtml(formatDefaultHelp(game)));
    }
    writePage(outputDirectory / "index.html",
              expandTemplate(
                  readFile(runtime / "gallery.html", mebibyte),
                  {{"@STYLE@", readFile(runtime / "gallery.css", mebibyte)}, {"@GAMES@", cards}}));
}

} // namespace
} // namespace arcade

int main(int argc, char** argv) {
    try {
        if (argc < 4) {
            arcade::throwError("usage: arcade-site OUTPUT_DIR MODULE_DIR LIBRARY...");
        }
        arcade::writeSite(argv[1], argv[2], {argv + 3, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "arcade-site: %s\n", error.what());
        return 1;
    }
}
