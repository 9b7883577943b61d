// The tutorial's formats into the open document. Each is one undo step, and throws formats::LegacyError.
#pragma once

#include "editor/workbench.hpp"
#include "formats/legacy/importers.hpp"

namespace spherefit::editor {

void importLegacyFile(Workbench& bench, const std::filesystem::path& file);
void importLegacyText(Workbench& bench, const QString& text);

} // namespace spherefit::editor
