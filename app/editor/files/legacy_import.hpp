// The tutorial's formats into the open document. Each is one undo step, and throws formats::LegacyError.
#pragma once

#include "editor/document/document.hpp"
#include "editor/text/notices.hpp"
#include "formats/legacy/importers.hpp"

namespace spherefit::editor {

void importLegacyFile(Document& document, Notices& notices, const std::filesystem::path& file);
void importLegacyText(Document& document, Notices& notices, const QString& text);

} // namespace spherefit::editor
