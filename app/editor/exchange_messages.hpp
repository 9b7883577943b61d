// What the exporters and importers have to say, in the user's language.
#pragma once

#include <QString>

#include "formats/exporters.hpp"
#include "formats/importers.hpp"

namespace spherefit::editor {

QString nameOf(formats::Format format);
QString describe(const formats::ExportWarning& warning);
QString describe(const formats::ExportError& error);
QString describe(const formats::ImportWarning& warning);
QString describe(const formats::LegacyProblem& problem);

} // namespace spherefit::editor
