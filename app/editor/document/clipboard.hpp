// Spheres on the clipboard are a small spec, so that they can be read, mailed and pasted into any window.
#pragma once

#include <QString>

#include "editor/document/document.hpp"

namespace spherefit::editor {

enum class Paste {
    AsPercentages, ///< The same Vector4s, against the receiving part's default sphere.
    InPlace        ///< At the same place in model space.
};

/// Empty when nothing is selected.
QString copyText(const Document& document);

/// Spheres of one part go to each selected part; otherwise each goes to the part of the same node or name, or else to
/// the first one selected. Returns why nothing was pasted, or an empty string.
QString pasteText(Document& document, const QString& text, Paste paste);

} // namespace spherefit::editor
