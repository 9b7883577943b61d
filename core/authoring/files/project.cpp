#include "authoring/files/project.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

#include "authoring/platform/paths.hpp"
#include "model/text.hpp"

namespace spherefit::authoring {
namespace {

namespace fs = std::filesystem;

bool isHome(const fs::path& folder) {
    return std::ranges::any_of(std::array{"HOME", "USERPROFILE"}, [&](const char* variable) {
        const char* home = std::getenv(variable);
        std::error_code ignored;
        return home != nullptr && fs::equivalent(home, folder, ignored);
    });
}

bool hasEntry(const fs::path& folder, std::initializer_list<const char*> names) {
    std::error_code ignored;
    return std::ranges::any_of(names, [&](const char* name) { return fs::exists(folder / name, ignored); });
}

bool isEngineProject(const fs::path& folder) {
    if (hasEntry(folder, {"project.godot", "ProjectSettings/ProjectVersion.txt"})) return true;
    if (!hasEntry(folder, {"Content"})) return false; // Listing a folder of thousands for each of them would be slow.
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure); !failure && entry != fs::directory_iterator();
         entry.increment(failure))
        if (model::extensionOf(entry->path()) == ".uproject") return true;
    return false;
}

} // namespace

fs::path projectFolderOf(const fs::path& folder) {
    const fs::path start = realPlaceOfFolder(folder);
    std::optional<fs::path> ofEngine;
    // A checkout may hold the art beside the engine's project, so it counts first.
    for (fs::path above = start; above.has_relative_path() && !isHome(above); above = above.parent_path()) {
        if (hasEntry(above, {".git", ".hg", ".svn", ".plastic", ".p4config", ".p4ignore"})) return above;
        if (!ofEngine && isEngineProject(above)) ofEngine = above;
    }
    return ofEngine.value_or(start);
}

std::optional<fs::path> commonFolderOf(const fs::path& folder, const fs::path& file) {
    for (fs::path above = folder; above.has_relative_path(); above = above.parent_path()) {
        if (liesWithin(file, above)) return above;
        if (isHome(above)) break;
    }
    return std::nullopt;
}

bool liesWithin(const fs::path& file, const fs::path& folder) {
    const fs::path way = wayTo(file, folder);
    return !way.has_root_directory() && *way.begin() != "..";
}

} // namespace spherefit::authoring
