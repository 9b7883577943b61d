// The function behind each row of the table of exporters.
#pragma once

#include "formats/exporters.hpp"

namespace spherefit::formats {

Export writeJson(const Spec& spec, const ExportOptions& options, const model::Model* model);

} // namespace spherefit::formats
